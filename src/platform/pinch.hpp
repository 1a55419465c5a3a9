// Follows two fingers. SDL turns the first finger into a mouse, and knows no more of pinches.
#pragma once

#include <SDL.h>

#include <optional>
#include <vector>

#include "ui/input.hpp"

namespace triwizard {

class PinchTracker {
 public:
  void handle(const SDL_TouchFingerEvent& event, ImVec2 surface_pixels);

  // The movement since the last call, for as long as two fingers are down.
  std::optional<Pinch> take();

 private:
  struct Finger {
    SDL_FingerID id;
    ImVec2 at;
  };

  std::vector<Finger> fingers_;
  Pinch pinch_;
};

}  // namespace triwizard
