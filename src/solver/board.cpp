#include "solver/board.hpp"

#include <algorithm>

namespace triwizard {

Board::Board(const Maze& maze)
    : width_(maze.cols + 2),
      strides_(strides_for(width_)),
      squares_(static_cast<std::size_t>(maze.rows + 2) * width_, Square::Hedge) {
  for (int row = 0; row < maze.rows; ++row) {
    std::copy_n(&maze.squares[maze.index({row, 0})], maze.cols, &squares_[cell({row, 0})]);
  }
}

}  // namespace triwizard
