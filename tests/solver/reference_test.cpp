// The solver against plain recursion, and plain recursion against figures known beforehand.
#include "support/reference.hpp"

#include <gtest/gtest.h>

#include "maze/write.hpp"
#include "solver/search.hpp"
#include "support/mazes.hpp"
#include "trace/transcript.hpp"

namespace triwizard {
namespace {

using support::Case;

struct Solved {
  Outcome outcome;
  std::vector<Move> moves;
};

Solved solved(const Case& test) {
  Search search(test.maze, test.options);
  std::vector<Move> moves;
  while (!search.finished()) {
    for (const Move move : search.advance()) moves.push_back(move);
  }
  return {search.outcome(), moves};
}

std::string transcript_of(const Case& test, const Solved& run) {
  std::string text = write_picture(test.maze, test.maze.style);
  Position patronus = before_start(test.maze.start);
  append_move_lines(text, test.maze.style, run.moves, patronus);
  if (run.outcome.complete) text += transcript_closing(test.maze, test.options.solver, run.outcome);
  return text;
}

void expect_same_moves(const Case& test, const Solved& run, const reference::Run& expected) {
  ASSERT_EQ(run.moves.size(), expected.events.size());
  Position at = before_start(test.maze.start);
  for (std::size_t index = 0; index < run.moves.size(); ++index) {
    const Move move = run.moves[index];
    const reference::Event& event = expected.events[index];
    const Position to = neighbour(at, move.heading());
    ASSERT_TRUE(event.at == (move.is_call() ? to : at) && move.is_call() == !event.value &&
                move.fails() == (event.value == "X") &&
                (move.kind() == MoveKind::Cup) == (event.value == "C"))
        << "move " << index;
    at = to;
  }
}

void expect_same_run(const Case& test, const reference::Run& expected) {
  const Solved run = solved(test);
  expect_same_moves(test, run, expected);
  EXPECT_EQ(run.outcome.calls, expected.calls);
  EXPECT_EQ(run.outcome.max_depth, expected.max_depth);
  EXPECT_EQ(run.outcome.complete, expected.complete);
  if (expected.complete) EXPECT_EQ(run.outcome.route, expected.route);
  EXPECT_EQ(transcript_of(test, run), expected.transcript);
}

bool enters_a_square_twice(const Maze& maze, const reference::Run& run) {
  std::vector<int> entries(maze.squares.size());
  return std::any_of(run.events.begin(), run.events.end(), [&](const reference::Event& event) {
    return !event.value && ++entries[maze.index(event.at)] > 1;
  });
}

TEST(Reference, PrintsTheSmallestExampleInBothStyles) {
  EXPECT_EQ(reference::solve(support::smallest_maze(Style::Comp142)).transcript,
            ".#\n.C\nH#\n"
            "Harry is at 2 0\nHarry is at 1 0\nHarry is at 0 0\nHarry is at 1 1\n"
            "The solution is NE and has 2 steps.\nThere were 4 total calls.\n"
            ".#\noC\nH#\n");
  EXPECT_EQ(reference::solve(support::drawn_maze({"H.#C"})).transcript,
            "H #C\n"
            "Patronus has arrived at 0 0\nPatronus has arrived at 0 1\n"
            "Patronus is backtracking from 0 1\nPatronus is backtracking from 0 0\n"
            "The solution is  and has 0 steps.\nThere were 2 total calls.\n"
            "  #C\n");
}

TEST(Reference, BlowsUpInASealedRoom) {
  EXPECT_EQ(reference::solve(support::sealed_room(4)).calls, 2'111U);
}

TEST(Solver, MatchesTheReferenceOnRandomMazes) {
  int without_route = 0;
  int cut_short = 0;
  int with_reentry = 0;
  int with_several_cups = 0;
  for (std::uint32_t seed = 0; seed < 4'000; ++seed) {
    const Case test = support::random_case(seed, 300, 8);
    const reference::Run expected = reference::solve(test.maze, test.options);
    expect_same_run(test, expected);
    ASSERT_FALSE(HasFailure()) << describe(test);
    without_route += static_cast<int>(expected.complete && !expected.route);
    cut_short += static_cast<int>(!expected.complete);
    with_reentry += static_cast<int>(enters_a_square_twice(test.maze, expected));
    with_several_cups += static_cast<int>(test.maze.cups().size() > 1);
  }
  // Agreement means little unless the mazes hold the hard cases.
  EXPECT_GT(without_route, 300);
  EXPECT_GT(cut_short, 20);
  EXPECT_GT(with_reentry, 300);
  EXPECT_GT(with_several_cups, 300);
}

TEST(Solver, MatchesTheReferenceOverManyBatchesOfMoves) {
  for (const Solver solver : kSolvers) {
    const Case test{support::sealed_room(5), {.solver = solver, .max_calls = 7'000}};
    expect_same_run(test, reference::solve(test.maze, test.options));
    ASSERT_FALSE(HasFailure()) << describe(test);
  }
}

}  // namespace
}  // namespace triwizard
