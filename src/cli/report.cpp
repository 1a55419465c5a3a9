#include "cli/report.hpp"

#include <thread>

#include "cli/io.hpp"
#include "maze/write.hpp"
#include "solver/search.hpp"
#include "text/json.hpp"
#include "trace/transcript.hpp"

namespace triwizard {

Outcome print_transcript(const Maze& maze, const SolveOptions& options,
                         std::chrono::milliseconds pause) {
  print(write_picture(maze, maze.style));
  Search search(maze, options);
  Position patronus = before_start(maze.start);
  std::string lines;
  while (!search.finished()) {
    const std::span<const Move> moves = search.advance();
    const std::size_t at_once = pause.count() > 0 ? 1 : moves.size();
    for (std::size_t at = 0; at < moves.size(); at += at_once) {
      lines.clear();
      append_move_lines(lines, maze.style, moves.subspan(at, at_once), patronus);
      print(lines);
      if (!lines.empty()) std::this_thread::sleep_for(pause);
    }
  }
  print(transcript_closing(maze, options.solver, search.outcome()));
  return search.outcome();
}

Outcome print_summary(const Maze& maze, const SolveOptions& options) {
  print(write_picture(maze, maze.style));
  Outcome outcome = solve_maze(maze, options);
  print(transcript_closing(maze, options.solver, outcome));
  return outcome;
}

Outcome print_json(const Maze& maze, const SolveOptions& options) {
  Outcome outcome = solve_maze(maze, options);
  JsonObject json;
  json.add("solvable", outcome.route.has_value())
      .add("path", outcome.route)
      .add("steps", outcome.route ? outcome.route->size() : 0)
      .add("calls", outcome.calls)
      .add("max_depth", outcome.max_depth)
      .add("complete", outcome.complete)
      .add("rows", maze.rows)
      .add("cols", maze.cols);
  print(json.text() + "\n");
  return outcome;
}

ExitStatus conclude(const SolveOptions& options, const Outcome& outcome) {
  if (outcome.complete) return ExitStatus::Done;
  const std::string offer =
      options.keep_marks ? "" : "--keep-marks gives the same answer without those repeats. ";
  print_message(explain_budget(options, outcome) + "\n" + offer +
                "--max-calls 0 lifts the limit, however long the search then takes.");
  return ExitStatus::BudgetMet;
}

}  // namespace triwizard
