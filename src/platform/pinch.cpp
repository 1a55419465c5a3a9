#include "platform/pinch.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace triwizard {

void PinchTracker::handle(const SDL_TouchFingerEvent& event, ImVec2 surface_pixels) {
  const ImVec2 at = ImVec2(event.x, event.y) * surface_pixels;
  const auto finger = std::ranges::find(fingers_, event.fingerId, &Finger::id);
  if (finger == fingers_.end()) {
    if (event.type == SDL_FINGERDOWN && fingers_.size() < 2)
      fingers_.push_back({event.fingerId, at});
    return;
  }
  if (event.type == SDL_FINGERUP) {
    fingers_.erase(finger);
    return;
  }
  const ImVec2 before = std::exchange(finger->at, at);
  if (fingers_.size() < 2) return;
  const ImVec2 other = fingers_[finger == fingers_.begin() ? 1 : 0].at;
  const auto span_to = [&](ImVec2 point) {
    return std::max(std::hypot(point.x - other.x, point.y - other.y), 1.0F);
  };
  pinch_.shift += (at - before) / 2;
  pinch_.factor *= span_to(at) / span_to(before);
}

std::optional<Pinch> PinchTracker::take() {
  Pinch pinch = std::exchange(pinch_, {});
  if (fingers_.size() < 2) return std::nullopt;
  pinch.centre = (fingers_[0].at + fingers_[1].at) / 2;
  return pinch;
}

}  // namespace triwizard
