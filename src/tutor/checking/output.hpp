// What a student's output says, once its wording is taken away.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "maze/maze.hpp"
#include "solver/options.hpp"
#include "tutor/check.hpp"
#include "tutor/checking/shapes.hpp"

namespace triwizard::checking {

// A backtrack may name the square it leaves, the square it returns to, or none.
enum class StepKind : std::uint8_t { None, Arrival, BackFrom, BackTo, Back };

// What the lines of one shape report, and which of their numbers begins the square.
struct Meaning {
  StepKind kind = StepKind::None;
  int pair = 0;

  bool operator==(const Meaning&) const = default;
};

struct PrintedStep {
  Position at;
  int line = 0;
  std::uint16_t shape = 0;
  StepKind kind = StepKind::Arrival;
};

// Where a value was printed. Line 0 means that it was not.
struct Place {
  int line = 0;
  std::size_t begin = 0;
  std::size_t size = 0;

  explicit operator bool() const { return line != 0; }
};

struct PrintedNumber : Place {
  std::int64_t value = 0;
};

struct PrintedRoute : Place {
  std::string letters;  // May hold a C or an X.
};

struct PrintedAnswer : Place {
  bool solvable = false;
};

struct Results {
  PrintedRoute route;
  PrintedAnswer answer;
  PrintedNumber length;
  PrintedNumber calls;

  // The earliest of their lines; 0 when there are none.
  [[nodiscard]] int first_line() const;
};

enum class Drawn : std::uint8_t { Bare, Marked, Start, Wrong };

struct Picture {
  std::vector<int> lines;      // One for each row of the maze.
  std::vector<Drawn> squares;  // Bare is a hedge, a cup or floor as the maze has it.
  std::size_t marks = 0;       // Marked squares but the start.
  bool damaged = false;        // Some square is Wrong.
  bool in_passing = false;     // It may be the last step's picture and not a final one.
  char floor = ' ';
  char mark = '.';
  std::size_t offset = 0;  // Column c is drawn at offset + c * stride.
  std::size_t stride = 1;
};

struct Output {
  std::vector<Shape> shapes;
  std::vector<Meaning> meanings;  // By shape.
  std::vector<PrintedStep> steps;
  bool has_backtracks = false;
  bool names_callers =
      false;  // Its backtracks do, so the first call, having none, may not tell its own.
  Results results;
  std::optional<Picture> picture;
  Crash crash = Crash::None;
  int crash_line = 0;
};

// What the right run does. Where an output can be read in several ways, the reading that agrees
// with it is taken, so that a correct program gets the benefit of every doubt.
struct Expected {
  const Maze& maze;
  Solver solver;
  const Outcome& outcome;
  std::vector<Position> first_arrivals;  // At most kSampleSteps.
};

constexpr std::size_t kSampleSteps = 2000;

// Splits lines.text into lines and gives each its role.
Output read_output(UnderstoodLines& lines, const Expected& expected);

constexpr Position transposed(Position at) {
  return {at.col, at.row};
}

inline bool adjacent(Position a, Position b) {
  return std::abs(a.row - b.row) + std::abs(a.col - b.col) == 1;
}

}  // namespace triwizard::checking
