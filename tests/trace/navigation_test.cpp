// The debugger's commands and the trace's index against a scan of every step.
#include "trace/navigation.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "line_by_line.hpp"
#include "support/recording.hpp"
#include "trace/pseudocode.hpp"

namespace triwizard {
namespace {

// A run, recorded and as snapshots.
struct Tour : support::Recording {
  explicit Tour(const support::Case& given) : Recording(given), steps(run_line_by_line(given)) {}

  // The nearest step past `from` that passes the test.
  [[nodiscard]] std::optional<Step> scan(Step from, Time time,
                                         const std::function<bool(const Snapshot&)>& passes) const {
    const Step end = end_of(time);
    while (from != end) {
      from = time == Time::Forward ? from + 1 : from - 1;
      if (passes(steps[from])) return from;
    }
    return std::nullopt;
  }

  // Where a command stops that passes over everything deeper than `depth`.
  [[nodiscard]] Step stop(Step from, Grain grain, Time time, std::uint32_t depth = ~0U) const {
    return scan(from, time,
                [&](const Snapshot& step) {
                  return step.depth() <= depth && (grain == Grain::Line || step.is_move());
                })
        .value_or(end_of(time));
  }

  [[nodiscard]] Step end_of(Time time) const {
    return time == Time::Forward ? static_cast<Step>(steps.size() - 1) : 0;
  }

  std::vector<Snapshot> steps;
};

bool arrives_on(const Snapshot& step, Position square) {
  return step.action == Action::Arrive && step.stack.back().at == square;
}

// Visits every step of many short runs, and a sample of the steps of some that span several blocks.
void at_many_steps(const std::function<void(const Tour&, const Playback&)>& check) {
  const auto visit = [&](const support::Case& test, Step stride) {
    const Tour tour(test);
    Playback playback(tour.trace);
    for (Step step = 0; step < tour.steps.size() && !testing::Test::HasFailure(); step += stride) {
      playback.seek(step);
      check(tour, playback);
      EXPECT_FALSE(testing::Test::HasFailure()) << "step " << step << " of " << describe(test);
    }
  };
  for (std::uint32_t seed = 0; seed < 48; ++seed) visit(support::random_case(seed, 25, 5), 1);
  visit({support::sealed_room(4), {.max_calls = 700}}, 71);
  visit(
      {support::drawn_maze({"C#...", "H....", "##...", "##..."}), {.order = *parse_order("ESWN")}},
      17);
}

constexpr std::array kTimes{Time::Forward, Time::Backward};
constexpr std::array kGrains{Grain::Line, Grain::Move};

TEST(Navigation, StepsByLineAndByMove) {
  at_many_steps([](const Tour& tour, const Playback& playback) {
    for (const Time time : kTimes) {
      for (const Grain grain : kGrains) {
        Step expected = playback.step();
        for (std::uint32_t count = 1; count <= 3; ++count) {
          expected = tour.stop(expected, grain, time);
          EXPECT_EQ(step_by(playback, grain, time, count), expected);
        }
        EXPECT_EQ(step_by(playback, grain, time, ~0U), tour.end_of(time));
      }
    }
  });
}

TEST(Navigation, StepsOverTheCallsOfTheRunningOne) {
  at_many_steps([](const Tour& tour, const Playback& playback) {
    // Outside any call, a step goes into the first one and does not skip the whole run.
    const std::uint32_t depth = std::max(tour.steps[playback.step()].depth(), 1U);
    for (const Time time : kTimes) {
      for (const Grain grain : kGrains) {
        EXPECT_EQ(step_over(playback, grain, time), tour.stop(playback.step(), grain, time, depth));
      }
    }
  });
}

TEST(Navigation, StepsOutToTheCaller) {
  at_many_steps([](const Tour& tour, const Playback& playback) {
    const std::uint32_t depth = tour.steps[playback.step()].depth();
    for (const Time time : kTimes) {
      EXPECT_EQ(step_out(playback, time),
                depth == 0 ? tour.end_of(time)
                           : tour.stop(playback.step(), Grain::Line, time, depth - 1));
    }
  });
}

TEST(Navigation, StopsAtBreakpointsOnSquaresAndLines) {
  support::Dice dice(5);
  at_many_steps([&](const Tour& tour, const Playback& playback) {
    const Maze& maze = tour.test.maze;
    const std::vector<CodeLine> code = pseudocode(tour.test.options);
    Breakpoints breakpoints;
    if (dice.percent(60))
      breakpoints.actions = code[dice.below(static_cast<std::uint32_t>(code.size()))].actions;
    for (int count = dice.between(0, 2); count > 0; --count) {
      breakpoints.squares.push_back(maze.position(dice.between(0, maze.rows * maze.cols - 1)));
    }
    const auto breaks = [&](const Snapshot& step) {
      return (set_of(step.action) & breakpoints.actions) != 0 ||
             std::any_of(breakpoints.squares.begin(), breakpoints.squares.end(),
                         [&](Position square) { return arrives_on(step, square); });
    };
    const Step from = playback.step();
    for (const Time time : kTimes) {
      const auto hit = tour.scan(from, time, breaks);
      EXPECT_EQ(first_break(tour.trace, breakpoints, from, tour.end_of(time)), hit);
      if (!hit) continue;
      EXPECT_EQ(first_break(tour.trace, breakpoints, from, *hit), hit);
      const Step just_short = time == Time::Forward ? *hit - 1 : *hit + 1;
      EXPECT_EQ(first_break(tour.trace, breakpoints, from, just_short), std::nullopt);
    }
  });
}

TEST(Navigation, GoesToASquaresLatestVisitOrElseItsNext) {
  at_many_steps([](const Tour& tour, const Playback& playback) {
    const Maze& maze = tour.test.maze;
    const Step now = playback.step();
    const Position any = maze.position(static_cast<int>(now % maze.squares.size()));
    for (const Position square : {playback.moment().here, any}) {
      const auto visits = [&](const Snapshot& step) { return arrives_on(step, square); };
      auto expected = tour.scan(now, Time::Backward, visits);
      if (!expected)
        expected = visits(tour.steps[now]) ? now : tour.scan(now, Time::Forward, visits);
      EXPECT_EQ(visit_of(playback, square), expected);
    }
  });
}

// Long enough for several chunks, most of whose blocks are passed over unread.
TEST(Navigation, FindsTheFirstAndLastVisitsInALongRun) {
  const support::Recording run({support::sealed_room(30), {.max_calls = 60'000}});
  const Maze& maze = run.test.maze;
  std::vector<std::optional<Step>> first(maze.squares.size());
  std::vector<std::optional<Step>> last(maze.squares.size());
  for (Cursor cursor = run.trace.after_moves(0); cursor.moves < run.trace.end().moves;) {
    run.trace.advance(cursor);
    if (!run.trace.move(cursor.moves - 1).is_call()) continue;
    const int square = maze.index(cursor.at);
    last[square] = cursor.step;
    if (!first[square]) first[square] = cursor.step;
  }
  const Step end = run.trace.last_step();
  for (int square = 0; square < maze.rows * maze.cols; ++square) {
    const Breakpoints arrival{{maze.position(square)}};
    EXPECT_EQ(first_break(run.trace, arrival, 0, end), first[square]) << square;
    EXPECT_EQ(first_break(run.trace, arrival, end, 0), last[square]) << square;
  }
}

TEST(Navigation, FindsWhenEachFrameArrived) {
  at_many_steps([](const Tour& tour, const Playback& playback) {
    for (std::uint32_t depth = 1; depth <= playback.depth(); ++depth) {
      EXPECT_EQ(arrival_of_frame(tour.trace, playback.cursor(), depth),
                tour.stop(playback.step(), Grain::Line, Time::Backward, depth - 1) + 1);
    }
  });
}

TEST(TraceIndex, FindsTheFirstOfTheDeepestCalls) {
  at_many_steps([](const Tour& tour, const Playback& playback) {
    if (playback.step() > 0) return;
    const auto deepest = std::max_element(
        tour.steps.begin(), tour.steps.end(),
        [](const Snapshot& a, const Snapshot& b) { return a.depth() < b.depth(); });
    EXPECT_EQ(tour.trace.deepest().step, static_cast<Step>(deepest - tour.steps.begin()));
    EXPECT_EQ(tour.trace.max_depth(), deepest->depth());
  });
  const support::Recording deep({support::open_field(20, 21, {0, 0}, {19, 20}), {}});
  EXPECT_EQ(deep.trace.deepest().moves, 420U);
}

TEST(TraceIndex, GivesTheRangeOfDepthsInAnySpan) {
  support::Dice dice(9);
  at_many_steps([&](const Tour& tour, const Playback& playback) {
    const Step to = playback.step() + dice.below(tour.trace.last_step() - playback.step() + 1);
    const auto [least, most] = std::minmax_element(
        tour.steps.begin() + playback.step(), tour.steps.begin() + to + 1,
        [](const Snapshot& a, const Snapshot& b) { return a.depth() < b.depth(); });
    const DepthRange range = tour.trace.depths(playback.cursor(), tour.trace.at_step(to).moves);
    EXPECT_EQ(range.least, least->depth());
    EXPECT_EQ(range.most, most->depth());
  });
}

TEST(TraceIndex, BoundsTheSquaresThatASeekChanges) {
  support::Dice dice(11);
  at_many_steps([&](const Tour& tour, const Playback& playback) {
    const Maze& maze = tour.test.maze;
    Playback other(tour.trace);
    other.seek(dice.below(tour.trace.last_step() + 1));
    const Area area = tour.trace.changed_between(playback.cursor().moves, other.cursor().moves);
    EXPECT_TRUE(maze.contains(area.first) && maze.contains(area.last));
    for (int square = 0; square < maze.rows * maze.cols; ++square) {
      if (playback.trail().marks()[square] == other.trail().marks()[square]) continue;
      Area wider = area;
      wider.include(maze.position(square));
      EXPECT_TRUE(wider.first == area.first && wider.last == area.last) << square;
    }
  });
}

TEST(TraceIndex, ChangesOnlyTwoSquaresInOneMove) {
  const support::Recording run({support::open_field(9, 9, {4, 4}, {8, 8}), {}});
  const Area area = run.trace.changed_between(2, 1);
  EXPECT_EQ(to_text(area.first) + to_text(area.last), "(3, 4)(4, 4)");
}

}  // namespace
}  // namespace triwizard
