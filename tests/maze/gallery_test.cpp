// Each gallery maze shows what its lesson says it does.
#include "maze/gallery.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "floor_plan.hpp"
#include "maze/read.hpp"
#include "maze/write.hpp"
#include "solver/search.hpp"
#include "support/reference.hpp"

namespace triwizard {
namespace {

Maze named(std::string_view name) {
  const GalleryMaze* entry = find_gallery_maze(name);
  const std::optional<Maze> maze = entry != nullptr ? read_maze(entry->text()).maze : std::nullopt;
  if (!maze) throw std::runtime_error("The gallery lacks " + std::string(name));
  return *maze;
}

Outcome run(std::string_view name, Solver solver = Solver::Directional) {
  return solve_maze(named(name), {solver});
}

std::size_t steps(const Outcome& outcome) {
  return outcome.route.value_or("").size();
}

// How many calls had been made each time the search turned back.
std::vector<int> dead_ends(std::string_view name, Solver solver = Solver::Directional) {
  std::vector<int> found;
  int calls = 0;
  bool arrived = false;
  for (const reference::Event& event : reference::solve(named(name), {solver}).events) {
    if (arrived && event.value == "X") found.push_back(calls);
    arrived = !event.value;
    calls += arrived ? 1 : 0;
  }
  return found;
}

TEST(Gallery, HoldsEveryFileInItsEditionsOwnFormat) {
  const std::filesystem::directory_iterator files(TRIWIZARD_ROOT "/mazes");
  EXPECT_EQ(std::distance(begin(files), end(files)), std::ssize(gallery()));
  for (const GalleryMaze& entry : gallery()) {
    const Maze maze = named(entry.name);
    EXPECT_EQ(write_maze(maze, maze.style), entry.text()) << entry.name;
  }
  EXPECT_EQ(find_gallery_maze("no-such-maze"), nullptr);
}

TEST(Gallery, TheGardenBacktracksEarlyAndAFewTimes) {
  const std::vector<int> turns = dead_ends(kWelcomeMaze);
  ASSERT_GE(turns.size(), 3U);
  EXPECT_LE(turns[0], 10);
  EXPECT_TRUE(run(kWelcomeMaze).route);
  EXPECT_LE(run(kWelcomeMaze).calls, 100U);
}

TEST(Gallery, TheSmallestTakeFourCallsWithOneWrongTurn) {
  for (const char* name : {"smallest", "smallest-comp142"}) {
    EXPECT_EQ(run(name).calls, 4U);
    EXPECT_EQ(dead_ends(name).size(), 1U);
  }
  EXPECT_EQ(named("smallest").style, Style::Cs142);
  EXPECT_EQ(named("smallest-comp142").style, Style::Comp142);
}

TEST(Gallery, DeadEndsHasManyAndARoute) {
  EXPECT_GE(dead_ends("dead-ends").size(), 5U);
  EXPECT_TRUE(run("dead-ends").route);
}

TEST(Gallery, NoRouteTriesEverySquare) {
  EXPECT_FALSE(run("no-route").route);
  EXPECT_EQ(run("no-route").calls, support::floor_plan(named("no-route")).reached);
}

TEST(Gallery, InLoopsOnlyABreadcrumbStopsTheSearchGoingRound) {
  std::vector<Position> trail;
  int loops_closed = 0;
  for (const reference::Event& event : reference::solve(named("loops")).events) {
    if (event.value == "X") {
      // A failed call has looked every way. The last two squares are its own and its caller's.
      for (const Direction way : kCompassOrder) {
        const auto older = trail.end() - std::min<std::ptrdiff_t>(2, std::ssize(trail));
        loops_closed += std::find(trail.begin(), older, neighbour(event.at, way)) != older ? 1 : 0;
      }
    }
    event.value ? trail.pop_back() : trail.push_back(event.at);
  }
  EXPECT_GE(loops_closed, 1);
  EXPECT_TRUE(run("loops").route);
}

TEST(Gallery, OnTheOpenFieldTheOrderShapesTheRoute) {
  const Order east_first{Direction::East, Direction::South, Direction::West, Direction::North};
  EXPECT_GT(steps(run("open-field")),
            5 * steps(solve_maze(named("open-field"), {.order = east_first})));
}

TEST(Gallery, TheWrongWayFirstIsNoTroubleToHoming) {
  const Outcome homing = run("wrong-way-first", Solver::Homing);
  EXPECT_EQ(homing.calls, steps(homing) + 1);
  EXPECT_GT(run("wrong-way-first").calls, 20 * homing.calls);
}

TEST(Gallery, TheTrapFoolsHomingAlone) {
  EXPECT_TRUE(dead_ends("homing-trap").empty());
  EXPECT_GT(run("homing-trap", Solver::Homing).calls, 3 * run("homing-trap").calls);
}

TEST(Gallery, TheLongWayRoundIsNotTheShortest) {
  const Outcome shortest = run("long-way-round", Solver::Shortest);
  EXPECT_TRUE(shortest.route);
  EXPECT_GT(steps(run("long-way-round")), 3 * steps(shortest));
}

// Its 31,811,177 calls are counted by tests/deploy/console.test.mjs, in the optimised build.
TEST(Gallery, TheSealedRoomHas36SquaresAndNoRoute) {
  const Outcome outcome = solve_maze(named("sealed-room"), {.keep_marks = true});
  EXPECT_EQ(outcome.calls, 36U);
  EXPECT_FALSE(outcome.route);
}

TEST(Gallery, TheLargeMazeGoesDeep) {
  EXPECT_GT(run("large").max_depth, 4 * run(kWelcomeMaze).max_depth);
  EXPECT_TRUE(run("large").route && run("large").complete);
}

}  // namespace
}  // namespace triwizard
