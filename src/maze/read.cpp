#include "maze/read.hpp"

#include <algorithm>

#include "text/decode.hpp"

namespace triwizard {

Reading read_maze(std::string_view bytes, const ReadOptions& options) {
  const Decoded decoded = decode_text(bytes);
  if (decoded.problem) return {.problem = *decoded.problem};
  Maze maze{.start = {-1, -1}, .style = Style::Comp142};
  int number = 0;
  for (std::string_view rest = decoded.text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    ++number;
    if (line.find(' ') != std::string_view::npos) maze.style = Style::Cs142;
    if (line.empty() || (number == 1 && line[0] >= '0' && line[0] <= '9')) continue;
    if (maze.rows == 0) maze.cols = static_cast<int>(line.size());
    if (static_cast<int>(line.size()) != maze.cols) {
      return {.problem = {"This row differs in length.", "Make all rows equally long.", number}};
    }
    for (int col = 0; col < maze.cols; ++col) {
      const std::size_t kind = std::string_view(" #C.H").find(line[col]);
      if (kind == std::string_view::npos) {
        return {.problem = {"This is not a maze character.", "Replace it.", number, col + 1}};
      }
      if (line[col] == 'H') maze.start = {maze.rows, col};
      maze.squares.push_back(kind < 3 ? static_cast<Square>(kind) : Square::Floor);
    }
    ++maze.rows;
  }
  if (maze.start.row < 0 || maze.cups().empty()) {
    return {.problem = {"The maze lacks its start or its cup.", "Put an H and a C in it."}};
  }
  maze.style = options.style.value_or(maze.style);
  return {.maze = std::move(maze)};
}

}  // namespace triwizard
