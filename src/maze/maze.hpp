// The grid that every solver searches.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "maze/geometry.hpp"

namespace triwizard {

constexpr int kMaxMazeSide = 2048;

// The maze shader relies on these values.
enum class Square : std::uint8_t { Floor, Hedge, Cup };

// The edition of the assignment, which decides the file format and the transcript's wording.
enum class Style : std::uint8_t { Cs142, Comp142 };

std::string_view name_of(Style style);
std::optional<Style> parse_style(std::string_view name);

// A maze from the reader, the generator or a link has at least one cup, and its start is floor.
struct Maze {
  int rows = 0;
  int cols = 0;
  std::vector<Square> squares;  // Row by row.
  Position start;
  Style style = Style::Cs142;

  static Maze filled(int rows, int cols, Square square);

  [[nodiscard]] bool contains(Position at) const {
    return at.row >= 0 && at.col >= 0 && at.row < rows && at.col < cols;
  }
  [[nodiscard]] int index(Position at) const { return at.row * cols + at.col; }
  [[nodiscard]] Position position(int index) const { return {index / cols, index % cols}; }

  // Outside the grid is hedge.
  [[nodiscard]] Square at(Position where) const {
    return contains(where) ? squares[index(where)] : Square::Hedge;
  }
  void set(Position where, Square square) { squares[index(where)] = square; }

  // In reading order. Scans the whole grid.
  [[nodiscard]] std::vector<Position> cups() const;

  bool operator==(const Maze&) const = default;
};

}  // namespace triwizard
