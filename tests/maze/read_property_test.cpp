// Seeded properties: what is written reads back, however it was saved on the way.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <vector>

#include "maze/generate.hpp"
#include "readings.hpp"
#include "support/mazes.hpp"

namespace triwizard {
namespace {

using support::Dice;
using support::read_as_rows;

void expect_identity(Maze maze) {
  for (const Style style : {Style::Cs142, Style::Comp142}) {
    maze.style = style;
    const std::string text = write_maze(maze, style);
    const Reading reading = read_maze(text);
    ASSERT_TRUE(reading.maze == maze) << text << read_as_rows(text);
    if (maze.cups().size() == 1) {
      ASSERT_EQ(reading.note, "") << text;
    }
  }
}

TEST(WriteThenRead, IsTheIdentityOnEveryTinyMaze) {
  for (const auto& [rows, cols] :
       {std::pair(1, 2), {2, 1}, {1, 3}, {3, 1}, {2, 2}, {1, 5}, {2, 3}, {3, 2}}) {
    Maze maze = Maze::filled(rows, cols, Square::Floor);
    int fillings = 1;
    for (int square = 0; square < rows * cols; ++square) fillings *= 3;
    for (int filling = 0; filling < fillings; ++filling) {
      int digits = filling;
      for (Square& square : maze.squares)
        square = static_cast<Square>(std::exchange(digits, digits / 3) % 3);
      for (int start = 0; start < rows * cols && !maze.cups().empty(); ++start) {
        maze.start = maze.position(start);
        if (maze.at(maze.start) == Square::Floor) ASSERT_NO_FATAL_FAILURE(expect_identity(maze));
      }
    }
  }
}

TEST(WriteThenRead, IsTheIdentityOnRandomMazes) {
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    Dice dice(seed);
    Maze maze = support::random_maze(dice, 12);
    // Fields with few hedges or none have the rows and margins that are all blanks.
    const int cleared = std::array{0, 80, 100}[seed % 3];
    for (Square& square : maze.squares) {
      if (square == Square::Hedge && dice.percent(cleared)) square = Square::Floor;
    }
    ASSERT_NO_FATAL_FAILURE(expect_identity(maze));
  }
}

TEST(WriteThenRead, IsTheIdentityOnMazesThatLookLikeOtherFormats) {
  expect_identity(support::drawn_maze({"# # # #", " # H # ", "# C # #"}));
  expect_identity(support::drawn_maze({"# # #", "H   C", "# # #"}));
  expect_identity(support::drawn_maze({"   ###", "   H C", "      "}));
}

template <typename Choices>
auto pick(Dice& dice, const Choices& choices) {
  return choices[dice.below(static_cast<std::uint32_t>(choices.size()))];
}

// Hedge, floor, start, cup.
using Characters = std::array<std::string, 4>;

struct Dress {
  std::string before;
  std::string between;
  std::string after;
};

std::string dressed_row(const Maze& maze, int row, const Characters& characters,
                        const Dress& dress) {
  std::string text = dress.before;
  for (Position at{row, 0}; at.col < maze.cols; ++at.col) {
    const std::size_t role =
        at == maze.start ? 2 : std::array{1, 0, 3}[static_cast<int>(maze.at(at))];
    text += (at.col > 0 ? dress.between : "") + characters[role];
  }
  return text + dress.after;
}

// The maze with a random legend, size line, wrapping, spacing, surroundings and line end.
std::string variation(const Maze& maze, Dice& dice) {
  const Characters characters = pick(dice, std::vector<Characters>{{"#", " ", "H", "C"},
                                                                   {"#", ".", "h", "c"},
                                                                   {"#", "\u00A0", "S", "E"},
                                                                   {"X", "O", "S", "F"},
                                                                   {"*", " ", "A", "B"},
                                                                   {"1", "0", "2", "3"},
                                                                   {"%", " ", "P", "."},
                                                                   {"█", " ", "S", "G"},
                                                                   {"@", "-", "R", "C"},
                                                                   {"+", " ", "^", "E"}});
  const Dress dress = pick(dice, std::vector<Dress>{{},
                                                    {},
                                                    {"    ", "", ""},
                                                    {"\t", "", ""},
                                                    {"  \"", "", "\","},
                                                    {"", ",", ""},
                                                    {"", ";", ""},
                                                    {"", "\t", ""},
                                                    {"", " ", ""},
                                                    {"[", ", ", "],"},
                                                    {"{'", "','", "'},"},
                                                    {"> ", "", ""}});
  const std::string end = pick(dice, std::array{"\n", "\r\n", "\r"});
  const std::string row_end = dice.percent(20) ? end + end : end;
  const std::string rows = std::to_string(maze.rows);
  const std::string cols = std::to_string(maze.cols);
  std::string text = pick(dice, std::array{"", "\uFEFF"});
  text += pick(dice, std::array<std::string, 4>{"", end, "Maze for lab 3" + end, "```" + end});
  text += pick(dice, std::array<std::string, 4>{"", rows + " " + cols + row_end,
                                                rows + "x" + cols + end, cols + " " + rows + end});
  for (int row = 0; row < maze.rows; ++row) {
    text += dressed_row(maze, row, characters, dress) + std::string(dice.percent(20) ? 2 : 0, ' ') +
            row_end;
  }
  return text + pick(dice, std::array{"", "```", "Hand this in by Friday."});
}

Maze walled_maze(Dice& dice) {
  return generate_maze({static_cast<MazeKind>(dice.below(3)), dice.between(5, 12),
                        dice.between(5, 12), dice.below(1000)});
}

TEST(Variations, AllReadTheSame) {
  for (std::uint32_t seed = 0; seed < 2000; ++seed) {
    Dice dice(seed);
    const Maze maze = walled_maze(dice);
    const std::string text = variation(maze, dice);
    ASSERT_EQ(read_as_rows(text), read_as_rows(write_maze(maze, Style::Cs142))) << text;
  }
}

TEST(Damage, ALostOrAddedCharacterIsRefusedOnItsLine) {
  for (std::uint32_t seed = 0; seed < 2000; ++seed) {
    Dice dice(seed);
    const Maze maze = walled_maze(dice);
    const Position at{dice.between(0, maze.rows - 1), dice.between(1, maze.cols - 2)};
    std::string text = write_picture(maze, dice.percent(50) ? Style::Cs142 : Style::Comp142);
    const std::size_t offset = picture_offset(maze, at);
    text.replace(
        offset, 1,
        pick(dice, std::array<std::string, 4>{"", "?", "\t", text.substr(offset, 1) + "#"}));
    const bool sized = dice.percent(50);
    if (sized) text = std::to_string(maze.rows) + " " + std::to_string(maze.cols) + "\n" + text;
    const Reading reading = read_maze(text);
    ASSERT_FALSE(reading.maze) << text;
    ASSERT_EQ(reading.problem.line, at.row + (sized ? 2 : 1)) << text << describe(reading.problem);
  }
}

}  // namespace
}  // namespace triwizard
