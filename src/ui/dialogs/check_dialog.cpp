// Where a student hands in what their program printed.
#include "text/strings.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/widgets.hpp"

namespace triwizard {

void draw_check_dialog(Gui& gui) {
  const App& app = gui.app;
  Rect area = begin_dialog(gui, "Check my output", {680, 600});
  gui.paint.paragraph(
      area,
      join({"Paste what your ", name_of(app.options().solver), " solver printed for “",
            app.history.current().title,
            "”, the maze on screen. Your own wording is fine. Nothing leaves this device."}),
      gui.text(gui.narrow ? 13 : 14), 10);
  Rect buttons = area.cut_bottom(gui.control_height, 4);
  const Rect exact = area.cut_bottom(gui.control_height, 4);
  if (app.notice && app.notice->kind == Notice::Kind::Error)
    draw_dialog_error(gui, area, app.notice->text);
  const FieldEvent event = long_text_field(gui, area,
                                           {.label = "Your program's output",
                                            .text = app.review.output,
                                            .placeholder = "Patronus has arrived at 1 1\n…",
                                            .multiline = true});
  if (event.text) gui.send("output-text", *event.text);
  if (event.submitted) gui.send("check");
  if (checkbox(gui, exact, "Must match byte for byte", app.review.exact))
    gui.send("exact", app.review.exact ? "0" : "1");
  draw_left(gui, buttons, {"Open a file…", "pick-file"});
  draw_right(gui, buttons,
             {.label = "Check",
              .command = "check",
              .look = Look::Primary,
              .enabled = !app.review.output.empty()});
}

}  // namespace triwizard
