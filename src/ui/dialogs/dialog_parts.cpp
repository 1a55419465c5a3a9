#include "text/numbers.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/maze_notes.hpp"
#include "ui/widgets.hpp"

namespace triwizard {

Rect begin_dialog(Gui& gui, std::string_view title, ImVec2 wanted_size) {
  gui.begin_overlay(title);
  const Rect room = gui.screen.inset(kGap, kGap);
  Rect area = Rect::around(room.centre(), std::min(wanted_size.x, room.width()),
                           std::min(wanted_size.y, room.height()));
  gui.paint.fill(gui.screen, gui.colours.scrim);
  draw_card(gui, area);
  if (gui.key("Escape") || pressed_outside(gui, area)) gui.send("dialog", "none");

  const float padding = gui.narrow || room.height() < 480 ? 12 : 20;
  area = area.inset(padding, padding);
  Rect heading = area.cut_top(26, 10);
  heading.right += 6;
  Button close = icon_button(Icon::Close, "Close", "dialog");
  close.argument = "none";
  draw_right(gui, heading, close);
  gui.paint.text(heading, title, gui.strong(18));
  return area;
}

void draw_dialog_error(Gui& gui, Rect& area, std::string_view message) {
  const Ink ink{gui.colours.bad, gui.narrow ? 13.0F : 14.0F};
  Rect box =
      area.cut_bottom(gui.paint.paragraph_height(message, ink, area.width() - 20) + 14, kGap);
  callout(gui, box, message, gui.colours.bad_wash, ink);
}

FieldEvent long_text_field(Gui& gui, const Rect& area, const TextField& field) {
  constexpr std::size_t kLongestEditable = 300'000;
  if (gui.overlay_is_new()) gui.focus(field.label);
  if (field.text.size() <= kLongestEditable) return text_field(gui, area, field);
  gui.paint.fill(area, gui.colours.page, 7);
  Rect column = area.inset(12, 12);
  gui.paint.paragraph(column,
                      counted(field.text.size(), "byte") + " of text: too long to show here.",
                      gui.quiet(14), kGap);
  Rect row = column.cut_top(gui.control_height);
  return draw_left(gui, row, {"Clear it"}) ? FieldEvent{""} : FieldEvent{};
}

std::optional<Position> MazePreview::draw(Gui& gui, const Rect& area,
                                          const std::shared_ptr<const Maze>& maze, bool pickable) {
  const ImVec2 rulers = ruler_room(gui, *maze);
  const Rect view{area.left + rulers.x, area.top + rulers.y, area.right, area.bottom};
  if (view.empty()) return std::nullopt;
  if (gui.overlay_is_new() || !pickable) camera_.fit();
  camera_.frame(gui, view, corner_of({maze->rows, maze->cols}), {.fitted = 48, .closest = 48});
  const Contact contact = pickable ? gui.control("preview", view) : Contact{};
  if (pickable) camera_.steer(gui, contact, true);
  auto square = contact.hovered ? square_under_pointer(gui, camera_, *maze) : std::nullopt;
  if (contact.focused) {
    square = cursor_ = move_by_arrow_keys(gui, *maze, cursor_);
    camera_.keep_in_view(gui, middle_of(cursor_));
  }
  gui.paint.push_clip(view);
  picture_.begin(maze);
  picture_.draw(gui, camera_);
  if (square) gui.paint.outline(area_of(camera_, *square), gui.colours.text, 4, 2);
  Painter::pop_clip();
  draw_rulers(gui, camera_, *maze, square);
  return contact.activated ? square : std::nullopt;
}

}  // namespace triwizard
