// However a step is reached, everything on show is what stepping forward to it gave.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "line_by_line.hpp"
#include "support/recording.hpp"
#include "support/reference.hpp"
#include "trace/call_tree.hpp"
#include "trace/narration.hpp"
#include "trace/pseudocode.hpp"
#include "trace/transcript_view.hpp"

namespace triwizard {
namespace {

using support::Case;
using support::Recording;

// The trace's own sizes: the tests aim at their edges.
constexpr std::uint32_t kBlockMoves = 256;
constexpr std::uint32_t kChunkMoves = 32'768;

struct Shown {
  std::string marks;
  std::string words;
};

std::string stack_text(const Playback& playback) {
  std::string text;
  for (const std::uint32_t depth : {playback.depth(), playback.depth() / 2}) {
    for (const StackFrame& frame : stack_frames(playback, depth, 3)) {
      text += to_text(frame) + frame_status(playback, frame) + "\n";
    }
  }
  return text;
}

std::string output_text(const Playback& playback) {
  TranscriptView view(playback);
  const std::uint32_t count = view.line_count();
  return std::to_string(count) + " lines to " + view.lines(count - 1, 1, 80).at(0).text + "\n";
}

Shown shown_by(const Playback& playback) {
  const auto marks = playback.trail().marks();
  const auto line = line_of(pseudocode(playback.trace().options()), playback.moment().action);
  std::string words = caption(playback) + "\nline " + std::to_string(line.value_or(99)) + "\n" +
                      stack_text(playback) + output_text(playback);
  for (const TreeNode& node :
       build_call_tree(playback.trace(), playback.cursor().moves, {true, 8}).nodes) {
    words += to_text(node.at) + std::to_string(node.return_step);
  }
  return {{reinterpret_cast<const char*>(marks.data()), marks.size()}, words};
}

using History = std::map<Step, Shown>;

// Goes in hops too short for a keyframe to be used, so this is plain forward play.
History played_forward(const Trace& trace, std::vector<Step> steps) {
  std::sort(steps.begin(), steps.end());
  History history;
  Playback playback(trace);
  for (const Step step : steps) {
    while (playback.step() < step) playback.seek(std::min(step, playback.step() + 2'000));
    history[step] = shown_by(playback);
  }
  return history;
}

void expect_shown(Playback& playback, Step step, const History& history) {
  const Step from = playback.step();
  playback.seek(step);
  const Shown shown = shown_by(playback);
  EXPECT_EQ(shown.words, history.at(step).words) << "from " << from << " to " << step;
  EXPECT_TRUE(shown.marks == history.at(step).marks) << "from " << from << " to " << step;
}

void expect_any_order_agrees(const Trace& trace, const std::vector<Step>& steps, int seeks) {
  const History history = played_forward(trace, steps);
  Playback playback(trace);
  for (auto at = history.rbegin(); at != history.rend() && !testing::Test::HasFailure(); ++at) {
    expect_shown(playback, at->first, history);
  }
  support::Dice dice(trace.last_step());
  for (; seeks > 0 && !testing::Test::HasFailure(); --seeks) {
    expect_shown(playback, steps[dice.below(static_cast<std::uint32_t>(steps.size()))], history);
  }
}

// Both ends, both sides of some blocks' and every half chunk's edge, and a few anywhere.
std::vector<Step> telling_steps(const Trace& trace) {
  std::vector<Step> steps{0, 1, trace.last_step() - 1, trace.last_step()};
  for (std::uint32_t edge = 0; edge < trace.end().moves; edge += kChunkMoves / 2) {
    for (const std::uint32_t moves : {edge + 1, edge, edge + kBlockMoves}) {
      const Step step = trace.after_moves(moves).step;
      steps.insert(steps.end(), {step, std::max(step, 1U) - 1});
    }
  }
  support::Dice dice(7);
  for (int count = 0; count < 30; ++count) steps.push_back(dice.below(trace.last_step()));
  return steps;
}

TEST(TimeTravel, StepsBackThroughEveryStepOfRandomRuns) {
  for (std::uint32_t seed = 0; seed < 80; ++seed) {
    const Recording run(support::random_case(seed, 30, 6));
    std::vector<Step> steps;
    for (Step step = 0; step <= run.trace.last_step(); ++step) steps.push_back(step);
    expect_any_order_agrees(run.trace, steps, 15);
    ASSERT_FALSE(HasFailure()) << describe(run.test);
  }
}

void expect_long_run_agrees(const Case& test, std::uint32_t least_chunks) {
  const Recording run(test);
  ASSERT_GT(run.trace.end().moves, least_chunks * kChunkMoves);
  expect_any_order_agrees(run.trace, telling_steps(run.trace), 100);
}

TEST(TimeTravel, SeeksAcrossKeyframesInARunCutShort) {
  expect_long_run_agrees({support::sealed_room(5), {.max_calls = 52'000}}, 3);
}

TEST(TimeTravel, SeeksAcrossKeyframesWhileShortestImproves) {
  expect_long_run_agrees({support::open_field(41, 41, {0, 0}, {40, 40}),
                          {.solver = Solver::Shortest, .max_calls = 36'000}},
                         2);
}

// In a maze of this size keyframes are two chunks apart.
TEST(TimeTravel, SeeksAcrossKeyframesInADeepRun) {
  expect_long_run_agrees({support::open_field(260, 261, {0, 0}, {259, 260}), {}}, 4);
}

TEST(TimeTravel, LandsOnTheReferenceStackAfterAnyLongSeek) {
  const Recording run({support::sealed_room(5), {.max_calls = 36'000}});
  const reference::Run expected = reference::solve(run.test.maze, run.test.options);
  Playback playback(run.trace);
  support::Dice dice(3);
  std::vector<Position> stack;
  for (std::uint32_t moves = 1; moves <= expected.events.size(); ++moves) {
    const reference::Event& event = expected.events[moves - 1];
    event.value ? stack.pop_back() : stack.push_back(event.at);
    if (moves % 2'048 != 0) continue;
    playback.seek(dice.below(run.trace.last_step()));
    playback.seek(run.trace.after_moves(moves).step);
    ASSERT_EQ(playback.depth(), stack.size());
    for (const StackFrame& frame : stack_frames(playback, playback.depth(), playback.depth())) {
      ASSERT_TRUE(frame.at == stack[frame.depth - 1]) << moves;
    }
  }
}

// Records in slices of 1 to `widest` moves and, after each, looks at the newest step and an old
// one.
void expect_same_while_recording(const Case& test, std::uint32_t widest, std::uint32_t align = 1) {
  const Recording whole(test);
  Playback finished(whole.trace);
  Trace growing(test.maze, test.options);
  Playback playback(growing);
  EXPECT_EQ(shown_by(playback).words, shown_by(finished).words);
  support::Dice dice(widest);
  for (std::uint32_t from = 0; from < whole.trace.end().moves && !testing::Test::HasFailure();) {
    const std::uint32_t to =
        std::min(from + (1 + dice.below(widest)) * align, whole.trace.end().moves);
    std::vector<Move> slice;
    for (; from < to; ++from) slice.push_back(whole.trace.move(from));
    growing.record(slice);
    if (to == whole.trace.end().moves) growing.close(*whole.trace.outcome());
    for (const Step step : {dice.below(growing.last_step()), growing.last_step()}) {
      finished.seek(step);
      expect_shown(playback, step, {{step, shown_by(finished)}});
      EXPECT_EQ(playback.done(), finished.done());
    }
  }
}

TEST(TimeTravel, ShowsTheSameWhileStillRecording) {
  for (std::uint32_t seed = 0; seed < 80; ++seed) {
    const Case test = support::random_case(seed, 60);
    expect_same_while_recording(test, 1 + seed % 7);
    ASSERT_FALSE(HasFailure()) << describe(test);
  }
}

TEST(TimeTravel, ShowsTheSameWhenRecordingPausesAtAChunksEdge) {
  expect_same_while_recording({support::sealed_room(5), {.max_calls = 36'000}}, 1, kChunkMoves / 4);
}

}  // namespace
}  // namespace triwizard
