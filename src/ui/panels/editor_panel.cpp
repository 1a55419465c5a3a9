#include "ui/panels/editor_panel.hpp"

#include "maze/write.hpp"
#include "text/strings.hpp"
#include "trace/narration.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

// A longer text cannot be read or typed in, and would slow every stroke.
constexpr std::size_t kMostSquaresAsText = 40'000;

void draw_tools(Gui& gui, Rect& column) {
  constexpr std::array<std::string_view, 4> kLabels{"Draw", "Erase", "Harry", "Cup"};
  constexpr Names<Tool, 4> kHints{
      {"Drag from floor to plant hedges, or from a hedge to clear them. Drag Harry or the cup to "
       "move it.",
       "Drag over hedges to clear them.", "Click where Harry should start.",
       "Click where the cup should stand."}};
  const Tool tool = gui.app.view.tool;
  if (const auto chosen = segments(gui, column.cut_top(gui.control_height, 6), kLabels,
                                   static_cast<std::size_t>(tool))) {
    gui.send("tool", kToolNames.all[*chosen]);
  }
  const float top = column.top;
  gui.paint.paragraph(column, kHints[tool], gui.quiet());
  // The same room for every hint, so that the controls below stay put.
  column.top =
      top + gui.paint.paragraph_height(kHints[Tool::Draw], gui.quiet(), column.width()) + kGap;
}

void draw_side_length(Gui& gui, Rect row, const char* name, int Position::*side) {
  const Scope scope(name);
  const Position size{gui.app.maze().rows, gui.app.maze().cols};
  const auto size_with = [&](std::string_view length) {
    return side == &Position::row ? join({length, ",", std::to_string(size.col)})
                                  : join({std::to_string(size.row), ",", length});
  };
  const auto step = [&](Icon icon, const char* verb, int by) {
    Button button = icon_button(icon, join({verb, name}), "resize", Look::Plain);
    button.argument = size_with(std::to_string(size.*side + by));
    button.enabled = size.*side + by >= 1 && size.*side + by <= kMaxMazeSide;
    draw_left(gui, row, button, 4);
  };
  gui.paint.text(row.cut_left(62), capitalised(name), gui.quiet(14));
  step(Icon::Minus, "Fewer ", -1);
  const std::string length = std::to_string(size.*side);
  const FieldEvent event =
      text_field(gui, row.cut_left(56, 4), {.label = name, .text = length, .live = false});
  if (event.text) gui.send("resize", size_with(*event.text));
  step(Icon::Plus, "More ", 1);
}

void draw_size(Gui& gui, Rect& column) {
  const float needed = 126 + 2 * gui.control_height + 12;
  Rect row = column.cut_top(gui.control_height, kGap);
  draw_side_length(gui, row.cut_left(std::max(needed, row.width() / 2)), "rows", &Position::row);
  if (row.width() < needed - 12) row = column.cut_top(gui.control_height, kGap);
  draw_side_length(gui, row, "columns", &Position::col);
}

void draw_format(Gui& gui, Rect& column) {
  constexpr std::array<std::string_view, 2> kLabels{"Java (cs142)", "C++ (comp142)"};
  Rect row = column.cut_top(gui.control_height, kGap);
  const auto style = static_cast<std::size_t>(gui.app.maze().style);
  if (const auto chosen =
          segments(gui, row.cut_left(std::min(row.width(), 250.0F), kGap), kLabels, style)) {
    gui.send("style", name_of(static_cast<Style>(*chosen)));
  }
  if (row.width() < 140) row = column.cut_top(gui.control_height, kGap);
  draw_left(gui, row, {"Copy", "copy-maze"});
  draw_left(gui, row, {"Save…", "save-maze"});
}

}  // namespace

void EditorPanel::draw(Gui& gui, Rect area) {
  const History& history = gui.app.history;
  gui.paint.fill(area, gui.colours.panel, kPanelRadius);
  area = area.inset(0, kGap);
  Rect column = pane_.begin(gui, area).inset(kPadding, 0).moved(0, 4);
  const float top = column.top;
  draw_tools(gui, column);
  draw_wrapped(
      gui, column,
      {{.label = "Undo",
        .command = "undo",
        .icon = Icon::Undo,
        .enabled = history.before() != nullptr},
       {.label = "Redo",
        .command = "redo",
        .icon = Icon::Redo,
        .enabled = history.after() != nullptr},
       {.label = "Clear", .command = "clear", .tip = "Clear every hedge inside the border"},
       {"Generate…", "dialog", "generate"}});
  column.top += 2;
  draw_size(gui, column);
  draw_format(gui, column);
  draw_text(gui, column, std::max(area.height() - (column.top - top) - 10, 180.0F));
  pane_.end(gui, column);
}

void EditorPanel::draw_text(Gui& gui, Rect& column, float height) {
  const App& app = gui.app;
  if (app.maze().squares.size() > kMostSquaresAsText) {
    return gui.paint.paragraph(
        column, "This maze is too large to show as text. Copy and Save give all of it.",
        gui.quiet(), kGap);
  }
  if (std::exchange(run_serial_, app.run_serial) != app.run_serial)
    text_ = write_maze(app.maze(), app.maze().style);
  Rect box = column.cut_top(height);
  if (app.editing.problem) {
    const std::string message = capitalised(describe(*app.editing.problem));
    Rect below =
        box.cut_bottom(gui.paint.paragraph_height(message, gui.text(13), box.width() - 20) + 14, 6);
    callout(gui, below, message, gui.colours.bad_wash, {gui.colours.bad, 13});
  }
  const FieldEvent event = text_field(gui, box,
                                      {.label = "Maze text",
                                       .text = app.editing.typed ? *app.editing.typed : text_,
                                       .multiline = true});
  if (event.text) gui.send("edit-text", *event.text);
}

void draw_editor_bar(Gui& gui, const Rect& area) {
  const Run& run = *gui.app.run;
  const auto& outcome = run.trace().outcome();
  gui.paint.fill(area, gui.colours.panel, kPanelRadius);
  Rect row = area.inset(12, 4);
  draw_right(gui, row,
             {.label = "Done",
              .command = "mode",
              .argument = "watch",
              .icon = Icon::Tick,
              .look = Look::Primary});
  if (outcome && !outcome->complete && !run.trace().options().keep_marks) {
    draw_right(
        gui, row,
        {.label = "Keep marks",
         .command = "marks",
         .argument = "keep",
         .tip =
             "Picking breadcrumbs up makes this search explode. Marks that stay make it quick."});
  }
  const std::string summary = progress_summary(run);
  const float width = gui.paint.width(summary, gui.strong(16)) + 1;
  gui.paint.fitted(row.cut_left(std::min(width, row.width()), 16), summary, gui.strong(16));
  if (outcome && outcome->route && row.width() > 120) {
    gui.paint.text(row, quoted(*outcome->route, 300), {gui.colours.route, 13, Face::Mono});
  }
}

}  // namespace triwizard
