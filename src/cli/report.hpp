// Runs a search and prints it as it goes, keeping none of it.
#pragma once

#include <chrono>

#include "cli/command.hpp"
#include "maze/maze.hpp"
#include "solver/options.hpp"

namespace triwizard {

// `pause` follows each arrival and backtrack.
Outcome print_transcript(const Maze& maze, const SolveOptions& options,
                         std::chrono::milliseconds pause = {});

// The transcript without its arrivals and backtracks.
Outcome print_summary(const Maze& maze, const SolveOptions& options);

Outcome print_json(const Maze& maze, const SolveOptions& options);

// The run's exit status. If it met the budget, says why on standard error and what to try.
ExitStatus conclude(const SolveOptions& options, const Outcome& outcome);

}  // namespace triwizard
