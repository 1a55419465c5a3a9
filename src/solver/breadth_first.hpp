#pragma once

#include <optional>
#include <string>

#include "maze/maze.hpp"

namespace triwizard {

// The route that the shortest solver finds, in linear time: of the shortest routes to any cup, the
// first in the direction order.
std::optional<std::string> breadth_first_route(const Maze& maze, const Order& order);

}  // namespace triwizard
