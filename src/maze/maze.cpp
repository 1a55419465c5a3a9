#include "maze/maze.hpp"

#include <cstring>

namespace triwizard {

std::string_view name_of(Style style) {
  return style == Style::Cs142 ? "cs142" : "comp142";
}

std::optional<Style> parse_style(std::string_view name) {
  for (const Style style : {Style::Cs142, Style::Comp142}) {
    if (name == name_of(style)) return style;
  }
  return std::nullopt;
}

Maze Maze::filled(int rows, int cols, Square square) {
  return {rows, cols, std::vector<Square>(static_cast<std::size_t>(rows) * cols, square)};
}

std::vector<Position> Maze::cups() const {
  std::vector<Position> found;
  // Cups are rare, and memchr skips a word at a time.
  for (std::size_t from = 0; from < squares.size();) {
    const auto* cup = static_cast<const Square*>(
        std::memchr(&squares[from], static_cast<int>(Square::Cup), squares.size() - from));
    if (cup == nullptr) break;
    from = cup - squares.data();
    found.push_back(position(static_cast<int>(from++)));
  }
  return found;
}

}  // namespace triwizard
