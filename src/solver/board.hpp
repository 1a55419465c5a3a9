// The solver's own copy of the maze, on which it drops breadcrumbs. A ring of hedge around it makes
// bounds checks unnecessary.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/maze.hpp"

namespace triwizard {

using Cell = int;

class Board {
 public:
  explicit Board(const Maze& maze);

  [[nodiscard]] std::size_t size() const { return squares_.size(); }
  [[nodiscard]] Cell cell(Position at) const { return (at.row + 1) * width_ + at.col + 1; }
  [[nodiscard]] Position position(Cell cell) const {
    return {cell / width_ - 1, cell % width_ - 1};
  }
  [[nodiscard]] Cell next(Cell from, Direction way) const { return from + strides_[index_of(way)]; }

  [[nodiscard]] bool is_cup(Cell cell) const { return squares_[cell] == Square::Cup; }
  [[nodiscard]] bool is_free(Cell cell) const { return squares_[cell] != Square::Hedge; }

  // To the search a breadcrumb is as good as a hedge, so one comparison rules out both.
  void drop_breadcrumb(Cell cell) { squares_[cell] = Square::Hedge; }
  void pick_up_breadcrumb(Cell cell) { squares_[cell] = Square::Floor; }

 private:
  int width_;
  std::array<int, 4> strides_;
  std::vector<Square> squares_;
};

}  // namespace triwizard
