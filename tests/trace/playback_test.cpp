// Every step of playback against the pseudocode run line by line.
#include "trace/playback.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "line_by_line.hpp"
#include "support/recording.hpp"
#include "trace/narration.hpp"
#include "trace/pseudocode.hpp"

namespace triwizard {
namespace {

using support::Recording;

constexpr std::size_t kAllLetters = 1'000;

bool same_frame(const StackFrame& a, const StackFrame& b) {
  return a.depth == b.depth && a.at == b.at && a.ways == b.ways && a.fates == b.fates &&
         a.waiting_on == b.waiting_on;
}

void expect_stack(const Playback& playback, const Snapshot& expected) {
  const auto frames = stack_frames(playback, playback.depth(), playback.depth());
  ASSERT_EQ(frames.size(), expected.depth());
  for (const StackFrame& frame : frames) {
    const StackFrame& held = expected.stack.at(frame.depth - 1);
    ASSERT_TRUE(same_frame(frame, held)) << to_text(frame) << to_text(held);
  }
  if (frames.empty()) return;
  const StackFrame& chosen = expected.stack[playback.step() % expected.depth()];
  EXPECT_TRUE(same_frame(stack_frames(playback, chosen.depth, 1).at(0), chosen));
  EXPECT_EQ(depth_on(playback, chosen.at, expected.depth() - chosen.depth + 1), chosen.depth);
  EXPECT_EQ(depth_on(playback, chosen.at, expected.depth() - chosen.depth), std::nullopt);
  EXPECT_TRUE(playback.moment().here == expected.stack.back().at);
}

void expect_value(const Playback& playback, const Snapshot& expected) {
  if (expected.value.empty()) return;
  if (expected.action == Action::Finish) {
    EXPECT_EQ(returned_value(playback.trace(), *playback.moment().previous, 1, playback.step(),
                             kAllLetters),
              expected.value);
    return;
  }
  std::string status = "keeps " + expected.value;
  if (is_return(expected.action)) status = "returns " + expected.value;
  if (expected.action == Action::Receive) status = "got " + expected.value + " back";
  EXPECT_EQ(frame_status(playback, expected.stack.back(), kAllLetters), status);
}

void expect_state(const Playback& playback, const Snapshot& expected) {
  ASSERT_EQ(playback.moment().action, expected.action);
  EXPECT_EQ(playback.moment().has_breadcrumb, expected.has_breadcrumb);
  EXPECT_EQ(playback.cursor().calls, expected.calls);
  EXPECT_TRUE(std::equal(expected.standings.begin(), expected.standings.end(),
                         playback.trail().marks().begin(),
                         [](Standing held, Mark mark) { return held == standing_of(mark); }));
  const auto best = playback.best_route();
  EXPECT_EQ(best ? std::optional(playback.trace().routes().letters(*best)) : std::nullopt,
            expected.best_route);
  expect_stack(playback, expected);
  expect_value(playback, expected);
}

// Gives the actions that the run took.
ActionSet expect_every_step(const support::Case& test) {
  const Recording run(test);
  const std::vector<Snapshot> steps = run_line_by_line(test);
  EXPECT_EQ(run.trace.last_step() + 1, steps.size());
  Playback playback(run.trace);
  ActionSet taken = 0;
  for (Step step = 0; step < steps.size() && !testing::Test::HasFailure(); ++step) {
    playback.seek(step);
    expect_state(playback, steps[step]);
    EXPECT_EQ(playback.done(), step + 1 == steps.size());
    EXPECT_FALSE(testing::Test::HasFailure()) << "step " << step << " of " << describe(test);
    taken |= set_of(steps[step].action);
  }
  return taken;
}

TEST(Playback, HoldsWhatPlainRecursionHoldsAtEveryLine) {
  ActionSet taken = 0;
  for (std::uint32_t seed = 0; seed < 400 && !HasFailure(); ++seed) {
    taken |= expect_every_step(support::random_case(seed, 40, 6));
  }
  EXPECT_EQ(taken, set_of(Action::Stopped) * 2 - 1);
}

TEST(Playback, FollowsShortestThroughManyImprovements) {
  for (const bool keep_marks : {false, true}) {
    const support::Case test{support::open_field(5, 5, {0, 0}, {1, 4}),
                             {Solver::Shortest, kCompassOrder, keep_marks, 400}};
    EXPECT_GT(Recording(test).trace.routes().count(), 4U);
    expect_every_step(test);
  }
}

TEST(Playback, FindsEveryFrameOfADeepStack) {
  expect_every_step({support::open_field(2, 70, {0, 0}, {0, 69}), {}});
}

TEST(Playback, StopsAtTheEndWhenAskedToGoPastIt) {
  const Recording run({support::smallest_maze(), {}});
  Playback playback(run.trace);
  playback.seek(~Step{0});
  EXPECT_EQ(playback.step(), run.trace.last_step());
  EXPECT_EQ(playback.moment().action, Action::Finish);
}

TEST(Pseudocode, HasALineForEveryActionAndAnActionForEveryLine) {
  constexpr ActionSet kOutsideAnyCall = set_of(Action::Ready, Action::Finish, Action::Stopped);
  for (std::uint32_t variant = 0; variant < 2 * kSolvers.size(); ++variant) {
    const SolveOptions options{kSolvers[variant / 2], kCompassOrder, variant % 2 == 1, 40};
    const std::vector<CodeLine> code = pseudocode(options);
    ActionSet taken = 0;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
      for (const Snapshot& step : run_line_by_line({support::random_case(seed, 0).maze, options})) {
        ASSERT_EQ(line_of(code, step.action).has_value(),
                  (set_of(step.action) & kOutsideAnyCall) == 0);
        taken |= set_of(step.action);
      }
    }
    for (const CodeLine& line : code) EXPECT_NE(line.actions & taken, 0U) << line.text;
  }
}

TEST(Pseudocode, NamesTheWaysInTheChosenOrder) {
  const auto code = pseudocode({.order = *parse_order("ESWN")});
  EXPECT_EQ(code[*line_of(code, Action::Look) - 1].text, "for way in east, south, west, north:");
}

}  // namespace
}  // namespace triwizard
