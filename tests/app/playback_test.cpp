#include "app/harness.hpp"
#include "support/reference.hpp"

namespace triwizard::support {
namespace {

TEST(AppPlayback, RestsOnTheWelcomeMaze) {
  Visit visit;
  EXPECT_EQ(visit.app.maze(), read_maze(find_gallery_maze(kWelcomeMaze)->text()).maze);
  EXPECT_EQ(visit.app.trace().outcome()->route, reference::solve(visit.app.maze()).route);
  EXPECT_EQ(visit.step(), 0U);
  EXPECT_FALSE(visit.app.notice);
  EXPECT_TRUE(visit.host.storage.empty());
}

TEST(AppPlayback, TakesOneStepOfItsGrainForEachPause) {
  for (const std::string grain : {"line", "move"}) {
    for (const auto& [pause, frames] : {std::pair{"125", 8}, {"250", 16}, {"1000", 64}}) {
      Visit visit;
      const auto place = [&] {
        return grain == "line" ? visit.step() : visit.app.playback().cursor().moves;
      };
      const auto pass = [&, each = frames](int pauses) {
        for (int frame = 0; frame < pauses * each; ++frame) visit.app.update(1.0 / 64);
      };
      visit.run("play-grain", grain);
      visit.run("pause-time", pause);
      visit.run("play");
      pass(9);
      EXPECT_EQ(place(), 10U) << grain << pause;  // The first comes at once.
      visit.run("play-back");
      pass(3);
      EXPECT_EQ(place(), 6U);
      visit.run("pause");
      pass(3);
      EXPECT_EQ(place(), 6U);
      EXPECT_FALSE(visit.app.busy());
    }
  }
}

TEST(AppPlayback, StopsAtEitherEndAndPlaysAgainFromTheStart) {
  for (const std::string grain : {"line", "move"}) {
    Visit visit("#pause=0&play-grain=" + grain);
    visit.run("toggle-play");
    visit.settle();
    EXPECT_TRUE(visit.app.playback().done());
    visit.run("play-back");
    visit.settle();
    EXPECT_EQ(visit.step(), 0U);
    visit.run("end");
    visit.run("play");
    EXPECT_EQ(visit.step(), 0U);
    visit.run("toggle-play");
    EXPECT_FALSE(visit.app.player.playing);
  }
}

TEST(AppPlayback, PlaysALongRunInThreeSecondsWithNoPause) {
  Visit visit("#pause=0&play-grain=line");
  visit.open({sealed_room(5), {.max_calls = 20'000}});
  visit.settle();
  visit.run("play");
  int frames = 0;
  for (; visit.app.player.playing && frames < 1000; ++frames) visit.app.update(kFrame);
  EXPECT_NEAR(frames, 180, 2);
}

TEST(AppPlayback, DoesNotLeapAfterAStallOrAClockThatRunsBackwards) {
  Visit visit("#play-grain=line&autoplay");
  visit.app.update(3600);
  EXPECT_EQ(visit.step(), 2U);
  visit.app.update(-3600);
  EXPECT_EQ(visit.step(), 2U);
}

TEST(AppPlayback, ReadsAndStepsThePause) {
  Visit visit;
  for (const char* bad : {"", "-1", "60001", "1.2345", ".5", "1e3", "1.2.3", "fast"}) {
    EXPECT_TRUE(has(visit.refused("pause-time", bad), "from 0 to 60000")) << bad;
  }
  EXPECT_EQ(to_text(visit.app.player.pause), "250");
  visit.run("pause-time", "0.05");
  EXPECT_EQ(visit.app.player.pause.microseconds, 50U);
  EXPECT_EQ(to_text(visit.app.player.pause), "0.05");
  for (int press = 0; press < 2; ++press) visit.run("faster");
  EXPECT_EQ(to_text(visit.app.player.pause), "0");
  for (int press = 0; press < 20; ++press) visit.run("slower");
  EXPECT_EQ(to_text(visit.app.player.pause), "2000");
}

TEST(AppBreakpoints, StopEveryKindOfTravelInBothDirections) {
  const Position square{1, 3};  // Two calls below the start's second way.
  for (const char* command : {"play", "out", "next-break"}) {
    Visit visit("#pause=0&step=1&breaks=1,3");
    visit.run(command);
    visit.settle();
    EXPECT_EQ(visit.here(), square) << command;
    EXPECT_EQ(visit.app.playback().moment().action, Action::Arrive);
  }
  for (const char* command : {"play-back", "over-back", "previous-break"}) {
    Visit visit("#pause=0&grain=move&breaks=1,3&step=99999");
    visit.run("back");
    visit.run(command);
    visit.settle();
    EXPECT_EQ(visit.here(), square) << command;
  }
  Visit visit("#grain=move&step=1&breaks=3,1");
  visit.run("over");
  EXPECT_EQ(visit.here(), (Position{3, 1}));
  visit.run("out");
  visit.run("break-square", "4,1");
  visit.run("out-back");
  EXPECT_EQ(visit.here(), (Position{4, 1}));
}

TEST(AppBreakpoints, StopPlayOnALineOnceForEachTimeItRuns) {
  Visit visit("#maze=dead-ends&pause=0&lines=3");
  std::uint64_t drops = 0;
  for (; drops < 1000; ++drops) {
    visit.run("play");
    visit.settle();
    if (visit.app.playback().done()) break;
    ASSERT_EQ(visit.app.playback().moment().action, Action::Drop);
  }
  EXPECT_EQ(drops, reference::solve(visit.app.maze()).calls - 1);
}

TEST(AppBreakpoints, OutlastABadListButNotTheirMazeOrCode) {
  Visit visit("#breaks=1,2;1,2;1,3&lines=2,2");
  visit.refused("break-squares", "1,1;99,99");
  visit.refused("break-lines", "1,99");
  visit.run("break-square", "0,0");
  EXPECT_TRUE(has(visit.notice(), "hedge"));
  visit.run("order", "WENS");
  EXPECT_EQ(visit.app.player.break_squares, (std::vector<Position>{{1, 2}, {1, 3}}));
  EXPECT_EQ(visit.app.player.break_lines, 2U);
  visit.run("stroke", "1,2");
  visit.run("break-square", "1,2");  // Now a hedge, but its breakpoint can still be removed.
  visit.run("solver", "shortest");
  EXPECT_EQ(visit.app.player.break_squares.size(), 1U);
  EXPECT_EQ(visit.app.player.break_lines, 0U);
  visit.run("gallery", "loops");
  EXPECT_FALSE(visit.app.player.has_breaks());
}

TEST(AppJumps, LeadToTheCupTheDeepestCallAFrameAndASquare) {
  Visit visit;
  const reference::Run run = reference::solve(visit.app.maze());
  visit.run("next-backtrack");
  EXPECT_EQ(visit.app.playback().moment().action, Action::ReturnFail);
  visit.run("deepest");
  EXPECT_EQ(visit.app.playback().depth(), run.max_depth);
  visit.run("cup");
  EXPECT_EQ(visit.here(), visit.app.maze().cups()[0]);
  visit.run("next-backtrack");
  EXPECT_TRUE(has(visit.notice(), "No call backtracks"));
  visit.run("frame", "2");
  EXPECT_EQ(visit.here(), reference::towards(visit.app.maze().start, run.route->front()));
  visit.refused("frame", "3");
  visit.run("visit", "1,1");
  EXPECT_EQ(visit.step(), 1U);
  visit.run("gallery", "no-route");
  visit.run("cup");
  EXPECT_TRUE(has(visit.notice(), "reaches the cup"));
  visit.run("visit", "3,9");
  EXPECT_EQ(visit.notice(), "No call in this run enters (3, 9).");
  visit.settle();
  EXPECT_FALSE(visit.app.notice);
}

TEST(AppJumps, GoRoundEachBetterRouteOfShortest) {
  Visit visit("#maze=long-way-round&solver=shortest");
  std::vector<std::uint32_t> depths;
  for (int press = 0; press < 3; ++press) {
    visit.run("cup");
    depths.push_back(visit.app.playback().depth());
  }
  EXPECT_GT(depths[0], depths[1]);
  EXPECT_EQ(depths[0], depths[2]);
}

TEST(AppRecording, GoesASliceAtATimeWhilePlaybackStarts) {
  Visit visit;
  visit.run("gallery", "sealed-room");
  const std::uint32_t calls = visit.app.trace().end().calls;
  visit.run("play");
  visit.app.update(kFrame);
  EXPECT_EQ(visit.step(), 1U);
  EXPECT_GT(visit.app.trace().end().calls, calls);
  EXPECT_LT(visit.app.trace().end().calls, 10'000U);
  EXPECT_TRUE(has(progress_summary(*visit.app.run), "Recording"));
  visit.run("seek", "200000");
  EXPECT_EQ(visit.step(), 200'000U);
  visit.run("end");
  visit.app.update(kFrame);
  EXPECT_EQ(visit.step(), visit.app.trace().last_step());
}

TEST(AppRecording, CanBeCancelledPlayedAndBegunAgain) {
  Visit visit("#pause=0");
  visit.run("gallery", "sealed-room");
  visit.run("cancel");
  const Notice notice = *visit.app.notice;
  EXPECT_TRUE(has(notice.text, "Stopped after"));
  visit.run("play");
  visit.settle();
  EXPECT_EQ(visit.step(), visit.app.trace().last_step());
  EXPECT_FALSE(visit.app.playback().done());
  visit.run(notice.command, notice.argument);
  EXPECT_TRUE(visit.app.run->recording());
}

TEST(AppRecording, GivesTheExactRouteAtTheBudgetAndOffersToKeepMarks) {
  const Maze maze = drawn_maze({"C.H#", "##.#", "....", "....", "....", "...."});
  const reference::Run whole = reference::solve(maze);
  Visit visit;
  visit.open({maze, {.max_calls = 100}});
  visit.settle();
  EXPECT_EQ(visit.app.trace().outcome()->route, whole.route);
  EXPECT_TRUE(has(visit.notice(), "Route found: 2 steps, more than 100 calls."));
  EXPECT_TRUE(has(visit.notice(), "picks its breadcrumb up"));
  visit.run(visit.app.notice->command, visit.app.notice->argument);
  EXPECT_TRUE(visit.app.trace().outcome()->complete);
  EXPECT_EQ(visit.app.trace().outcome()->route, whole.route);
  EXPECT_FALSE(visit.app.notice);
}

TEST(AppCompare, AgreesWithPlainRecursionAndWatchesOneSolver) {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    Case test = random_case(seed, kCallBudget, 5);
    Visit visit("#panel=compare&heat");
    visit.open(test);
    visit.settle();
    for (const Solver solver : kSolvers) {
      test.options.solver = solver;
      const reference::Run run = reference::solve(test.maze, test.options);
      const Outcome& outcome = visit.app.comparison->outcomes().at(static_cast<unsigned>(solver));
      EXPECT_EQ(std::tie(outcome.route, outcome.calls, outcome.max_depth),
                std::tie(run.route, run.calls, run.max_depth));
    }
    visit.run("watch", "homing");
    EXPECT_EQ(visit.app.options().solver, Solver::Homing);
    EXPECT_EQ(visit.app.player.playing, Time::Forward);
    EXPECT_TRUE(visit.app.comparison);
    visit.run("marks", test.options.keep_marks ? "pick-up" : "keep");
    EXPECT_FALSE(visit.app.comparison);
  }
}

}  // namespace
}  // namespace triwizard::support
