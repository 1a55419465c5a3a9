#include "maze/geometry.hpp"

#include <limits>

#include "text/numbers.hpp"

namespace triwizard {

std::string name_of(Direction way) {
  constexpr std::array<const char*, 4> kNames{"north", "south", "east", "west"};
  return kNames[index_of(way)];
}

std::string to_text(Position position) {
  return "(" + std::to_string(position.row) + ", " + std::to_string(position.col) + ")";
}

std::string to_argument(Position position) {
  return std::to_string(position.row) + ',' + std::to_string(position.col);
}

std::string to_text(const Order& order) {
  std::string letters;
  for (const Direction way : order) letters += letter_of(way);
  return letters;
}

std::optional<Order> parse_order(std::string_view text) {
  Order order{};
  if (text.size() != order.size()) return std::nullopt;
  unsigned seen = 0;
  for (std::size_t at = 0; at < order.size(); ++at) {
    const std::size_t found = std::string_view("NSEWnsew").find(text[at]);
    if (found == std::string_view::npos) return std::nullopt;
    order[at] = static_cast<Direction>(found % 4);
    seen |= 1U << (found % 4);
  }
  if (seen != 0b1111) return std::nullopt;
  return order;
}

std::optional<Position> parse_position(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  std::string_view second = text.substr(comma + 1);
  if (second.starts_with(' ')) second.remove_prefix(1);
  const auto row = parse_number(text.substr(0, comma));
  const auto col = parse_number(second);
  constexpr std::uint64_t kLargest = std::numeric_limits<int>::max();
  if (!row || !col || *row > kLargest || *col > kLargest) return std::nullopt;
  return Position{static_cast<int>(*row), static_cast<int>(*col)};
}

}  // namespace triwizard
