#include "ui/gui.hpp"

#include <algorithm>
#include <cmath>

namespace triwizard {
namespace {

ImGuiID id_of(std::string_view name) {
  return ImGui::GetID(name.data(), name.data() + name.size());
}

bool finger_is_pointer() {
  return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen;
}

}  // namespace

void Gui::begin_pass(const FrameInput& frame_input, bool has_overlay) {
  input = frame_input;
  const Surroundings& around = input.surroundings;
  const View& view = app.view;
  paint.set_scale(around.pixel_ratio * static_cast<float>(view.text_size) / 100);
  colours = palette(view.theme == Theme::System ? around.dark : view.theme == Theme::Dark);
  still = view.motion == Motion::System ? around.reduced_motion : view.motion == Motion::Reduced;
  screen = {0, 0, around.pixels.x / paint.scale(), around.pixels.y / paint.scale()};
  narrow = screen.width() < 560 || screen.width() < std::min(screen.height() * 1.05F, 860.0F);
  touch = around.touch || screen.width() < 480;
  // Large text makes the targets large already.
  control_height = touch ? std::max(4400.0F / static_cast<float>(view.text_size), 32.0F) : 32;

  in_front_ = !has_overlay;
  animating_ = stale_ = overlay_is_new_ = false;
  pointed_.reset();
  tip_.reset();
  focus_arrival_.reset();
  if (!has_overlay && !overlay_.empty()) {
    overlay_.clear();
    focus_ = focus_ == 0 ? 0 : focus_under_overlay_;
  }
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    focus_ = 0;
    dragged_ = false;
  }
  // The page sends this when Tab has brought the focus in from outside.
  if (input.key && input.key->name == "TabIn") {
    if (focus_ == 0) move_focus(shift() ? -1 : 1);
    input.key.reset();
  }
  if (input.key && input.key->name == "Tab") {
    if (tab_would_leave(shift())) {
      focus_ = 0;
    } else {
      move_focus(shift() ? -1 : 1);
    }
    input.key.reset();
  }
  begin_layer("panels");
  paint.fill(screen, colours.page);
}

void Gui::begin_layer(const char* name) {
  controls_.clear();
  next_tab_order_.clear();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(input.surroundings.pixels);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
}

void Gui::begin_overlay(std::string_view name) {
  ImGui::End();
  ImGui::SetNextWindowFocus();
  begin_layer("overlay");
  in_front_ = true;
  if (overlay_ == name) return;
  if (overlay_.empty()) focus_under_overlay_ = focus_;
  overlay_ = name;
  overlay_is_new_ = true;
  // ImGui finds the window under the pointer one pass late.
  redo_pass();
}

void Gui::end_pass() {
  draw_tip();
  ImGui::End();
  fields.end_frame();
  tab_order_ = next_tab_order_;
  if (focus_ != 0 && std::ranges::find(tab_order_, focus_) == tab_order_.end()) {
    focus_ = overlay_is_new_ && !tab_order_.empty() ? tab_order_.front() : 0;
  }
  if (lit_ != pointed_) redo_pass();
  lit_ = pointed_;
}

Contact Gui::region(std::string_view name, const Rect& area) {
  const Rect pixels = paint.to_pixels(area);
  if (!in_front_ || pixels.empty()) return {};
  controls_.push_back({std::string(name), area.within(paint.clip())});
  ImGui::SetCursorScreenPos(pixels.min());
  const bool released =
      ImGui::InvisibleButton(controls_.back().name.c_str(), pixels.max() - pixels.min());
  const bool held = ImGui::IsItemActive();
  const bool clicked = released && !dragged_;
  // A finger that has lifted points at nothing.
  const bool hovered = ImGui::IsItemHovered() && (!finger_is_pointer() || held || released);
  if (clicked) redo_pass();
  return {hovered, ImGui::IsItemActivated(), held, clicked, false, clicked};
}

bool Gui::tab_stop(std::string_view name, const Rect& area) {
  if (!in_front_) return false;
  next_tab_order_.push_back(id_of(name));
  if (focus_ != next_tab_order_.back()) return false;
  if (std::exchange(focus_seen_, focus_) != focus_) focus_arrival_ = area;
  return true;
}

Contact Gui::control(std::string_view name, const Rect& area, float radius) {
  Contact contact = region(name, area);
  contact.focused = tab_stop(name, area);
  if (!contact.focused) return contact;
  if (!controls_.empty()) controls_.back().focused = true;
  contact.activated = contact.activated || key("Enter") || key(" ");
  if (contact.activated) redo_pass();
  // Above whatever the control goes on to draw.
  const Rect ring = paint.to_pixels(area.within(paint.clip()).inset(-2, -2));
  if (!ring.empty()) {
    ImGui::GetForegroundDrawList()->AddRect(ring.min(), ring.max(), colours.text,
                                            (radius + 2) * paint.scale(), 0, 2 * paint.scale());
  }
  return contact;
}

void Gui::focus(std::string_view name) {
  focus_ = id_of(name);
}

void Gui::move_focus(int by) {
  if (tab_order_.empty()) return;
  const auto count = static_cast<int>(tab_order_.size());
  const auto at = static_cast<int>(std::ranges::find(tab_order_, focus_) - tab_order_.begin());
  focus_ = tab_order_[at == count && by > 0 ? 0 : (at + by + count) % count];
  redo_pass();
}

bool Gui::tab_would_leave(bool backwards) const {
  if (!overlay_.empty()) return false;
  if (tab_order_.empty()) return true;
  return backwards ? focus_ == 0 || focus_ == tab_order_.front() : focus_ == tab_order_.back();
}

bool Gui::key(std::string_view name) {
  if (!in_front_ || !input.key || input.key->command || input.key->name != name) return false;
  // Only the name goes, so that Shift can still be asked for.
  input.key->name.clear();
  redo_pass();
  return true;
}

ImVec2 Gui::pointer() const {
  return ImGui::GetMousePos() / paint.scale();
}

ImVec2 Gui::pointer_shift() const {
  return ImGui::GetIO().MouseDelta / paint.scale();
}

bool Gui::claim_drag() {
  const float slack = (finger_is_pointer() ? 9.0F : 5.0F) * paint.scale();
  dragged_ = dragged_ || input.pinch || ImGui::IsMouseDragging(ImGuiMouseButton_Left, slack);
  return dragged_;
}

void Gui::send(std::string_view name, std::string_view argument) {
  commands_.push_back({std::string(name), std::string(argument)});
}

void Gui::tip(const Rect& beside, std::string text) {
  if (!text.empty() && !finger_is_pointer()) tip_ = {beside, std::move(text)};
}

void Gui::draw_tip() {
  constexpr float kDelay = 0.5F;
  // After a press, the tip stays away until the pointer has left.
  tip_dismissed_ = tip_ && (tip_dismissed_ || ImGui::IsAnyMouseDown());
  if (!tip_ || tip_dismissed_) {
    tip_age_ = 0;
    return;
  }
  tip_age_ += input.seconds;
  if (tip_age_ < kDelay) return animate();
  const Ink ink{colours.page, 13};
  const float width = std::min({paint.width(tip_->text, ink) + 1, 300.0F, screen.width() - 32});
  const float height = paint.paragraph_height(tip_->text, ink, width);
  const bool above = tip_->beside.centre().y > screen.height() / 2;
  const ImVec2 centre(
      limited(tip_->beside.centre().x, width / 2 + 14, screen.right - width / 2 - 14),
      above ? tip_->beside.top - height / 2 - 11 : tip_->beside.bottom + height / 2 + 11);
  Rect lines = Rect::around(centre, width, height);
  paint.fill(lines.inset(-9, -5), colours.text, 6);
  paint.paragraph(lines, tip_->text, ink);
}

void Gui::ease(float& value, float target, float rate) {
  value += (target - value) * (1 - std::exp(-rate * input.seconds));
  if (still || std::abs(target - value) < 0.01F) value = target;
  if (value != target) animate();
}

}  // namespace triwizard
