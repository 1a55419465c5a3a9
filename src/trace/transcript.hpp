// What the instructor's program prints, byte for byte, in the maze's style: the picture, a line for
// each move that the edition reports, and the closing.
#pragma once

#include <span>
#include <string>

#include "maze/maze.hpp"
#include "solver/move.hpp"
#include "solver/options.hpp"

namespace triwizard {

constexpr bool reports_backtracks(Style style) {
  return style == Style::Cs142;
}

constexpr bool is_reported(Style style, Move move) {
  return move.is_call() || (reports_backtracks(style) && move.backtracks());
}

// Appends the lines for these moves. `patronus` is where the first of them sets out from
// (before_start, for a whole run) and is left where the last one ends.
void append_move_lines(std::string& out, Style style, std::span<const Move> moves,
                       Position& patronus);

// The result, the call count and the last picture.
std::string transcript_closing(const Maze& maze, Solver solver, const Outcome& outcome);

}  // namespace triwizard
