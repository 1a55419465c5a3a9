#include "maze/write.hpp"

#include <array>

namespace triwizard {

std::size_t picture_offset(const Maze& maze, Position at) {
  return static_cast<std::size_t>(at.row) * (maze.cols + 1) + at.col;
}

std::string write_picture(const Maze& maze, Style style) {
  const std::array<char, 3> characters{style == Style::Cs142 ? ' ' : '.', '#', 'C'};
  std::string picture(picture_offset(maze, {maze.rows, 0}), '\n');
  for (Position at; at.row < maze.rows; ++at.row) {
    for (at.col = 0; at.col < maze.cols; ++at.col) {
      picture[picture_offset(maze, at)] =
          characters[static_cast<std::size_t>(maze.squares[maze.index(at)])];
    }
  }
  picture[picture_offset(maze, maze.start)] = 'H';
  return picture;
}

std::string write_maze(const Maze& maze, Style style) {
  if (style == Style::Comp142) return write_picture(maze, style);
  return std::to_string(maze.rows) + " " + std::to_string(maze.cols) + "\n" +
         write_picture(maze, style);
}

}  // namespace triwizard
