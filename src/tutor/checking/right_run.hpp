// The real solver's run, and where a printed trace first leaves it.
#pragma once

#include "solver/move.hpp"
#include "tutor/checking/run.hpp"

namespace triwizard::checking {

struct RightRun {
  Outcome outcome;
  Ending ending;
  std::uint64_t moves = 0;
  std::vector<Position> first_arrivals;
  std::vector<int> kept_marks;  // With --keep-marks: every floor square that was entered.
};

RightRun run_right(const Maze& maze, const SolveOptions& options);

struct Parting {
  std::size_t step = 0;      // The printed step at fault; one past the last if they end too soon.
  std::optional<Move> move;  // The right one; none if the right run is over.
  std::vector<Position> stack;  // Before that move.
  std::uint64_t moves = 0;      // Up to and including it.
};

// Nothing if the printed steps are the right ones, as far as the call budget lets that be known.
std::optional<Parting> find_parting(const Maze& maze, const SolveOptions& options,
                                    const Output& output);

}  // namespace triwizard::checking
