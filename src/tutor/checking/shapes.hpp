// Sorts lines by shape: what is left of a line without its numbers, directions and indentation.
// One print statement makes one shape, so roles are given to shapes, not to lines.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/geometry.hpp"
#include "tutor/check.hpp"

namespace triwizard::checking {

constexpr int kNumbersKept = 7;

enum class Crash : std::uint8_t { None, Unknown, Overflow, Index };

struct Shape {
  int count = 0;
  int first_line = 0;
  int numbers = 0;  // At most kNumbersKept.
  Crash crash = Crash::None;
  bool has_words = false;
  bool has_direction = false;
  bool says_backtrack = false;
  bool says_to = false;
  bool unlike_arrival = false;  // It speaks of a dead end or asks a question.
  bool says_x_y = false;
  bool column_first = false;
};

// A line that is neither empty nor part of a picture.
struct Sentence {
  int line = 0;
  std::uint16_t shape = 0;
  std::array<std::int16_t, kNumbersKept> numbers{};
};

struct Shapes {
  std::vector<Shape> all;  // Shape 0 is for whatever comes after too many different ones.
  std::vector<Sentence> sentences;

  // The square named by the numbers at `pair` and after it.
  [[nodiscard]] Position square(const Sentence& sentence, int pair) const {
    const Position at{sentence.numbers[pair], sentence.numbers[pair + 1]};
    return all[sentence.shape].column_first ? Position{at.col, at.row} : at;
  }

  // The commonest shapes with at least so many numbers, commonest first.
  [[nodiscard]] std::vector<int> commonest(int least_numbers, std::size_t most) const;
};

// Passes over lines that already have a role.
Shapes find_shapes(const UnderstoodLines& lines);

}  // namespace triwizard::checking
