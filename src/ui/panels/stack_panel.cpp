#include "ui/panels/stack_panel.hpp"

#include <cmath>

#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "trace/narration.hpp"
#include "ui/panels/result_card.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

struct Columns {
  Rect depth;
  Rect call;
  Rect ways;
  Rect status;
};

Columns columns_of(const Gui& gui, Rect row) {
  const Maze& maze = gui.app.maze();
  const bool tight = row.width() < 400;
  const std::string deepest = std::to_string(std::max(gui.app.playback().depth() + 1, 10U));
  row = row.inset(tight ? 6 : 9, 0);
  Columns columns;
  columns.depth = row.cut_left(gui.paint.width(deepest, gui.mono(12)), tight ? 6 : 11);
  columns.call = row.cut_left(
      gui.paint.width(call_text({maze.rows - 1, maze.cols - 1}), gui.mono()), tight ? 5 : 10);
  columns.ways = row.cut_left(std::min(row.width() > 270 ? 148.0F : 100.0F, row.width()), 4);
  columns.status = row;
  return columns;
}

struct Chip {
  std::string_view sign;
  Colour ground;
  Colour text;
};

Chip chip_for(const Palette& colours, Fate fate) {
  switch (fate) {
    case Fate::Untried: return {"", 0, colours.quiet};
    case Fate::Hedge: return {"#", colours.control, colours.quiet};
    case Fate::Edge: return {"|", colours.control, colours.quiet};
    case Fate::Breadcrumb: return {"·", colours.control, colours.quiet};
    case Fate::Marked: return {"×", colours.control, colours.quiet};
    case Fate::Free: return {"→", colours.accent_wash, colours.accent};
    case Fate::Waiting: return {"…", colours.accent, colours.on_accent};
    case Fate::Failed: return {"×", colours.bad_wash, colours.bad};
    case Fate::NoBetter: return {"≥", colours.bad_wash, colours.bad};
    case Fate::Succeeded: break;
  }
  return {"", colours.route_wash, colours.route};
}

void draw_way(Gui& gui, const Rect& area, Direction way, Fate fate, bool pointed) {
  const Chip chip = chip_for(gui.colours, fate);
  const Ink ink{chip.text, area.width() < 28 ? 11.0F : 12.0F, Face::Mono};
  const char letter = letter_of(way);
  gui.paint.fill(area, chip.ground, 4);
  if (fate == Fate::Untried) gui.paint.outline(area, gui.colours.line, 4);
  if (fate == Fate::Free) gui.paint.outline(area, chip.text, 4);
  Rect parts = Rect::around(area.centre(),
                            fate == Fate::Untried ? 10 : std::min(area.width() - 3, 21.0F), 20);
  gui.paint.text(parts.cut_left(fate == Fate::Untried ? 10 : parts.width() / 2), {&letter, 1}, ink,
                 Align::Centre);
  if (fate == Fate::Succeeded) {
    draw_icon(gui.paint, Icon::Tick, parts.centre(), chip.text, 11);
  } else if (fate == Fate::Breadcrumb) {
    gui.paint.disc(parts.centre(), 2.5F, gui.colours.accent);
  } else {
    gui.paint.text(parts, chip.sign, ink, Align::Centre);
  }
  if (pointed && area.contains(gui.pointer())) {
    gui.tip(area, join({capitalised(name_of(way)), ": ", name_of(fate)}));
  }
}

// The stack would answer "which call resumes?" at a glance.
bool hides_callers(const App& app) {
  return app.quiz && app.quiz->waiting() && app.quiz->question()->kind == QuestionKind::Resume;
}

void draw_status(const Gui& gui, const Rect& area, const StackFrame& frame) {
  const Playback& playback = gui.app.playback();
  const Moment& moment = playback.moment();
  Ink ink = gui.quiet();
  if (frame.depth == playback.depth()) {
    const auto value = is_return(moment.action) ? moment.next : std::nullopt;
    ink = gui.text(13);
    if (value) ink = {value->fails() ? gui.colours.bad : gui.colours.route, 13, Face::Strong};
  }
  const auto letters =
      static_cast<std::size_t>(limited((area.width() - 84) / 10, 3, kValueLetters));
  std::string status = frame_status(playback, frame, letters);
  if (frame.depth < playback.depth() && gui.paint.width(status, ink) > area.width())
    status = "waiting";
  Rect lines = area;
  if (gui.paint.width(status, ink) > area.width()) ink.size = 11;
  const std::size_t blank = status.rfind(' ');
  if (gui.paint.width(status, ink) > area.width() && blank != std::string::npos) {
    lines = area.with_height(24);
    gui.paint.text(lines.cut_top(12), status.substr(0, blank), ink, Align::Right);
    status.erase(0, blank + 1);
  }
  gui.paint.text(lines, status, ink, Align::Right);
}

void draw_frame(Gui& gui, const Rect& row, const StackFrame& frame, bool pointed) {
  const Palette& colours = gui.colours;
  const bool running = frame.depth == gui.app.playback().depth();
  const bool hidden = !running && hides_callers(gui.app);
  const bool lit = !hidden && gui.is_lit(frame.at);
  const Colour waiting_ground = lit ? colours.control : colours.row;
  gui.paint.fill(row, running ? colours.accent_wash : waiting_ground, 6);
  if (running) gui.paint.outline(row, colours.accent, 6);
  if (lit || frame.depth == gui.workspace.selected_frame) {
    gui.paint.outline(row, colours.text, 6, frame.depth == gui.workspace.selected_frame ? 2 : 1);
  }
  Columns columns = columns_of(gui, row);
  gui.paint.text(columns.depth, std::to_string(frame.depth), {colours.quiet, 12, Face::Mono},
                 Align::Right);
  const float width =
      gui.paint.text(columns.call, hidden ? "solve(?, ?)" : call_text(frame.at), gui.mono());
  if (hidden) return;
  if (pointed && columns.call.contains(gui.pointer())) {
    const float y = row.centre().y + 8;
    gui.paint.fill({columns.call.left, y, columns.call.left + width, y + 1}, colours.text);
    gui.tip(columns.call, "Go to the moment when this call began");
  }
  const float way_width = columns.ways.width() / 4;
  for (std::size_t at = 0; at < frame.ways.size(); ++at) {
    draw_way(gui, columns.ways.cut_left(way_width - 3, 3).with_height(20), frame.ways[at],
             frame.fates[at], pointed);
  }
  draw_status(gui, columns.status, frame);
}

void draw_returned_call(Gui& gui, const Rect& row) {
  const Playback& playback = gui.app.playback();
  const Move move = *playback.moment().previous;
  const Colour colour = move.fails() ? gui.colours.bad : gui.colours.route;
  const Position at = neighbour(playback.moment().here, move.way());
  gui.paint.fill(row, move.fails() ? gui.colours.bad_wash : gui.colours.route_wash, 6);
  const Columns columns = columns_of(gui, row);
  const float width =
      gui.paint.text(columns.call, call_text(at), {gui.colours.quiet, 13, Face::Mono});
  const float y = row.centre().y;
  gui.paint.fill({columns.call.left, y, columns.call.left + width, y + 1},
                 faded(gui.colours.quiet, 0.7F));
  Rect rest{columns.ways.left, row.top, columns.status.right, row.bottom};
  rest.left += gui.paint.text(rest, "returned ", {colour, 13});
  const ImVec2 arrow = rest.cut_right(12, 4).centre();
  gui.paint.arrow(arrow - ImVec2(0, 7), arrow + ImVec2(0, 9), colour, 2);
  const auto letters = static_cast<std::size_t>(limited(rest.width() / 8.2F - 4, 1, 60));
  gui.paint.text(
      rest, returned_value(playback.trace(), move, playback.depth() + 1, playback.step(), letters),
      {colour, 13, Face::Mono});
}

void draw_introduction(Gui& gui, Rect& column) {
  constexpr std::array<std::pair<Fate, std::string_view>, 6> kKey{
      {{Fate::Untried, "not tried yet"},
       {Fate::Hedge, "a hedge"},
       {Fate::Breadcrumb, "a breadcrumb"},
       {Fate::Waiting, "called, waiting"},
       {Fate::Failed, "a dead end"},
       {Fate::Succeeded, "led to the cup"}}};
  const std::string_view lesson = gui.app.history.current().lesson();
  gui.paint.paragraph(column, lesson, gui.text(), kGap);
  gui.paint.paragraph(
      column,
      "Harry (H) sends a patronus to look for the cup. Each square it enters puts a call "
      "of solve on this stack, with what became of each direction:",
      lesson.empty() ? gui.text() : gui.quiet(14), kGap);
  const float width = column.width() / (column.width() > 440 ? 3 : 2);
  Rect row;
  for (const auto& [fate, meaning] : kKey) {
    if (row.width() < width - 1) row = column.cut_top(20, 6);
    Rect entry = row.cut_left(width);
    draw_way(gui, entry.cut_left(34, 7), Direction::North, fate, false);
    gui.paint.text(entry, meaning, gui.quiet());
  }
}

}  // namespace

void StackPanel::draw_counts(const Gui& gui, Rect row) {
  const Playback& playback = gui.app.playback();
  row.left += gui.paint.text(row, "depth " + grouped(playback.depth()), gui.quiet(14)) + 14;
  gui.paint.text(row, "calls " + grouped(playback.cursor().calls), gui.quiet(14));
}

void StackPanel::draw(Gui& gui, Rect area) {
  const Scope scope("stack");
  Workspace& workspace = gui.workspace;
  const Playback& playback = gui.app.playback();
  const auto selected = stack_frames(playback, workspace.selected_frame, 1);
  if (selected.empty() || selected[0].depth != workspace.selected_frame ||
      selected[0].at != workspace.selected_square) {
    workspace.selected_frame = 0;
    workspace.selected_square.reset();
  }
  workspace.pointed_frame = 0;
  if (playback.depth() > 0 && !playback.done()) return draw_frames(gui, area);
  top_ = 0;
  Rect column = empty_.begin(gui, area).inset(kPadding, 0);
  if (playback.done()) {
    draw_result_card(gui, column);
  } else {
    draw_introduction(gui, column);
  }
  empty_.end(gui, column);
}

void StackPanel::draw_frames(Gui& gui, const Rect& area) {
  const Playback& playback = gui.app.playback();
  const std::uint32_t depth = playback.depth();
  const std::uint32_t top = depth + (playback.moment().action == Action::Receive ? 1 : 0);
  const auto grown = static_cast<float>(std::int64_t{top} - std::exchange(top_, top));
  const bool fast = gui.app.player.playing && gui.app.player.pause.microseconds < 50'000;
  slide_ = fast || std::abs(grown) > 2 ? 0 : limited(slide_ - grown, -2, 2);
  gui.ease(slide_, 0, 22);

  const float height = std::max(gui.control_height, 33.0F);
  rows_.begin(gui, "frames", area, top, height);
  const std::uint32_t first = rows_.first();
  const auto place = [&](std::uint32_t index) {
    Rect row = rows_.area_of(index).moved(0, first == 0 ? slide_ * height : 0).inset(kGap, 1.5F);
    if (rows_.scroller().scrolls()) row.right -= 4;
    return row;
  };
  if (top > depth && first == 0) {
    draw_returned_call(gui, place(0));
    if (rows_.pointed() == 0U)
      gui.point_at(neighbour(playback.moment().here, playback.moment().previous->way()));
    if (rows_.chosen() == 0U) gui.send("seek", std::to_string(playback.step() - 1));
  }
  for (const StackFrame& frame : stack_frames(playback, top - first, rows_.visible() + 2)) {
    const std::uint32_t index = top - frame.depth;
    draw_frame(gui, place(index), frame, rows_.pointed() == index);
    use_row(gui, frame, place(index), index);
  }
  rows_.end(gui);
}

void StackPanel::use_row(Gui& gui, const StackFrame& frame, const Rect& row,
                         std::uint32_t index) const {
  Workspace& workspace = gui.workspace;
  if (rows_.pointed() != index || hides_callers(gui.app)) return;
  gui.point_at(frame.at);
  workspace.pointed_frame = frame.depth;
  if (!rows_.chosen()) return;
  const bool on_name = rows_.contact().clicked && columns_of(gui, row).call.contains(gui.pointer());
  if (on_name || workspace.selected_frame == frame.depth) {
    gui.send("frame", std::to_string(frame.depth));
    workspace.selected_frame = 0;
  } else {
    workspace.selected_frame = frame.depth;
    workspace.selected_square = frame.at;
    gui.send("tab", kPanelNames[Panel::Steps]);
  }
}

void draw_running_frame(Gui& gui, const Rect& row) {
  const Playback& playback = gui.app.playback();
  for (const StackFrame& frame : stack_frames(playback, playback.depth(), 1))
    draw_frame(gui, row, frame, false);
}

}  // namespace triwizard
