// Positions and directions. Rows and columns count from 0 at the top left.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace triwizard {

struct Position {
  int row = 0;
  int col = 0;

  bool operator==(const Position&) const = default;
};

// Opposites differ in the lowest bit. The maze shader relies on these values.
enum class Direction : std::uint8_t { North, South, East, West };

using Order = std::array<Direction, 4>;
constexpr Order kCompassOrder{Direction::North, Direction::South, Direction::East, Direction::West};

constexpr unsigned index_of(Direction way) {
  return static_cast<unsigned>(way);
}

constexpr Direction opposite(Direction way) {
  return static_cast<Direction>(index_of(way) ^ 1U);
}

constexpr char letter_of(Direction way) {
  return "NSEW"[index_of(way)];
}

// The letter must be one of N, S, E and W.
constexpr Direction direction_of(char letter) {
  return static_cast<Direction>(std::string_view("NSEW").find(letter));
}

// How far each direction moves in a row-major array of this width.
constexpr std::array<int, 4> strides_for(int width) {
  return {-width, width, 1, -1};
}

constexpr Position neighbour(Position from, Direction way) {
  constexpr std::array<Position, 4> kOffsets{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
  return {from.row + kOffsets[index_of(way)].row, from.col + kOffsets[index_of(way)].col};
}

std::string name_of(Direction way);                             // "north"
std::string to_text(Position position);                         // "(3, 1)"
std::string to_argument(Position position);                     // "3,1"
std::string to_text(const Order& order);                        // "NSEW"
std::optional<Order> parse_order(std::string_view text);        // "eswn" or "ESWN"
std::optional<Position> parse_position(std::string_view text);  // "3,1"

}  // namespace triwizard
