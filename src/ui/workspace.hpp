// What the panels share and the app need not know: it is in no link and is not saved.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "maze/geometry.hpp"
#include "ui/rect.hpp"

namespace triwizard {

struct Workspace {
  std::string menu;  // The open one's name.
  Rect menu_anchor;
  bool follow = true;                // The maze's camera keeps the patronus in view.
  bool setting_breaks = false;       // A click on a square sets a breakpoint.
  bool swapped = false;              // The tabs have the maze's place.
  bool stack_in_front = true;        // Where the stack has to share the tabs' place.
  std::uint32_t selected_frame = 0;  // Its depth; 0 for none.
  std::optional<Position> selected_square;
  std::uint32_t pointed_frame = 0;
};

}  // namespace triwizard
