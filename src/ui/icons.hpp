// Small line drawings, made here so that they need no font and scale with the text.
#pragma once

#include <cstdint>

#include "ui/painter.hpp"

namespace triwizard {

enum class Icon : std::uint8_t {
  None,
  Play,
  Pause,
  Restart,
  End,
  Back,
  Forward,
  Down,
  Plus,
  Minus,
  Close,
  Tick,
  Menu,
  Sliders,
  Undo,
  Redo,
  Fit,
  FullScreen,
  NewTab,
  Swap,
  Dots,
  Cup,
  Warning,
};

void draw_icon(const Painter& paint, Icon icon, ImVec2 centre, Colour colour, float size = 16);

}  // namespace triwizard
