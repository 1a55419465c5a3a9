// The controls that the panels are made of.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/gui.hpp"
#include "ui/icons.hpp"

namespace triwizard {

constexpr float kGap = 8;
constexpr float kPadding = 14;
constexpr float kPanelRadius = 10;

enum class Look : std::uint8_t { Plain, Primary, Bare, On, Right, Wrong };

struct Button {
  std::string label;    // With `icon_only`, still its name and its tip.
  std::string command;  // Sent when it is pressed. "menu" opens the menu named by the argument.
  std::string argument;
  Icon icon = Icon::None;
  bool icon_only = false;
  Look look = Look::Plain;
  bool enabled = true;
  std::string tip;
  std::string_view id;  // For a label that changes while the button stays.
  Face face = Face::Text;
};

Button icon_button(Icon icon, std::string label, std::string command, Look look = Look::Bare);

float width_of(const Gui& gui, const Button& button);
bool draw(Gui& gui, const Rect& area, const Button& button);

// These cut the button's width off a row.
bool draw_left(Gui& gui, Rect& row, const Button& button, float gap = 6);
bool draw_right(Gui& gui, Rect& row, const Button& button, float gap = 6);

// Fills as many rows as it takes from the top of the area.
void draw_wrapped(Gui& gui, Rect& area, std::span<const Button> buttons);
void draw_wrapped(Gui& gui, Rect& area, std::initializer_list<Button> buttons);

// One choice of several, side by side. Gives the one that was pressed.
std::optional<std::size_t> segments(Gui& gui, const Rect& area,
                                    std::span<const std::string_view> labels, std::size_t chosen);

bool checkbox(Gui& gui, const Rect& area, std::string_view label, bool ticked);

// The value to which dragging or the keys move a control that runs from 0 to `most` along `track`.
std::optional<std::uint32_t> slide(Gui& gui, const Contact& contact, const Rect& track,
                                   std::uint32_t value, std::uint32_t most);
std::optional<std::uint32_t> slider(Gui& gui, const Rect& area, std::string_view name,
                                    std::uint32_t value, std::uint32_t most, Colour colour);

FieldEvent text_field(Gui& gui, const Rect& area, const TextField& field);

// Text on a tinted ground, cut off the top of the area.
void callout(Gui& gui, Rect& area, std::string_view text, Colour ground, const Ink& ink);

// The ground of a menu or a dialog.
void draw_card(const Gui& gui, const Rect& area);
bool pressed_outside(const Gui& gui, const Rect& area);

// Keeps the names of the controls within it apart from those elsewhere.
class Scope {
 public:
  explicit Scope(const char* name) { ImGui::PushID(name); }
  explicit Scope(int number) { ImGui::PushID(number); }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope() { ImGui::PopID(); }
};

}  // namespace triwizard
