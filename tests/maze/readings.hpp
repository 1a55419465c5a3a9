// Readings as text, so that a failed comparison shows the maze or the message.
#pragma once

#include <string>
#include <string_view>

#include "maze/read.hpp"
#include "maze/write.hpp"

namespace triwizard::support {

// The maze's rows in comp142's characters, parted by slashes; or else the problem.
inline std::string read_as_rows(std::string_view bytes, const ReadOptions& options = {}) {
  const Reading reading = read_maze(bytes, options);
  if (!reading.maze) return describe(reading.problem);
  std::string rows = write_picture(*reading.maze, Style::Comp142);
  rows.pop_back();
  for (char& character : rows) character = character == '\n' ? '/' : character;
  return rows;
}

}  // namespace triwizard::support
