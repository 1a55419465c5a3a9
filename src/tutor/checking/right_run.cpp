#include "tutor/checking/right_run.hpp"

#include "solver/search.hpp"

namespace triwizard::checking {

RightRun run_right(const Maze& maze, const SolveOptions& options) {
  RightRun run;
  const bool marks_stay = options.keep_marks && options.solver != Solver::Shortest;
  Search search(maze, options);
  Position at = before_start(maze.start);
  while (!search.finished()) {
    for (const Move move : search.advance()) {
      ++run.moves;
      run.ending.looks += move.looks();
      run.ending.cups += move.kind() == MoveKind::Cup ? 1 : 0;
      run.ending.pruned += move.kind() == MoveKind::Pruned ? 1 : 0;
      run.ending.backtracks += move.backtracks() ? 1 : 0;
      at = neighbour(at, move.heading());
      if (!move.is_call()) continue;
      if (run.first_arrivals.size() < kSampleSteps) run.first_arrivals.push_back(at);
      if (marks_stay && maze.at(at) == Square::Floor) run.kept_marks.push_back(maze.index(at));
    }
  }
  run.outcome = search.outcome();
  run.ending.route = run.outcome.route;
  run.ending.calls = static_cast<std::int64_t>(run.outcome.calls);
  if (run.outcome.route) run.ending.marks = marks_along(maze, *run.outcome.route);
  return run;
}

std::optional<Parting> find_parting(const Maze& maze, const SolveOptions& options,
                                    const Output& output) {
  if (output.steps.empty()) return std::nullopt;
  Follower follower(output);
  Search search(maze, options);
  Parting parting;
  std::vector<Position>& stack = parting.stack;
  const auto follows = [&](Move move) {
    if (move.is_call()) {
      const Position at = stack.empty() ? maze.start : neighbour(stack.back(), move.way());
      if (!follower.arrive(at)) return false;
      stack.push_back(at);
      return true;
    }
    const Position* caller = stack.size() > 1 ? &stack[stack.size() - 2] : nullptr;
    if (move.backtracks() && !follower.backtrack(stack.back(), caller)) return false;
    stack.pop_back();
    return true;
  };
  while (!search.finished() && search.outcome().complete) {
    for (const Move move : search.advance()) {
      ++parting.moves;
      if (follows(move)) continue;
      parting.step = follower.done();
      parting.move = move;
      return parting;
    }
  }
  if (follower.left() == 0 || !search.outcome().complete) return std::nullopt;
  parting.step = follower.done();
  return parting;
}

}  // namespace triwizard::checking
