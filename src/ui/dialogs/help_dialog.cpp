// What the app shows, what the pointer does, and every key.
#include "ui/dialogs/dialogs.hpp"
#include "ui/keys.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

constexpr std::array<std::string_view, 4> kIntroduction{
    "Harry (H) sends a patronus to find the cup. Each square it enters is one call of solve, which "
    "waits on "
    "the call stack until the calls that it makes have returned.",
    "Point at a square, a frame, a tree node or an output line to see it everywhere, and click to "
    "go to that "
    "moment. Select a frame to see the line where it will resume.",
    "Right-click a square, or click a line of the pseudocode, for a breakpoint. Scroll or pinch to "
    "zoom, and "
    "drag to pan. Drop a file anywhere to open it.",
    "In a frame, each direction shows what became of it: # a hedge, | the edge, a dot a "
    "breadcrumb, … waiting "
    "for that call, × a dead end, a tick the route."};

constexpr std::string_view kKeyboard =
    "Tab moves between controls, and Escape leaves them. On the maze, the arrows move a cursor and "
    "Enter "
    "clicks. In the editor, Shift and an arrow carries a stroke on, and H and C place Harry and "
    "the cup. In "
    "Predict, 1 to 5 answer.";

void draw_keys(const Gui& gui, Rect& column) {
  std::vector<const Shortcut*> listed;
  for (const Shortcut& shortcut : shortcuts()) {
    if (!shortcut.help.empty()) listed.push_back(&shortcut);
  }
  const std::size_t across =
      std::clamp<std::size_t>(static_cast<std::size_t>(column.width() / 270), 1, 3);
  const std::size_t down = (listed.size() + across - 1) / across;
  Rect table = column.cut_top(25 * static_cast<float>(down), kGap);
  Rect strip;
  for (std::size_t at = 0; at < listed.size(); ++at) {
    if (at % down == 0) strip = table.cut_left(column.width() / static_cast<float>(across));
    Rect row = strip.cut_top(25);
    const std::string key = key_label(gui, listed[at]->key);
    const Rect cap = row.cut_left(86, kGap)
                         .cut_right(std::max(gui.paint.width(key, gui.text(12)) + 12, 22.0F))
                         .with_height(21);
    gui.paint.fill(cap, gui.colours.control, 5);
    gui.paint.text(cap, key, gui.text(12), Align::Centre);
    gui.paint.text(row, listed[at]->help, gui.text(13));
  }
}

}  // namespace

void draw_help_dialog(Gui& gui, Pane& pane) {
  Rect area =
      begin_dialog(gui, "How it works", {900, std::max(pane.content_height(), 200.0F) + 78});
  area.right += 10;
  Rect column = pane.begin(gui, area);
  column.right -= 12;
  for (const std::string_view words : kIntroduction)
    gui.paint.paragraph(column, words, gui.text(), 6);
  gui.paint.text(column.cut_top(30), "Keys", gui.strong(16));
  draw_keys(gui, column);
  gui.paint.paragraph(column, kKeyboard, gui.quiet(), kGap);
  gui.paint.paragraph(column,
                      "After an assignment by Phillip Kirlin, Rhodes College. Not affiliated with "
                      "the course or with the books.",
                      gui.quiet(12));
  pane.end(gui, column);
}

}  // namespace triwizard
