// Mazes for tests, made without the reader. A seed gives the same case on every platform.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "maze/maze.hpp"
#include "maze/write.hpp"
#include "solver/options.hpp"

namespace triwizard::support {

// The standard's distributions differ between libraries; its engines do not.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed * 2'654'435'761U + 1) { engine_.discard(2); }

  std::uint32_t below(std::uint32_t limit) { return static_cast<std::uint32_t>(engine_() % limit); }
  int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }
  bool percent(int chance) { return between(0, 99) < chance; }

 private:
  std::minstd_rand engine_;
};

// # is hedge, H the start, C a cup and anything else floor.
inline Maze drawn_maze(const std::vector<std::string>& rows, Style style = Style::Cs142) {
  Maze maze =
      Maze::filled(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()), Square::Floor);
  maze.style = style;
  for (Position at; at.row < maze.rows; ++at.row) {
    for (at.col = 0; at.col < maze.cols; ++at.col) {
      const char character = rows[at.row][at.col];
      if (character == '#') maze.set(at, Square::Hedge);
      if (character == 'C') maze.set(at, Square::Cup);
      if (character == 'H') maze.start = at;
    }
  }
  return maze;
}

// Four calls, one dead end and the route "NE".
inline Maze smallest_maze(Style style = Style::Cs142) {
  return drawn_maze({".#", ".C", "H#"}, style);
}

inline Maze open_field(int rows, int cols, Position start, Position cup) {
  Maze maze = Maze::filled(rows, cols, Square::Floor);
  maze.start = start;
  maze.set(cup, Square::Cup);
  return maze;
}

// An open room with the start in its corner and the cup behind its east wall.
inline Maze sealed_room(int side) {
  Maze maze = open_field(side, side + 2, {0, 0}, {0, side + 1});
  for (int row = 0; row < side; ++row) maze.set({row, side}, Square::Hedge);
  return maze;
}

// Scattered hedges and no border, in either style: most have loops, a third have several cups and
// about a quarter have no route.
inline Maze random_maze(Dice& dice, int longest_side = 7) {
  const int rows = dice.between(1, longest_side);
  const int cols = dice.between(rows == 1 ? 2 : 1, longest_side);
  const int hedges = dice.between(10, 45);
  const auto anywhere = [&] {
    return Position{dice.between(0, rows - 1), dice.between(0, cols - 1)};
  };
  Maze maze = Maze::filled(rows, cols, Square::Floor);
  for (Square& square : maze.squares) {
    if (dice.percent(hedges)) square = Square::Hedge;
  }
  maze.style = dice.percent(50) ? Style::Cs142 : Style::Comp142;
  maze.start = anywhere();
  maze.set(maze.start, Square::Floor);
  for (int cups = dice.percent(33) ? dice.between(2, 4) : 1; cups > 0;) {
    const Position cup = anywhere();
    if (cup == maze.start) continue;
    maze.set(cup, Square::Cup);
    --cups;
  }
  return maze;
}

inline Order random_order(Dice& dice) {
  Order order = kCompassOrder;
  for (std::uint32_t last = 3; last > 0; --last)
    std::swap(order[last], order[dice.below(last + 1)]);
  return order;
}

struct Case {
  Maze maze;
  SolveOptions options;
};

// Any solver, order and marking. The budget keeps the rare exponential run short.
inline Case random_case(std::uint32_t seed, std::uint64_t max_calls, int longest_side = 7) {
  Dice dice(seed);
  return {random_maze(dice, longest_side),
          {kSolvers[seed % kSolvers.size()], random_order(dice), dice.percent(35), max_calls}};
}

// For a failure's message: enough to run the case again by hand.
inline std::string describe(const Case& test) {
  return "--solver " + std::string(name_of(test.options.solver)) + " --order " +
         to_text(test.options.order) + (test.options.keep_marks ? " --keep-marks" : "") +
         " --max-calls " + std::to_string(test.options.max_calls) + " --style " +
         std::string(name_of(test.maze.style)) + "\n" + write_picture(test.maze, Style::Comp142);
}

}  // namespace triwizard::support
