// Instructors keep answer keys by seed, so nothing here may change what a recipe gives: not the
// random numbers, and not the order in which they are drawn.
#include "maze/generate.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "text/numbers.hpp"

namespace triwizard {
namespace {

// SplitMix64, because the standard library's distributions differ between platforms.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  // From 0 to sides - 1.
  int roll(std::size_t sides) {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
    return static_cast<int>(((bits ^ bits >> 31U) >> 32U) * sides >> 32U);
  }

 private:
  std::uint64_t state_;
};

// Digs from room to room, rooms being the squares with two odd coordinates. Mostly it digs on from
// the newest room, which makes winding corridors; now and then from an older one, which makes
// forks.
void dig_corridors(Maze& maze, Dice& dice) {
  constexpr std::size_t kRoomsPerFork = 12;
  std::vector<Position> rooms{{1, 1}};
  maze.set(rooms.back(), Square::Floor);
  while (!rooms.empty()) {
    if (dice.roll(kRoomsPerFork) == 0) std::swap(rooms[dice.roll(rooms.size())], rooms.back());
    Order ways{};
    std::size_t count = 0;
    for (const Direction way : kCompassOrder) {
      const Position room = neighbour(neighbour(rooms.back(), way), way);
      if (maze.contains(room) && maze.at(room) == Square::Hedge) ways[count++] = way;
    }
    if (count == 0) {
      rooms.pop_back();
      continue;
    }
    const Direction way = ways[dice.roll(count)];
    const Position door = neighbour(rooms.back(), way);
    rooms.push_back(neighbour(door, way));
    maze.set(door, Square::Floor);
    maze.set(rooms.back(), Square::Floor);
  }
}

// Every hedge removed from between two rooms of a perfect maze closes one loop.
void open_loops(Maze& maze, Dice& dice) {
  constexpr std::size_t kHedgesPerLoop = 10;
  std::vector<int> hedges;
  for (int row = 1; row < maze.rows - 1; ++row) {
    for (int col = 1 + row % 2; col < maze.cols - 1; col += 2) {
      if (maze.at({row, col}) == Square::Hedge) hedges.push_back(maze.index({row, col}));
    }
  }
  for (std::size_t loops = (hedges.size() - 1) / kHedgesPerLoop + 1; loops > 0; --loops) {
    std::swap(hedges[dice.roll(hedges.size())], hedges.back());
    maze.squares[hedges.back()] = Square::Floor;
    hedges.pop_back();
  }
}

// Rooms and hedges alternate, so sides are odd. An even side repeats one inner line of hedges,
// which lengthens the doors in it and adds no loop.
Maze stretched(Maze odd, int rows, int cols, Dice& dice) {
  if (odd.rows == rows && odd.cols == cols) return odd;
  const auto line_to_repeat = [&](int has, int wants) {
    return has == wants ? wants : 2 + 2 * dice.roll(has / 2 - 1);
  };
  const int repeated_row = line_to_repeat(odd.rows, rows);
  const int repeated_col = line_to_repeat(odd.cols, cols);
  Maze maze = Maze::filled(rows, cols, Square::Hedge);
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      maze.set({row, col},
               odd.at({row > repeated_row ? row - 1 : row, col > repeated_col ? col - 1 : col}));
    }
  }
  return maze;
}

Maze corridors(const Recipe& recipe, Dice& dice) {
  Maze maze = Maze::filled((recipe.rows - 1) | 1, (recipe.cols - 1) | 1, Square::Hedge);
  dig_corridors(maze, dice);
  if (recipe.kind == MazeKind::Loops) open_loops(maze, dice);
  return stretched(std::move(maze), recipe.rows, recipe.cols, dice);
}

bool is_clear(const Maze& maze, Position first, Position last) {
  for (int row = first.row; row <= last.row; ++row) {
    for (int col = first.col; col <= last.col; ++col) {
      if (maze.at({row, col}) != Square::Floor) return false;
    }
  }
  return true;
}

void fill(Maze& maze, Position first, Position last, Square square) {
  for (int row = first.row; row <= last.row; ++row) {
    std::fill_n(&maze.squares[maze.index({row, first.col})], last.col - first.col + 1, square);
  }
}

// No obstacle touches another or the border, so all of the floor stays connected.
Maze field(const Recipe& recipe, Dice& dice) {
  constexpr int kSquaresPerTry = 6;
  constexpr std::array<Position, 8> kShapes{
      {{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 3}, {3, 1}, {1, 4}, {4, 1}}};
  Maze maze = Maze::filled(recipe.rows, recipe.cols, Square::Hedge);
  fill(maze, {1, 1}, {maze.rows - 2, maze.cols - 2}, Square::Floor);
  for (int tries = maze.rows * maze.cols / kSquaresPerTry; tries > 0; --tries) {
    const Position shape = kShapes[dice.roll(kShapes.size())];
    const int height = std::min(shape.row, maze.rows - 4);
    const int width = std::min(shape.col, maze.cols - 4);
    const int row = 2 + dice.roll(maze.rows - 3 - height);
    const int col = 2 + dice.roll(maze.cols - 3 - width);
    if (is_clear(maze, {row - 1, col - 1}, {row + height, col + width})) {
      fill(maze, {row, col}, {row + height - 1, col + width - 1}, Square::Hedge);
    }
  }
  return maze;
}

}  // namespace

std::string_view name_of(MazeKind kind) {
  constexpr std::array<std::string_view, 3> kNames{"perfect", "loops", "open"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::optional<MazeKind> parse_maze_kind(std::string_view name) {
  for (const MazeKind kind : {MazeKind::Perfect, MazeKind::Loops, MazeKind::Open}) {
    if (name == name_of(kind)) return kind;
  }
  return std::nullopt;
}

std::optional<Problem> check_recipe(const Recipe& recipe) {
  if (std::min(recipe.rows, recipe.cols) >= kMinGeneratedSide &&
      std::max(recipe.rows, recipe.cols) <= kMaxMazeSide) {
    return std::nullopt;
  }
  return Problem{"A generated maze has from " + grouped(kMinGeneratedSide) + " to " +
                     grouped(kMaxMazeSide) + " rows and columns, its border included.",
                 "Choose a size within those limits."};
}

Maze generate_maze(const Recipe& recipe) {
  Dice dice(recipe.seed);
  Maze maze = recipe.kind == MazeKind::Open ? field(recipe, dice) : corridors(recipe, dice);
  maze.start = {1, 1};
  maze.set({maze.rows - 2, maze.cols - 2}, Square::Cup);
  return maze;
}

}  // namespace triwizard
