#include "cli/solve_command.hpp"

#include "cli/report.hpp"
#include "cli/solve_flags.hpp"

namespace triwizard {
namespace {

ExitStatus run_solve(const Arguments& arguments) {
  const SolveOptions options = solve_options(arguments);
  const Maze maze = load_maze(arguments.operand(0), read_options(arguments));
  if (arguments.has("--json")) return conclude(options, print_json(maze, options));
  if (arguments.has("--quiet")) return conclude(options, print_summary(maze, options));
  return conclude(options, print_transcript(maze, options));
}

}  // namespace

Subcommand solve_command() {
  return {"solve",
          {"FILE"},
          "Solve a maze and print the transcript of the search.",
          "FILE is a maze as text, or - for standard input.\n",
          solve_flags_and({{"--quiet", "", "leave out the arrivals and backtracks"},
                           {"--json", "", "print the result as one JSON object instead"}}),
          run_solve};
}

}  // namespace triwizard
