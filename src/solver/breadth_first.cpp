#include "solver/breadth_first.hpp"

#include <algorithm>
#include <queue>
#include <vector>

#include "solver/board.hpp"

namespace triwizard {

std::optional<std::string> breadth_first_route(const Maze& maze, const Order& order) {
  Board board(maze);
  std::vector<Direction> entered_by(board.size());
  const Cell start = board.cell(maze.start);
  const auto route_to = [&](Cell cell) {
    std::string route;
    for (; cell != start; cell = board.next(cell, opposite(entered_by[cell]))) {
      route += letter_of(entered_by[cell]);
    }
    std::reverse(route.begin(), route.end());
    return route;
  };

  // The queue keeps routes of one length in the direction order, so the first arrival wins ties.
  std::queue<Cell> frontier;
  board.drop_breadcrumb(start);
  for (frontier.push(start); !frontier.empty(); frontier.pop()) {
    for (const Direction way : order) {
      const Cell next = board.next(frontier.front(), way);
      if (!board.is_free(next)) continue;
      entered_by[next] = way;
      if (board.is_cup(next)) return route_to(next);
      board.drop_breadcrumb(next);
      frontier.push(next);
    }
  }
  return std::nullopt;
}

}  // namespace triwizard
