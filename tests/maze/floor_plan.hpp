// A maze's floor as a graph.
#pragma once

#include <vector>

#include "maze/maze.hpp"

namespace triwizard::support {

struct FloorPlan {
  int squares = 0;  // All that are not hedge.
  int reached = 0;  // From the start.
  int loops = 0;    // Independent cycles among those reached.
};

inline FloorPlan floor_plan(const Maze& maze) {
  FloorPlan plan;
  for (const Square square : maze.squares) plan.squares += square == Square::Hedge ? 0 : 1;
  std::vector<bool> seen(maze.squares.size());
  std::vector<Position> queue{maze.start};
  seen[maze.index(maze.start)] = true;
  int link_ends = 0;
  for (; plan.reached < static_cast<int>(queue.size()); ++plan.reached) {
    for (const Direction way : kCompassOrder) {
      const Position there = neighbour(queue[plan.reached], way);
      if (maze.at(there) == Square::Hedge) continue;
      ++link_ends;
      if (!seen[maze.index(there)]) queue.push_back(there);
      seen[maze.index(there)] = true;
    }
  }
  plan.loops = link_ends / 2 - plan.reached + 1;
  return plan;
}

}  // namespace triwizard::support
