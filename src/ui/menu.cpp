#include "ui/menu.hpp"

#include "ui/keys.hpp"
#include "ui/menu_items.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

constexpr float kInset = 6;
constexpr float kTickRoom = 30;

float height_of(const Gui& gui, const MenuItem& item, float width) {
  if (item.command.empty()) return item.label.empty() ? 9 : 29;
  const float detail =
      gui.paint.paragraph_height(item.detail, gui.quiet(12), width - kTickRoom - 12);
  return std::max(gui.touch ? gui.control_height : 30, detail > 0 ? detail + 28 : 0);
}

float width_of(const Gui& gui, const std::vector<MenuItem>& items) {
  float width = 150;
  for (const MenuItem& item : items) {
    const float keys = gui.paint.width(keys_for(gui, item.command, item.argument), gui.quiet(12));
    width = std::max({width, gui.paint.width(item.label, gui.text()) + keys + 30,
                      gui.paint.width(item.detail, gui.quiet(12))});
  }
  return std::min(width + kTickRoom + 14 + 2 * kInset, gui.screen.width() - 2 * kGap);
}

Rect place(const Gui& gui, float width, float height) {
  const Rect& anchor = gui.workspace.menu_anchor;
  const Rect room = gui.screen.inset(kGap, kGap);
  const bool upwards = anchor.centre().y > room.centre().y;
  const float free = upwards ? anchor.top - 4 - room.top : room.bottom - anchor.bottom - 4;
  height = std::min(height, std::max(free, room.height() * 0.8F));
  const float wanted_left = anchor.left + width > room.right ? anchor.right - width : anchor.left;
  const float left = limited(wanted_left, room.left, room.right - width);
  const float top = limited(upwards ? anchor.top - 4 - height : anchor.bottom + 4, room.top,
                            room.bottom - height);
  return {left, top, left + width, top + height};
}

void draw_heading(const Gui& gui, Rect row, const MenuItem& item, bool first) {
  if (!first) gui.paint.fill(row.cut_top(9).with_height(1).inset(4, 0), gui.colours.line);
  row.left += kTickRoom;
  gui.paint.text(row, item.label, {gui.colours.quiet, 12, Face::Strong});
}

void draw_item(Gui& gui, Rect row, const MenuItem& item) {
  const Contact contact = item.enabled ? gui.control(item.label, row, 5) : Contact{};
  const Colour colour = faded(gui.colours.text, item.enabled ? 1 : 0.45F);
  if (contact.hovered || contact.focused) gui.paint.fill(row, gui.colours.control, 6);
  if (contact.activated) {
    gui.last_pressed = gui.workspace.menu_anchor;
    gui.send("menu", "");
    gui.send(item.command, item.argument);
  }
  row.right -= 12;
  Rect first_line = item.detail.empty() ? row : row.cut_top(24).moved(0, 3);
  const Rect tick = first_line.cut_left(kTickRoom);
  if (item.ticked == true) draw_icon(gui.paint, Icon::Tick, tick.centre(), gui.colours.accent, 14);
  if (item.command == "menu") {
    draw_icon(gui.paint, Icon::Forward, first_line.cut_right(8).centre(), gui.colours.quiet, 11);
  } else {
    gui.paint.text(first_line, keys_for(gui, item.command, item.argument), gui.quiet(12),
                   Align::Right);
  }
  gui.paint.text(first_line, item.label, {colour, 14});
  row.left += kTickRoom;
  gui.paint.paragraph(row, item.detail, gui.quiet(12));
}

}  // namespace

void draw_menu(Gui& gui, Pane& pane) {
  const std::vector<MenuItem> items = menu_items(gui, gui.workspace.menu);
  gui.begin_overlay("menu " + gui.workspace.menu);
  if (gui.overlay_is_new()) pane = {};
  const float width = width_of(gui, items);
  float height = 2 * kInset + 1;
  for (const MenuItem& item : items) height += height_of(gui, item, width - 2 * kInset);
  const Rect area = place(gui, width, height);
  draw_card(gui, area);

  if (gui.key("ArrowDown")) gui.move_focus(1);
  if (gui.key("ArrowUp")) gui.move_focus(-1);
  Rect column = pane.begin(gui, area.inset(0, kInset), false).inset(kInset, 0);
  for (const MenuItem& item : items) {
    const Scope scope(static_cast<int>(&item - items.data()));
    const Rect row = column.cut_top(height_of(gui, item, column.width()));
    if (item.command.empty()) {
      draw_heading(gui, row, item, &item == items.data());
    } else {
      draw_item(gui, row, item);
    }
  }
  pane.end(gui, column);
  if (gui.key("Escape") || pressed_outside(gui, area)) gui.send("menu", "");
}

}  // namespace triwizard
