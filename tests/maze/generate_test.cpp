#include "maze/generate.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <set>

#include "floor_plan.hpp"
#include "maze/write.hpp"

namespace triwizard {
namespace {

constexpr std::uint64_t kLastSeed = std::numeric_limits<std::uint64_t>::max();
constexpr std::array kKinds{MazeKind::Perfect, MazeKind::Loops, MazeKind::Open};

std::string picture(const Recipe& recipe) {
  return write_picture(generate_maze(recipe), Style::Comp142);
}

// FNV-1a
std::uint64_t fingerprint(const Recipe& recipe) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const unsigned char byte : picture(recipe)) hash = (hash ^ byte) * 0x100000001B3;
  return hash;
}

// Instructors keep answer keys by seed. If one of the next two tests fails, mend the generator:
// the expected values never change.
TEST(Generate, GivesTheseMazesForGood) {
  EXPECT_EQ(picture({MazeKind::Perfect, 7, 12, 1}),
            "############\n"
            "#H..#.#.##.#\n"
            "###.#.#.##.#\n"
            "#...#......#\n"
            "#.#####.##.#\n"
            "#.......##C#\n"
            "############\n");
  EXPECT_EQ(picture({MazeKind::Loops, 7, 12, 1}),
            "############\n"
            "#H..##.#.#.#\n"
            "###.##.#.#.#\n"
            "#...##.....#\n"
            "#.####.#.#.#\n"
            "#........#C#\n"
            "############\n");
  EXPECT_EQ(picture({MazeKind::Open, 7, 12, 1}),
            "############\n"
            "#H.........#\n"
            "#.#.#......#\n"
            "#.#.#......#\n"
            "#.#.#..###.#\n"
            "#.........C#\n"
            "############\n");
}

TEST(Generate, GivesTheseFingerprintsForGood) {
  EXPECT_EQ(fingerprint({MazeKind::Perfect, 15, 21, 1}), 0xD9B3E67E26221E84U);
  EXPECT_EQ(fingerprint({MazeKind::Perfect, 30, 40, 0}), 0xBECC065BCEC277B2U);
  EXPECT_EQ(fingerprint({MazeKind::Perfect, 201, 100, kLastSeed}), 0x06B4B94ED3244777U);
  EXPECT_EQ(fingerprint({MazeKind::Loops, 15, 21, 1}), 0x0A469841BC3093F8U);
  EXPECT_EQ(fingerprint({MazeKind::Loops, 30, 40, 0}), 0x01B5A3142870A488U);
  EXPECT_EQ(fingerprint({MazeKind::Loops, 201, 100, kLastSeed}), 0xA9D6D8FF247456A3U);
  EXPECT_EQ(fingerprint({MazeKind::Open, 15, 21, 1}), 0x8399BF91E51CF29AU);
  EXPECT_EQ(fingerprint({MazeKind::Open, 30, 40, 0}), 0x0C4719E9EBDCE5A0U);
  EXPECT_EQ(fingerprint({MazeKind::Open, 201, 100, kLastSeed}), 0xE0DB69089B1554D6U);
}

bool has_full_border(const Maze& maze) {
  for (int index = 0; index < maze.rows * maze.cols; ++index) {
    const Position at = maze.position(index);
    const bool on_edge = at.row % (maze.rows - 1) == 0 || at.col % (maze.cols - 1) == 0;
    if (on_edge && maze.at(at) != Square::Hedge) return false;
  }
  return true;
}

void expect_sound(const Recipe& recipe) {
  const Maze maze = generate_maze(recipe);
  SCOPED_TRACE(write_picture(maze, Style::Comp142));
  EXPECT_EQ(std::pair(maze.rows, maze.cols), std::pair(recipe.rows, recipe.cols));
  EXPECT_TRUE(has_full_border(maze));
  EXPECT_EQ(maze.at(maze.start), Square::Floor);
  EXPECT_EQ(maze.cups().size(), 1U);
  const support::FloorPlan plan = support::floor_plan(maze);
  EXPECT_EQ(plan.reached, plan.squares) << "every square, and so the cup, can be reached";
  EXPECT_EQ(plan.loops == 0, recipe.kind == MazeKind::Perfect);
}

TEST(Generate, AlwaysHasARouteAndHasLoopsUnlessPerfect) {
  for (const MazeKind kind : kKinds) {
    for (int rows = kMinGeneratedSide; rows < 17; ++rows) {
      for (int cols = kMinGeneratedSide; cols < 17; ++cols) {
        for (const int seed : {0, rows * cols})
          expect_sound({kind, rows, cols, static_cast<std::uint64_t>(seed)});
      }
    }
    expect_sound({kind, kMinGeneratedSide, kMaxMazeSide, 1});
    expect_sound({kind, kMaxMazeSide, kMinGeneratedSide, 1});
  }
}

TEST(Generate, GivesEachStudentADifferentMaze) {
  for (const MazeKind kind : kKinds) {
    std::set<std::string> pictures;
    for (std::uint64_t seed = 1; seed <= 100; ++seed)
      pictures.insert(picture({.kind = kind, .seed = seed}));
    EXPECT_EQ(pictures.size(), 100U);
  }
}

TEST(Generate, RefusesSizesOutsideItsLimits) {
  EXPECT_FALSE(check_recipe({.rows = 5, .cols = 2048}));
  EXPECT_TRUE(check_recipe({.rows = 4}));
  EXPECT_TRUE(check_recipe({.cols = 2049}));
  EXPECT_TRUE(check_recipe({.cols = -1}));
}

}  // namespace
}  // namespace triwizard
