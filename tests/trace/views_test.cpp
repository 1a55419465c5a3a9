// The heat map, the transcript view and the list of routes against the reference's run.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/recording.hpp"
#include "support/reference.hpp"
#include "text/strings.hpp"
#include "trace/heat_map.hpp"
#include "trace/transcript_view.hpp"

namespace triwizard {
namespace {

using support::Recording;

TEST(HeatMap, CountsTheEntriesUpToAnyMove) {
  support::Dice dice(2);
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    const Recording run(support::random_case(seed, 200));
    const Maze& maze = run.test.maze;
    const auto events = reference::solve(maze, run.test.options).events;
    HeatMap heat(run.trace);
    std::uint32_t hottest = 1;
    for (int seek = 0; seek < 6; ++seek) {
      const std::uint32_t moves = dice.below(run.trace.end().moves + 1);
      while (heat.moves() != moves) heat.approach(moves, 1 + dice.below(50));
      std::vector<std::uint32_t> counts(maze.squares.size());
      for (std::uint32_t at = 0; at < moves; ++at) {
        if (!events[at].value) hottest = std::max(hottest, ++counts[maze.index(events[at].at)]);
      }
      ASSERT_TRUE(std::ranges::equal(heat.counts(), counts)) << describe(run.test);
      ASSERT_EQ(heat.hottest(), hottest) << describe(run.test);
    }
  }
}

TEST(HeatMap, GoesNoFurtherAtOnceThanItIsAllowed) {
  const Recording run({support::sealed_room(4), {}});
  HeatMap heat(run.trace);
  heat.approach(1'000, 30);
  EXPECT_EQ(heat.moves(), 30U);
  heat.approach(0, 10);
  EXPECT_EQ(heat.moves(), 20U);
}

void expect_line_appears_at_its_step(const Trace& trace, const OutputLine& line,
                                     std::uint32_t index) {
  Playback playback(trace);
  playback.seek(line.step);
  EXPECT_GT(TranscriptView(playback).line_count(), index);
  if (line.step == 0) return;
  playback.seek(line.step - 1);
  EXPECT_LE(TranscriptView(playback).line_count(), index);
  if (!line.square) return;
  EXPECT_TRUE(line.text.ends_with(
      join({" ", std::to_string(line.square->row), " ", std::to_string(line.square->col)})));
}

void expect_view_of(const Playback& playback, const std::string& transcript, support::Dice& dice) {
  const std::vector<std::string_view> lines = split(transcript, '\n');
  TranscriptView view(playback);
  const std::string so_far = view.text(false, ~0U).value_or("");
  EXPECT_TRUE(transcript.starts_with(so_far));
  EXPECT_EQ(so_far == transcript, playback.done());
  ASSERT_EQ(view.line_count(), split(so_far, '\n').size());

  const std::uint32_t first = dice.below(view.line_count() + 1);
  const std::vector<OutputLine> window = view.lines(first, 6, 100);
  ASSERT_EQ(window.size(), std::min(6U, view.line_count() - first));
  for (std::uint32_t at = 0; at < window.size(); ++at) {
    EXPECT_EQ(window[at].text, lines[first + at]);
  }
  if (!window.empty()) expect_line_appears_at_its_step(playback.trace(), window[0], first);
}

TEST(TranscriptView, ShowsAnyWindowOfTheReferenceTranscriptSoFar) {
  support::Dice dice(4);
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    const Recording run(seed < 148 ? support::random_case(seed, 200)
                                   : support::Case{support::sealed_room(3 + seed % 2), {}});
    const reference::Run expected = reference::solve(run.test.maze, run.test.options);
    if (!expected.complete) continue;
    Playback playback(run.trace);
    EXPECT_EQ(TranscriptView(playback).text(true, ~0U), expected.transcript);
    const Step last = run.trace.last_step();
    for (const Step step : {Step{0}, dice.below(last), dice.below(last), last}) {
      playback.seek(step);
      expect_view_of(playback, expected.transcript, dice);
    }
    ASSERT_FALSE(HasFailure()) << describe(run.test);
  }
}

// This edition prints no backtracks, so several moves in a row share one count of lines.
TEST(TranscriptView, FindsTheMoveThatPrintsEachLine) {
  Maze maze = support::sealed_room(4);
  maze.style = Style::Comp142;
  const Recording run({maze, {}});
  const auto events = reference::solve(maze).events;
  std::uint32_t lines = 0;
  for (std::uint32_t at = 0; at < events.size(); ++at) {
    if (!events[at].value) ASSERT_EQ(run.trace.after_lines(++lines).moves, at + 1);
  }
}

TEST(TranscriptView, ClosesARunCutShortWithItsExactRoute) {
  const Recording run({support::smallest_maze(Style::Comp142), {.max_calls = 2}});
  Playback playback(run.trace);
  playback.seek(run.trace.last_step());
  EXPECT_EQ(TranscriptView(playback).text(false, 100),
            ".#\n.C\nH#\nHarry is at 2 0\nHarry is at 1 0\n"
            "The solution is NE and has 2 steps.\nThe search was stopped after 2 calls.\n"
            ".#\noC\nH#\n");
}

TEST(TranscriptView, KeepsToItsLimits) {
  const Recording run({support::drawn_maze({"H....C"}, Style::Comp142), {}});
  Playback playback(run.trace);
  playback.seek(run.trace.last_step());
  TranscriptView view(playback);
  std::string cut;
  for (const OutputLine& line : view.lines(0, ~0U, 3)) cut += line.text + "|";
  EXPECT_EQ(cut, "H..|Har|Har|Har|Har|Har|Har|The|The|Hoo|");
  EXPECT_TRUE(view.lines(1'000, 5, 80).empty());
  EXPECT_EQ(view.text(true, 5), std::nullopt);
}

TEST(Routes, GiveBackAnyPartOfAnyRoute) {
  support::Dice dice(6);
  Routes routes;
  std::vector<std::string> whole;
  for (std::uint32_t find = 0; find < 300; ++find) {
    const std::string before = whole.empty() ? "" : whole.back();
    const int size = static_cast<int>(before.size());
    const auto kept = static_cast<std::uint32_t>(
        dice.between(dice.percent(95) ? std::max(size - 4, 0) : 0, size));
    std::string letters;
    for (int count = dice.between(1, 6); count > 0; --count) letters += "NSEW"[dice.below(4)];
    routes.add(10 * (find + 1), kept, letters);
    whole.push_back(before.substr(0, kept) + letters);
  }
  EXPECT_EQ(routes.best_at(9), std::nullopt);
  for (std::uint32_t find = 0; find < whole.size(); ++find) {
    const std::uint32_t from = dice.below(routes.length_of(find) + 1);
    EXPECT_EQ(routes.letters(find), whole[find]);
    EXPECT_EQ(routes.letters(find, from, 5), whole[find].substr(from, 5));
    EXPECT_EQ(routes.best_at(10 * (find + 1) + find % 10), find);
  }
}

}  // namespace
}  // namespace triwizard
