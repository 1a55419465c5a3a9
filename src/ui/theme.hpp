// The two palettes. Text keeps 4.5:1 against what it stands on, and shapes 3:1.
#pragma once

#include <imgui.h>

#include <array>

namespace triwizard {

using Colour = ImU32;

struct Palette {
  Colour page;
  Colour panel;
  Colour row;
  Colour control;
  Colour control_hover;
  Colour line;
  Colour field_edge;
  Colour scrim;

  Colour text;
  Colour quiet;
  Colour accent;  // Also breadcrumbs and whatever is on the stack.
  Colour on_accent;
  Colour accent_wash;
  Colour bad;  // Also dead ends.
  Colour bad_wash;
  Colour good;
  Colour good_wash;
  Colour route;
  Colour route_wash;
  Colour student;
  Colour past;  // The timeline up to now.

  Colour grid;
  Colour hedge;
  Colour start;
  Colour cup;
  Colour ink;  // On the start and the cup.
  Colour patronus;
  Colour heat;
  std::array<Colour, 3> lanes;  // Directional, homing and shortest, when compared.
};

const Palette& palette(bool dark);

Colour faded(Colour colour, float opacity);

}  // namespace triwizard
