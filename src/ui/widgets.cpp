#include "ui/widgets.hpp"

#include <cmath>
#include <utility>

#include "text/strings.hpp"
#include "ui/keys.hpp"

namespace triwizard {
namespace {

constexpr float kRadius = 7;
constexpr float kIconRoom = 20;
constexpr float kChevronRoom = 15;

struct Coat {
  Colour ground;
  Colour text;
};

Coat coat_of(const Palette& colours, Look look, bool hovered) {
  switch (look) {
    case Look::Primary: return {faded(colours.accent, hovered ? 0.88F : 1), colours.on_accent};
    case Look::Bare: return {hovered ? colours.control : 0, hovered ? colours.text : colours.quiet};
    case Look::On: return {colours.accent_wash, colours.accent};
    case Look::Right: return {colours.good_wash, colours.good};
    case Look::Wrong: return {colours.bad_wash, colours.bad};
    case Look::Plain: break;
  }
  return {hovered ? colours.control_hover : colours.control, colours.text};
}

Ink ink_of(const Button& button, Colour colour) {
  const bool bold = button.look == Look::Primary && button.face == Face::Text;
  return {colour, button.look == Look::Bare ? 13.0F : 14.0F, bold ? Face::Strong : button.face};
}

bool has_chevron(const Button& button) {
  return button.command == "menu" && !button.icon_only;
}

float content_width(const Gui& gui, const Button& button) {
  return gui.paint.width(button.label, ink_of(button, 0)) +
         (button.icon == Icon::None ? 0 : kIconRoom) + (has_chevron(button) ? kChevronRoom : 0);
}

void draw_content(Gui& gui, const Rect& area, const Button& button, Colour colour) {
  if (button.icon_only) return draw_icon(gui.paint, button.icon, area.centre(), colour);
  Rect row =
      Rect::around(area.centre(), std::min(content_width(gui, button) + 1, area.width() - 10), 20);
  if (button.icon != Icon::None) {
    draw_icon(gui.paint, button.icon, row.cut_left(14, kIconRoom - 14).centre(), colour, 14);
  }
  if (has_chevron(button)) {
    draw_icon(gui.paint, Icon::Down, row.cut_right(10, kChevronRoom - 10).centre(), colour, 13);
  }
  gui.paint.text(row, button.label, ink_of(button, colour));
}

std::string tip_of(const Gui& gui, const Button& button) {
  const std::string keys = keys_for(gui, button.command, button.argument);
  const std::string& words = button.tip.empty() && button.icon_only ? button.label : button.tip;
  return words.empty() || keys.empty() ? words : join({words, " (", keys, ")"});
}

}  // namespace

Button icon_button(Icon icon, std::string label, std::string command, Look look) {
  return {std::move(label), std::move(command), {}, icon, true, look};
}

float width_of(const Gui& gui, const Button& button) {
  if (button.icon_only) return gui.control_height;
  const float padding = button.look == Look::Bare ? 16 : 24;
  return std::max(std::ceil(content_width(gui, button)) + padding, gui.control_height);
}

bool draw(Gui& gui, const Rect& area, const Button& button) {
  const Contact contact =
      button.enabled ? gui.control(button.id.empty() ? button.label : button.id, area) : Contact{};
  const bool dimmed = !button.enabled && button.look != Look::Right && button.look != Look::Wrong;
  const Look look = dimmed && button.look == Look::Primary ? Look::Plain : button.look;
  const Coat coat = coat_of(gui.colours, look, contact.hovered);
  gui.paint.fill(area, faded(coat.ground, dimmed ? 0.5F : 1), kRadius);
  if (look >= Look::On) gui.paint.outline(area, coat.text, kRadius);
  draw_content(gui, area, button, faded(coat.text, dimmed ? 0.45F : 1));
  if (contact.hovered) {
    gui.tip(area, tip_of(gui, button));
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  if (contact.activated && !button.command.empty()) {
    gui.last_pressed = area;
    gui.send(button.command, button.argument);
  }
  return contact.activated;
}

bool draw_left(Gui& gui, Rect& row, const Button& button, float gap) {
  return draw(gui, row.cut_left(width_of(gui, button), gap).with_height(gui.control_height),
              button);
}

bool draw_right(Gui& gui, Rect& row, const Button& button, float gap) {
  return draw(gui, row.cut_right(width_of(gui, button), gap).with_height(gui.control_height),
              button);
}

void draw_wrapped(Gui& gui, Rect& area, std::span<const Button> buttons) {
  Rect row;
  for (const Button& button : buttons) {
    const float width = std::min(width_of(gui, button), area.width());
    if (width > row.width()) row = area.cut_top(gui.control_height, 6);
    draw(gui, row.cut_left(width, 6), button);
  }
}

void draw_wrapped(Gui& gui, Rect& area, std::initializer_list<Button> buttons) {
  draw_wrapped(gui, area, std::span(buttons.begin(), buttons.size()));
}

std::optional<std::size_t> segments(Gui& gui, const Rect& area,
                                    std::span<const std::string_view> labels, std::size_t chosen) {
  gui.paint.fill(area, gui.colours.control, kRadius);
  std::optional<std::size_t> pressed;
  Rect row = area;
  for (std::size_t at = 0; at < labels.size(); ++at) {
    const Rect part = row.cut_left(area.width() / static_cast<float>(labels.size()));
    const Contact contact = gui.control(labels[at], part);
    if (contact.activated) pressed = at;
    Ink ink = gui.text();
    if (at == chosen) {
      gui.paint.fill(part, gui.colours.accent_wash, kRadius);
      gui.paint.outline(part, gui.colours.accent, kRadius);
      ink.colour = gui.colours.accent;
    } else if (contact.hovered) {
      gui.paint.fill(part, gui.colours.control_hover, kRadius);
    }
    gui.paint.text(part.inset(2, 0), labels[at], ink, Align::Centre);
  }
  return pressed;
}

bool checkbox(Gui& gui, const Rect& area, std::string_view label, bool ticked) {
  Rect row = area;
  const Rect box = row.cut_left(18, 8).with_height(18);
  if (ticked) {
    gui.paint.fill(box, gui.colours.accent, 4);
    draw_icon(gui.paint, Icon::Tick, box.centre(), gui.colours.on_accent, 14);
  } else {
    gui.paint.outline(box, gui.colours.field_edge, 4, 1.5F);
  }
  const float right = row.left + gui.paint.text(row, label, gui.text()) + 6;
  return gui.control(label, {area.left, area.top, right, area.bottom}).activated;
}

std::optional<std::uint32_t> slide(Gui& gui, const Contact& contact, const Rect& track,
                                   std::uint32_t value, std::uint32_t most) {
  double wanted = value;
  if (contact.held && ImGui::IsMousePosValid() && (contact.pressed || gui.pointer_shift().x != 0)) {
    wanted = std::round(double{(gui.pointer().x - track.left) / track.width()} * most);
  } else if (contact.focused) {
    const double page = std::max(most / 20, 1U);
    if (gui.key("ArrowLeft") || gui.key("ArrowDown")) wanted -= 1;
    if (gui.key("ArrowRight") || gui.key("ArrowUp")) wanted += 1;
    if (gui.key("PageDown")) wanted -= page;
    if (gui.key("PageUp")) wanted += page;
    if (gui.key("Home")) wanted = 0;
    if (gui.key("End")) wanted = most;
  }
  const auto moved = static_cast<std::uint32_t>(std::clamp<double>(wanted, 0, most));
  return moved == value ? std::nullopt : std::optional(moved);
}

std::optional<std::uint32_t> slider(Gui& gui, const Rect& area, std::string_view name,
                                    std::uint32_t value, std::uint32_t most, Colour colour) {
  const Contact contact = gui.control(name, area);
  const Rect track = area.inset(8, 0).with_height(4);
  const float knob = track.left + track.width() * static_cast<float>(value) /
                                      static_cast<float>(std::max(most, 1U));
  gui.paint.fill(track, gui.colours.line, 2);
  gui.paint.fill({track.left, track.top, knob, track.bottom}, colour, 2);
  gui.paint.disc({knob, track.centre().y}, contact.hovered || contact.held ? 8 : 7, colour);
  return slide(gui, contact, track, value, most);
}

FieldEvent text_field(Gui& gui, const Rect& area, const TextField& field) {
  const bool focused = gui.tab_stop(field.label, area);
  gui.paint.fill(area, gui.colours.page, kRadius);
  gui.paint.outline(area, focused ? gui.colours.accent : gui.colours.field_edge, kRadius,
                    focused ? 2 : 1);
  // Phones zoom in on a field whose type is smaller.
  const Ink ink = gui.mono(gui.touch ? 16 : 13);
  if (!gui.in_front()) {
    // The platform's field would lie above the overlay.
    if (!field.multiline) gui.paint.text(area, field.text, ink, Align::Centre);
    return {};
  }
  const Painter& paint = gui.paint;
  FieldEvent event = gui.fields.show({field, paint.to_pixels(area), paint.to_pixels(paint.clip()),
                                      ink, gui.colours.quiet, focused},
                                     paint);
  gui.region(field.label, area);
  if (event.clicked_into) gui.focus(field.label);
  if (event.clicked_into || event.text) gui.redo_pass();
  return event;
}

void draw_card(const Gui& gui, const Rect& area) {
  for (const float spread : {2.0F, 5.0F, 9.0F, 14.0F}) {
    gui.paint.fill(area.inset(-spread, -spread).moved(0, 4), faded(gui.colours.scrim, 0.07F),
                   kPanelRadius + spread);
  }
  gui.paint.fill(area, gui.colours.panel, kPanelRadius);
  gui.paint.outline(area, gui.colours.line, kPanelRadius);
}

bool pressed_outside(const Gui& gui, const Rect& area) {
  return ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !area.contains(gui.pointer());
}

void callout(Gui& gui, Rect& area, std::string_view text, Colour ground, const Ink& ink) {
  const float height = gui.paint.paragraph_height(text, ink, area.width() - 20);
  const Rect box = area.cut_top(height + 14, kGap);
  gui.paint.fill(box, ground, kRadius);
  Rect lines = box.inset(10, 7);
  gui.paint.paragraph(lines, text, ink);
}

}  // namespace triwizard
