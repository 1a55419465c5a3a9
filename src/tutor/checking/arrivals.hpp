// Finds the shapes that report arrivals: those whose squares, taken together, spread from the
// start one neighbour at a time.
#pragma once

#include <vector>

#include "tutor/checking/output.hpp"

namespace triwizard::checking {

struct Arrivals {
  std::vector<Meaning> meanings;  // By shape.
  bool flipped = false;           // The squares fit the maze better with the column first.
};

Arrivals find_arrivals(const Shapes& shapes, const Expected& expected, bool crashed);

}  // namespace triwizard::checking
