#include "ui/scroller.hpp"

#include <cmath>

namespace triwizard {
namespace {

constexpr float kBarRoom = 12;
constexpr float kWheelStep = 80;

}  // namespace

void Scroller::update(Gui& gui, const Rect& view, double content_height) {
  view_ = view;
  limit_ = view.empty() ? 0 : std::max(std::floor(content_height - view.height()), 0.0);
  if (scrolls() && gui.in_front()) {
    if (view.contains(gui.pointer())) offset_ -= ImGui::GetIO().MouseWheel * kWheelStep;
    drag_bar(gui);
    if (!grip_) drag_content(gui);
  }
  jump(offset_);
}

Rect Scroller::thumb() const {
  const float room = view_.height();
  const auto length = static_cast<float>(std::max(room * room / (limit_ + room), 28.0));
  const float top = view_.top + static_cast<float>(offset_ / limit_) * (room - length);
  return {view_.right - kBarRoom, top, view_.right, top + length};
}

void Scroller::drag_bar(Gui& gui) {
  const Contact bar =
      gui.region("scroll bar", {view_.right - kBarRoom, view_.top, view_.right, view_.bottom});
  const Rect held = thumb();
  if (bar.pressed)
    grip_ = held.contains(gui.pointer()) ? gui.pointer().y - held.top : held.height() / 2;
  if (!bar.held) grip_.reset();
  if (grip_ && (bar.pressed || gui.pointer_shift().y != 0)) {
    const float travel = std::max(view_.height() - held.height(), 1.0F);
    offset_ = limit_ * (gui.pointer().y - *grip_ - view_.top) / travel;
  }
}

void Scroller::drag_content(Gui& gui) {
  const ImGuiIO& io = ImGui::GetIO();
  const float seconds = gui.input.seconds;
  if (io.MouseDown[0] && view_.contains(io.MouseClickedPos[0] / gui.paint.scale())) {
    // A sideways drag belongs to a slider.
    const ImVec2 reach = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0);
    const float shift =
        std::abs(reach.y) > std::abs(reach.x) && gui.claim_drag() ? gui.pointer_shift().y : 0;
    offset_ -= shift;
    if (seconds > 0) speed_ = gui.still ? 0 : (speed_ - shift / seconds) / 2;
  } else if (std::abs(speed_) > 40 && offset_ > 0 && offset_ < limit_) {
    offset_ += speed_ * seconds;
    speed_ *= std::exp(-4 * seconds);
    gui.animate();
  } else {
    speed_ = 0;
  }
}

void Scroller::draw_bar(const Gui& gui) const {
  if (scrolls())
    gui.paint.fill(thumb().inset(4, 2), grip_ ? gui.colours.quiet : gui.colours.field_edge, 2);
}

void Scroller::scroll_by_key(Gui& gui) {
  if (gui.key("ArrowDown")) jump(offset_ + 40);
  if (gui.key("ArrowUp")) jump(offset_ - 40);
  if (gui.key("PageDown")) jump(offset_ + view_.height() * 0.9);
  if (gui.key("PageUp")) jump(offset_ - view_.height() * 0.9);
}

void Scroller::reveal(double top, double bottom) {
  jump(std::min(top, std::max(offset_, bottom - view_.height())));
}

void Scroller::jump(double offset) {
  offset_ = std::clamp(offset, 0.0, limit_);
}

Rect Pane::begin(Gui& gui, const Rect& view, bool tab_stop) {
  constexpr float kNoBottom = 1e6;
  ImGui::PushID(this);
  scroller_.update(gui, view, content_height_);
  if (tab_stop && scroller_.scrolls() && gui.tab_stop("scrolling", view)) {
    gui.paint.outline(view, gui.colours.text, 6, 2);
    scroller_.scroll_by_key(gui);
  }
  gui.take_focus_arrival();
  gui.paint.push_clip(view);
  column_top_ = view.top - static_cast<float>(scroller_.offset());
  return {view.left, column_top_, view.right, kNoBottom};
}

void Pane::end(Gui& gui, const Rect& rest_of_column) {
  Painter::pop_clip();
  scroller_.draw_bar(gui);
  ImGui::PopID();
  const float height = rest_of_column.top - column_top_;
  if (std::abs(height - content_height_) > 0.5F) gui.redo_pass();
  content_height_ = height;
  if (const auto focused = gui.take_focus_arrival()) {
    scroller_.reveal(focused->top - column_top_ - 4, focused->bottom - column_top_ + 4);
    gui.redo_pass();
  }
}

void RowList::begin(Gui& gui, std::string_view name, const Rect& view, std::uint32_t count,
                    float height) {
  ImGui::PushID(this);
  view_ = view;
  count_ = count;
  // Whole pixels, so that all rows are alike.
  row_height_ = std::max(std::round(height * gui.paint.scale()), 1.0F) / gui.paint.scale();
  scroller_.update(gui, view, double{row_height_} * count);
  const bool was_focused = contact_.focused;
  contact_ = gui.control(name, view.inset(3, 1));
  pointed_.reset();
  if (contact_.focused && count > 0) {
    if (!was_focused) cursor_ = first();
    move_cursor(gui);
    pointed_ = cursor_;
  } else if (contact_.hovered) {
    const double row = (gui.pointer().y - view.top + scroller_.offset()) / row_height_;
    if (row >= 0 && row < count) pointed_ = static_cast<std::uint32_t>(row);
  }
  gui.paint.push_clip(view);
}

void RowList::move_cursor(Gui& gui) {
  const auto page = static_cast<std::int64_t>(view_.height() / row_height_);
  std::int64_t row = cursor_;
  if (gui.key("ArrowDown")) ++row;
  if (gui.key("ArrowUp")) --row;
  if (gui.key("PageDown")) row += page;
  if (gui.key("PageUp")) row -= page;
  if (gui.key("Home")) row = 0;
  if (gui.key("End")) row = count_;
  const bool moved = row != cursor_;
  cursor_ = static_cast<std::uint32_t>(std::clamp<std::int64_t>(row, 0, count_ - 1));
  if (moved) reveal(cursor_);
}

void RowList::end(Gui& gui) const {
  if (contact_.focused && pointed_) {
    gui.paint.outline(area_of(*pointed_).inset(6, 0), gui.colours.text, 6);
  }
  Painter::pop_clip();
  scroller_.draw_bar(gui);
  ImGui::PopID();
}

std::uint32_t RowList::first() const {
  return std::min(static_cast<std::uint32_t>(scroller_.offset() / row_height_), count_);
}

std::uint32_t RowList::visible() const {
  const float rows = std::max(view_.height(), 0.0F) / row_height_;
  return std::min(static_cast<std::uint32_t>(rows) + 2, count_ - first());
}

Rect RowList::area_of(std::uint32_t row) const {
  const float top = view_.top + static_cast<float>(double{row_height_} * row - scroller_.offset());
  return {view_.left, top, view_.right, top + row_height_};
}

void RowList::reveal(std::uint32_t row) {
  scroller_.reveal(double{row_height_} * row, double{row_height_} * (row + 1));
}

}  // namespace triwizard
