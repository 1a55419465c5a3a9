// Finds pictures of the maze in an output, and lays the last one over the maze.
#pragma once

#include <optional>

#include "tutor/checking/output.hpp"

namespace triwizard::checking {

// Gives the role Picture to every line that looks like a row of the maze.
void mark_pictures(UnderstoodLines& lines, const Maze& maze);

// The last picture, if it comes after the search and can be laid over the maze.
std::optional<Picture> read_last_picture(const UnderstoodLines& lines, const Output& output,
                                         const Maze& maze);

}  // namespace triwizard::checking
