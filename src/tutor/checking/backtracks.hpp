// Finds the shapes that report backtracks: those that, between two arrivals, unwind the stack just
// far enough for the next arrival to be a neighbour of its top.
#pragma once

#include "tutor/checking/arrivals.hpp"

namespace triwizard::checking {

// The arrivals' meanings with the backtracks' added.
std::vector<Meaning> find_backtracks(const Shapes& shapes, const Arrivals& arrivals,
                                     const Maze& maze);

}  // namespace triwizard::checking
