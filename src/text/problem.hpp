// Errors are values: what is wrong, where, and what to do about it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace triwizard {

// The most text that is read at once: a maze, a program's output or an unpacked link.
constexpr std::size_t kMaxTextBytes = std::size_t{16} << 20;

struct Problem {
  std::string cause;   // A whole sentence.
  std::string remedy;  // A whole sentence.
  int line = 0;        // From 1; 0 when the problem has no one place.
  int column = 0;      // From 1, in characters; 0 when it concerns the whole line.
};

// "maze.txt: line 6, column 5: <cause> <remedy>", less the parts that are absent.
std::string describe(const Problem& problem, std::string_view file = {});

// For text longer than kMaxTextBytes.
Problem text_too_long();

}  // namespace triwizard
