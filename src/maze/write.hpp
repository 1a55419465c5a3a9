// A maze as text, in either edition's characters.
#pragma once

#include <string>

#include "maze/maze.hpp"

namespace triwizard {

// The rows alone, each with its line end.
std::string write_picture(const Maze& maze, Style style);

// A maze file: for cs142 the size line and the picture, for comp142 the picture.
std::string write_maze(const Maze& maze, Style style);

// Where a square's character stands in write_picture's text.
std::size_t picture_offset(const Maze& maze, Position at);

}  // namespace triwizard
