// What every panel draws with: the app to read, the painter, the pointer, the keyboard's focus, and
// a queue of commands. The commands run after the pass, so nothing changes under a panel's feet.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/app.hpp"
#include "ui/input.hpp"
#include "ui/painter.hpp"
#include "ui/workspace.hpp"

namespace triwizard {

struct QueuedCommand {
  std::string name;
  std::string argument;
};

// What the pointer and the keyboard do to one control.
struct Contact {
  bool hovered = false;
  bool pressed = false;  // The main button went down on it in this pass.
  bool held = false;
  bool clicked = false;
  bool focused = false;
  bool activated = false;  // Clicked, or Enter or Space while focused.
};

struct Control {
  std::string name;
  Rect area;
  bool focused = false;
};

class Gui {
 public:
  Gui(const App& its_app, TextFields& its_fields) : app(its_app), fields(its_fields) {}

  // `has_overlay` says whether a menu or a dialog will be drawn over the panels.
  void begin_pass(const FrameInput& input, bool has_overlay);
  void begin_overlay(std::string_view name);
  void end_pass();

  // False for the panels while an overlay has the pointer and the keys.
  [[nodiscard]] bool in_front() const { return in_front_; }

  // The name must be unique within its ImGui ID scope. Tab visits controls in the order of calls.
  Contact control(std::string_view name, const Rect& area, float radius = 7);
  // For the pointer only.
  Contact region(std::string_view name, const Rect& area);
  // For the keyboard only. True while it has the focus.
  bool tab_stop(std::string_view name, const Rect& area);
  void focus(std::string_view name);
  void move_focus(int by);
  void drop_focus() { focus_ = 0; }
  [[nodiscard]] bool has_focus() const { return focus_ != 0; }
  [[nodiscard]] bool tab_would_leave(bool backwards) const;
  [[nodiscard]] bool overlay_is_new() const { return overlay_is_new_; }
  // Where the focus has moved to in this pass, as far as it has been drawn.
  std::optional<Rect> take_focus_arrival() { return std::exchange(focus_arrival_, std::nullopt); }

  // Takes the key if it is this one, with or without Shift.
  bool key(std::string_view name);
  [[nodiscard]] bool shift() const { return input.key && input.key->shift; }

  [[nodiscard]] ImVec2 pointer() const;
  [[nodiscard]] ImVec2 pointer_shift() const;
  // Whether the pointer has gone far enough since it went down to be a drag. If so, no click comes.
  bool claim_drag();

  void send(std::string_view name, std::string_view argument = {});
  void tip(const Rect& beside, std::string text);

  // Moves the value towards the target, and keeps frames coming until it is there.
  void ease(float& value, float target, float rate = 18);
  void animate() { animating_ = true; }
  // The picture is out of date before it is even shown.
  void redo_pass() { stale_ = true; }

  // One square is lit in every panel at once.
  void point_at(Position square) { pointed_ = square; }
  [[nodiscard]] bool is_lit(Position square) const { return lit_ == square; }
  [[nodiscard]] const std::optional<Position>& lit() const { return lit_; }

  [[nodiscard]] bool animating() const { return animating_; }
  [[nodiscard]] bool stale() const { return stale_ || !commands_.empty(); }
  std::vector<QueuedCommand> take_commands() { return std::exchange(commands_, {}); }
  [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }

  [[nodiscard]] Ink text(float size = 14) const { return {colours.text, size}; }
  [[nodiscard]] Ink quiet(float size = 13) const { return {colours.quiet, size}; }
  [[nodiscard]] Ink strong(float size = 14) const { return {colours.text, size, Face::Strong}; }
  [[nodiscard]] Ink mono(float size = 13) const { return {colours.text, size, Face::Mono}; }

  const App& app;
  TextFields& fields;
  Painter paint;
  Workspace workspace;
  Palette colours{};
  FrameInput input;
  Rect screen;
  bool narrow = false;  // The panels are stacked.
  bool touch = false;
  bool still = false;  // Reduced motion.
  float control_height = 32;
  Rect last_pressed;  // The button from which a menu drops.

 private:
  void begin_layer(const char* name);
  void draw_tip();

  std::vector<QueuedCommand> commands_;
  std::vector<Control> controls_;  // Of the layer in front.
  std::vector<ImGuiID> tab_order_;
  std::vector<ImGuiID> next_tab_order_;
  ImGuiID focus_ = 0;
  ImGuiID focus_seen_ = 0;
  ImGuiID focus_under_overlay_ = 0;
  std::optional<Rect> focus_arrival_;
  std::string overlay_;
  bool overlay_is_new_ = false;
  bool in_front_ = true;
  bool dragged_ = false;
  bool animating_ = false;
  bool stale_ = false;
  std::optional<Position> lit_;
  std::optional<Position> pointed_;

  struct Tip {
    Rect beside;
    std::string text;
  };
  std::optional<Tip> tip_;
  float tip_age_ = 0;
  bool tip_dismissed_ = false;
};

}  // namespace triwizard
