// Maze text beside a preview that follows every keystroke.
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

constexpr std::string_view kExample = "5 7\n#######\n#H#   #\n# # # #\n#   #C#\n#######";

std::string_view without_characters(std::string_view text, int count) {
  for (; count > 0 && !text.empty(); --count) text.remove_prefix(first_character(text).size());
  return text;
}

// The lines around the problem, with its place marked.
void draw_offending_place(const Gui& gui, Rect area, std::string_view text,
                          const Problem& problem) {
  constexpr float kLine = 20;
  const Ink ink = gui.mono();
  const float letter = gui.paint.width("#", ink);
  const float numbers = gui.paint.width(std::to_string(problem.line + 99), ink);
  const int first = std::max(problem.line - static_cast<int>(area.height() / kLine / 2), 1);
  const int skipped =
      std::max(problem.column - static_cast<int>((area.width() - numbers) / letter * 0.7F), 0);
  for (int number = 1; !text.empty() && area.height() >= kLine; ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (number < first) continue;
    Rect row = area.cut_top(kLine);
    if (number == problem.line) gui.paint.fill(row, gui.colours.bad_wash, 4);
    gui.paint.text(row.cut_left(numbers + 4, 10), std::to_string(number),
                   {gui.colours.quiet, 12, Face::Mono}, Align::Right);
    gui.paint.text(row, without_characters(line, skipped).substr(0, 400), ink);
    if (number == problem.line && problem.column > 0) {
      row.left += letter * static_cast<float>(problem.column - 1 - skipped);
      gui.paint.outline(row.cut_left(letter).inset(-2, 0), gui.colours.bad, 3, 2);
    }
  }
}

std::string name_of(const Symbol& symbol) {
  if (symbol.text == " ") return "blank";
  if (symbol.text.size() == 1) return symbol.text;
  // The built-in fonts have few characters beyond ASCII.
  std::string digits;
  for (char32_t code = code_point(symbol.text); code != 0 || digits.size() < 4; code >>= 4U) {
    digits.insert(0, 1, "0123456789ABCDEF"[code & 15U]);
  }
  return "U+" + digits;
}

void draw_status(Gui& gui, Rect& area, const Intake& box) {
  const Reading& reading = box.reading();
  if (box.text().empty()) return;
  if (!reading.maze) return draw_dialog_error(gui, area, capitalised(describe(reading.problem)));
  const std::string words =
      join({counted(reading.maze->rows, "row"), " by ", counted(reading.maze->cols, "column"), ". ",
            capitalised(reading.note)});
  const Ink ink{gui.colours.good, 14};
  Rect place =
      area.cut_bottom(gui.paint.paragraph_height(words, ink, area.width() - 20) + 14, kGap);
  callout(gui, place, words, gui.colours.good_wash, ink);
}

// Where the reader has only guessed at the roles, pressing it is the user's word that they hold.
void draw_accept_button(Gui& gui, Rect& row) {
  const Intake& box = gui.app.paste_box;
  const bool read = box.reading().maze.has_value();
  const bool guessed = !read && box.draft() && box.draft()->start && box.draft()->cup;
  if (!draw_right(gui, row,
                  {.label = guessed ? "Use these roles" : "Use this maze",
                   .look = Look::Primary,
                   .enabled = read || guessed}))
    return;
  if (guessed) gui.send("box-role", join({"0,", kRoleNames[box.draft()->symbols[0].role]}));
  gui.send("box-accept");
}

}  // namespace

void PasteDialog::draw_legend(Gui& gui, const Rect& area) {
  constexpr std::array<std::string_view, 4> kRoles{"Floor", "Hedge", "Start", "Cup"};
  const std::vector<Symbol>& symbols = gui.app.paste_box.draft()->symbols;
  Rect column = legend_.begin(gui, area, false);
  column.right -= 12;
  gui.paint.text(column.cut_top(24), "Which character is what?", gui.strong());
  for (std::size_t at = 0; at < symbols.size(); ++at) {
    const Scope scope(static_cast<int>(at));
    Rect row = column.cut_top(gui.control_height, 4);
    gui.paint.text(row.cut_left(58, 4), name_of(symbols[at]), gui.mono(), Align::Centre);
    if (const auto role = segments(gui, row, kRoles, static_cast<std::size_t>(symbols[at].role))) {
      gui.send("box-role", join({std::to_string(at), ",", kRoleNames.all[*role]}));
    }
  }
  legend_.end(gui, column);
}

void PasteDialog::draw(Gui& gui, MazePreview& preview) {
  const Intake& box = gui.app.paste_box;
  const Reading& reading = box.reading();
  Rect area = begin_dialog(gui, "Paste a maze", {900, 640});
  if (gui.overlay_is_new()) placing_cup_ = box.draft() && box.draft()->start;
  Rect buttons = area.cut_bottom(gui.control_height, 10);
  draw_status(gui, area, box);

  const bool stacked = area.width() < 520;
  const float share = box.draft() && stacked ? 0.52F : 0.46F;
  Rect typing =
      stacked ? area.cut_top(area.height() * share, kGap) : area.cut_left(area.width() * share, 16);
  const Rect legend =
      box.draft() ? typing.cut_bottom(typing.height() * (stacked ? 0.72F : 0.5F), kGap) : Rect{};
  const FieldEvent event = long_text_field(
      gui, typing,
      {.label = "Maze text", .text = box.text(), .placeholder = kExample, .multiline = true});
  if (event.text) gui.send("box-text", *event.text);
  if (event.submitted) gui.send("box-accept");

  if (box.draft()) {
    draw_legend(gui, legend);
    constexpr std::array<std::string_view, 2> kEnds{"Click the start", "Click the cup"};
    if (const auto end =
            segments(gui, area.cut_top(gui.control_height, 4), kEnds, placing_cup_ ? 1 : 0)) {
      placing_cup_ = *end == 1;
    }
  }
  if (box.draft() && !reading.maze && reading.problem.column > 0 && area.height() > 300) {
    draw_offending_place(gui, area.cut_bottom(62, kGap), box.text(), reading.problem);
  }
  if (box.preview()) {
    if (const auto square = preview.draw(gui, area, box.preview(), box.draft().has_value())) {
      gui.send(placing_cup_ ? "box-cup" : "box-start", to_argument(*square));
      placing_cup_ = true;
    }
  } else if (box.text().empty()) {
    gui.paint.paragraph(area, "Paste or type a maze, and its picture will show here.", gui.text(),
                        kGap);
    gui.paint.paragraph(
        area, "# is a hedge, H is Harry and C is the cup. Most other courses' characters work too.",
        gui.quiet(14));
  } else if (reading.problem.line > 0) {
    draw_offending_place(gui, area, box.text(), reading.problem);
  }

  draw_left(gui, buttons, {"Open a file…", "pick-file"});
  draw_accept_button(gui, buttons);
}

}  // namespace triwizard
