// The options that say how to read a maze and how to search it, shared by solve and check.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "maze/read.hpp"
#include "solver/options.hpp"

namespace triwizard {

// Those options, followed by the command's own.
std::vector<Flag> solve_flags_and(std::initializer_list<Flag> own);

SolveOptions solve_options(const Arguments& arguments);
ReadOptions read_options(const Arguments& arguments);
std::optional<Style> style_option(const Arguments& arguments);

// Reads a file, or standard input for "-", and prints the reader's note on standard error.
Maze load_maze(const std::string& path, const ReadOptions& options);

}  // namespace triwizard
