#include "ui/panels/tree_panel.hpp"

#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "trace/narration.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

constexpr float kNodeHeight = 36;
constexpr float kLevelHeight = 62;
constexpr float kSpacing = 14;
constexpr float kLastLabelRoom = 36;
constexpr float kType = 12;
constexpr float kLeastScaleForText = 0.55F;

// A call from before the moves that the tree covers has no arrival in it, but is still running.
void go_to(Gui& gui, const TreeNode& node, bool to_its_return) {
  if (node.returned && (to_its_return || node.arrival == 0)) {
    gui.send("seek", std::to_string(node.return_step));
  } else if (node.arrival != 0) {
    gui.send("seek", std::to_string(node.arrival));
  } else {
    gui.send("frame", std::to_string(node.depth));
  }
}

}  // namespace

void TreePanel::rebuild_if_stale(const App& app) {
  const std::uint32_t moves = app.playback().cursor().moves;
  if (run_serial_ == app.run_serial && moves_ == moves) return;
  run_serial_ = app.run_serial;
  moves_ = moves;

  tree_ = build_call_tree(app.trace(), moves);
  following_ = true;
  cursor_.reset();
}

Rect TreePanel::area_of(const TreeNode& node) const {
  const ImVec2 centre((node.column + 0.5F) * (node_width_ + kSpacing),
                      (static_cast<float>(node.level) + 0.5F) * kLevelHeight);
  return Rect::around(camera_.to_screen(centre), node_width_ * camera_.scale(),
                      kNodeHeight * camera_.scale());
}

void TreePanel::draw(Gui& gui, const Rect& area) {
  const Scope scope("tree");
  rebuild_if_stale(gui.app);
  if (tree_.nodes.empty()) {
    Rect lines = area.inset(kPadding, 4);
    return gui.paint.paragraph(
        lines, "The tree grows as the run plays: each call hangs below the call that made it.",
        gui.quiet(14));
  }
  const Maze& maze = gui.app.maze();
  node_width_ = gui.paint.width(call_text({maze.rows + 9, maze.cols + 9}), gui.mono(kType)) + 16;
  Rect view = area;
  const Rect tools = view.cut_right(gui.control_height + 4);
  const ImVec2 world(static_cast<float>(tree_.columns) * (node_width_ + kSpacing) + kLastLabelRoom,
                     static_cast<float>(tree_.levels) * kLevelHeight);
  camera_.frame(gui, view, world, {.fitted = 1, .closest = 2});
  camera_.set_scale(wanted_scale_);
  const float scale_before = camera_.scale();
  const Contact contact = gui.control("calls", view.inset(3, 1));
  if (camera_.steer(gui, contact, true)) following_ = false;
  draw_tools(gui, tools);
  if (camera_.scale() != scale_before) wanted_scale_ = camera_.fitted() ? 0 : camera_.scale();
  if (contact.focused) use_keys(gui);
  const std::size_t watched = contact.focused ? *cursor_ : std::max(tree_.running, 0);
  if (following_)
    camera_.keep_in_view(gui, camera_.to_world(area_of(tree_.nodes[watched]).centre()));

  gui.paint.push_clip(view);
  for (const TreeNode& node : tree_.nodes) draw_edge(gui, node);
  for (const TreeNode& node : tree_.nodes) {
    const Rect box = area_of(node);
    if (box.within(view).empty()) continue;
    draw_node(gui, node);
    if (contact.focused ? &node != &tree_.nodes[watched]
                        : !contact.hovered || !box.contains(gui.pointer()))
      continue;
    gui.point_at(node.at);
    if (contact.activated) go_to(gui, node, contact.clicked && gui.pointer().y > box.centre().y);
  }
  if (tree_.earlier_calls > 0) {
    const std::string note = counted(tree_.earlier_calls, "earlier call") + " not shown";
    const Rect tag = view.cut_bottom(20).cut_left(gui.paint.width(note, gui.quiet(12)) + 20);
    gui.paint.fill(tag, gui.colours.panel, 6);
    gui.paint.text(tag, note, gui.quiet(12), Align::Centre);
  }
  Painter::pop_clip();
}

void TreePanel::draw_tools(Gui& gui, Rect area) {
  const auto tool = [&](Icon icon, const char* label) {
    if (area.height() < gui.control_height) return false;
    return triwizard::draw(gui, area.cut_top(gui.control_height).inset(2, 0),
                           icon_button(icon, label, ""));
  };
  if (tool(Icon::Plus, "Zoom into the tree")) camera_.zoom(1.4F);
  if (tool(Icon::Minus, "Zoom out of the tree")) camera_.zoom(1 / 1.4F);
  if (tool(Icon::Fit, "Fit the tree")) camera_.zoom(0);
}

void TreePanel::use_keys(Gui& gui) {
  const std::size_t before = cursor_.value_or(std::max(tree_.running, 0));
  const std::vector<TreeNode>& nodes = tree_.nodes;
  std::size_t at = before;
  if (gui.key("ArrowUp")) at = std::max(nodes[at].parent, 0);
  if (gui.key("ArrowLeft") && at > 0) --at;
  if ((gui.key("ArrowRight") || gui.key("ArrowDown")) && at + 1 < nodes.size()) ++at;
  following_ = following_ || at != before;
  cursor_ = at;
}

void TreePanel::draw_edge(const Gui& gui, const TreeNode& node) const {
  if (node.parent < 0) return;
  const Rect above = area_of(tree_.nodes[node.parent]);
  const Rect below = area_of(node);
  const Rect& view = camera_.view();
  if (below.top < view.top || above.bottom > view.bottom) return;
  const ImVec2 from(above.centre().x, above.bottom);
  const ImVec2 to(below.centre().x, below.top);
  Colour colour = gui.colours.accent;
  if (node.returned) colour = node.returned->fails() ? gui.colours.field_edge : gui.colours.route;
  const float bend = from.y + (to.y - from.y) * 0.25F;
  const float width = node.returned && node.returned->fails() ? 1 : 2;
  for (const Rect& piece : {Rect{from.x, from.y, from.x, bend}, Rect{to.x, bend, to.x, to.y},
                            Rect{std::min(from.x, to.x), bend, std::max(from.x, to.x), bend}}) {
    gui.paint.fill(piece.inset(-width / 2, -width / 2), colour);
  }
  if (camera_.scale() < kLeastScaleForText) return;
  std::string label(1, letter_of(node.way));
  if (node.folded > 0) label += join({" + ", counted(node.folded, "call")});
  gui.paint.text({to.x + 6, bend, to.x + 200, to.y}, label,
                 {gui.colours.quiet, 11 * camera_.scale(), Face::Mono});
}

void TreePanel::draw_node(const Gui& gui, const TreeNode& node) const {
  const Palette& colours = gui.colours;
  const float scale = camera_.scale();
  const bool running = tree_.running >= 0 && &node == &tree_.nodes[tree_.running];
  const bool failed = node.returned && node.returned->fails();
  Ink ink{colours.accent, kType * scale, Face::Mono};
  Colour ground = colours.accent_wash;
  std::string second_line = running ? "running" : "waiting";
  if (node.returned) {
    ink.colour = failed ? colours.bad : colours.route;
    ground = failed ? colours.row : colours.route_wash;
  }
  Rect box = area_of(node);
  gui.paint.fill(box, scale < kLeastScaleForText && !failed ? ink.colour : ground, 6 * scale);
  if (gui.is_lit(node.at)) {
    gui.paint.outline(box.inset(-2, -2), colours.text, 8 * scale, 2);
  } else if (!node.returned || failed) {
    gui.paint.outline(box, failed ? colours.line : colours.accent, 6 * scale, running ? 2.5F : 1);
  }
  if (scale < kLeastScaleForText) return;
  if (node.returned) {
    second_line =
        "→ " + returned_value(gui.app.trace(), *node.returned, node.depth, node.return_step, 7);
  }
  box = box.inset(-4, 2 * scale);
  gui.paint.text(box.cut_top(box.height() / 2), call_text(node.at), gui.mono(ink.size),
                 Align::Centre);
  gui.paint.text(box, second_line, ink, Align::Centre);
}

}  // namespace triwizard
