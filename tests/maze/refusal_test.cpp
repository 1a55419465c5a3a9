// What the reader must not guess at, and the place and cause that it gives.
#include <gtest/gtest.h>

#include <initializer_list>
#include <utility>

#include "readings.hpp"

namespace triwizard {
namespace {

using support::read_as_rows;

// Each text's message must begin as given.
void expect_messages(std::initializer_list<std::pair<std::string, std::string>> cases,
                     const ReadOptions& options = {}) {
  for (const auto& [text, start] : cases) {
    EXPECT_EQ(read_as_rows(text, options).substr(0, start.size()), start) << text.substr(0, 200);
  }
}

std::string repeated(const std::string& piece, int times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

TEST(Refusal, PointsIntoTheOriginalText) {
  const std::string stray = ": It is not clear what ? stands for";
  expect_messages({
      {"H.?C", "line 1, column 3" + stray},
      {"A title\r\n\r\n    H..\r\n\r\n    .?C\r\n", "line 5, column 6" + stray},
      {"\uFEFF█H██\n█\u00A0?C\n", "line 2, column 3" + stray},
      {"maze = [\"H?.\",\n \"..C\"]", "line 1, column 11" + stray},
      {"H, ,#\n\"#\", ?,C\n", "line 2, column 6" + stray},
      {"  H . .\n  # ? C\n", "line 2, column 5" + stray},
      {"##?##\n    #H C#\n    #####\n", "line 1, column 3" + stray},
      {"> H..\n> .?C\n", "line 2, column 4" + stray},
      {"..H\nC..\n.H.\n",
       "line 3, column 2: This is a second start; the first is at line 1, column 3."},
      {"####\n#H #\n#\tC#\n####\n", "line 3, column 2: This row has a tab"},
  });
}

TEST(Refusal, UnevenRows) {
  expect_messages({
      {"H..\n.#\n..C\n", "line 2, column 3: This row has 2 squares, but the maze is 3 wide."},
      {"H..\n.#..\n..C\n", "line 2, column 4: This row has 4 squares"},
      {"####\n#H  #\n#  C#\n#####\n", "line 1, column 5: This row has 4 squares"},
      {"#####\n#H  #\n#  C#\n###", "line 4, column 4: This row has 3 squares"},

      {"11111\n12031\n10001\n111", "line 4, column 4: This row has 3 squares"},
      {"  #####\n#H C#\n  #   #\n  #####\n", "line 2, column 6: This row has 5 squares"},
  });
}

TEST(Refusal, BlanksSqueezedOutOfEveryRow) {
  const std::string rows = "#######\n#H # #\n# # #\n# #C#\n# #\n#######\n";
  EXPECT_FALSE(read_maze(rows).maze) << read_as_rows(rows);
  expect_messages({{"6 7\n" + rows, "line 3, column 7: This row has 6 squares"}});
}

TEST(Refusal, ASizeLineThatDisagrees) {
  expect_messages({
      {"3 3\nH.C\n...\n", "line 1: The size line says 3 rows, but the maze has 2."},
      {"1 3\nH.C\n...\n", "line 1: The size line says 1 row, but the maze has 2."},
      {"\n2 4\nH.C\n...\n", "line 2: The size line says 4 columns, but the maze has 3."},
      {"3 6\n#####\n#H C#\n#####\n", "line 1: The size line says 6 columns, but the maze has 5."},
      {"0 0\nH C\n", "line 1: The size line says 0 rows"},
  });
}

TEST(Refusal, ARowIsNeverDroppedForBeingOdd) {
  expect_messages({
      {"##?##\n#H C#\n#####\n", "line 1, column 3: It is not clear"},
      {"#####\n#H C#\n#   # the way out\n#####\n", "line 3: This line looks like a row"},
      {"H…C\n#####\n", "line 1, column 4: This row has 3 squares"},
      {"#####\n#H C#\n#&nbsp; #\n#   #\n#####\n", "line 3: This line looks like a row"},
      {"##### north wall\n#H C#\n#   #\n#####\n", "line 1: This line looks like a row"},
      {"#######\n#H   C#\n#oops #\n#######\n", "line 3"},
      {"#####\n#H C#\nPage 2 of the handout\n# # #\n#   #\n#####\n",
       "line 3: Other text interrupts"},
      {"#####\n#H C#\n#   #\nPage 2 of the handout\n#####\n", "line 4: Other text interrupts"},
  });
}

TEST(Refusal, AnEmptyLineThatCouldMeanSomething) {
  expect_messages({
      {"H..\n...\n\n..C\n", "line 3: An empty line"},
      {"#####\n#H C#\n#####\n\n#####\n#..C#\n#####\n", "line 4: An empty line"},
      {"#,#,#\n#,H,#\n,,\n#,C,#\n#,#,#\n", "line 3: An empty line"},
  });
}

TEST(Refusal, WhatIsNotASquareGrid) {
  expect_messages({
      {"# # # #\n # H . #\n# . C #\n # # # #\n", "line 2: Every other row is shifted"},
      {" __    __\n/H \\__/  \\\n\\__/  \\__/\n/  \\__/C \\\n\\__/  \\__/\n",
       "line 2, column 1: The walls are slanted"},
      {" _____\n|H|_  |\n|  _|C|\n|_____|\n", "line 1, column 2: An underscore"},
      {"1,1,1\n2,-1,3\n1,1,1\n", "line 2, column 3: This cell holds more"},
      {"[[2,0],[1,3]]", "line 1"},
      {"##### #H # # #C# #####", "line 1: The maze's rows seem to have run together"},
      {"Dear class, the maze is attached.\n", "There is no maze"},
      {" \n\t\n", "The text is empty."},
      {",,\n,,\n", "line 1: The maze's cells are all empty."},
  });
}

TEST(Refusal, AnAmbiguousLegend) {
  for (const char* text : {"#####\n#H**#\n# #C#\n#####\n", "#####\n#H -#\n#  C#\n#####\n", "S.E.G",
                           "#####\n#P .#\n#####\n"}) {
    const Reading reading = read_maze(text);
    EXPECT_TRUE(reading.draft && !reading.maze) << text;
  }
}

TEST(Refusal, EndsThatCannotBe) {
  expect_messages(
      {{"H#C", "line 1, column 2: The start (0, 1) is on a hedge."},
       {"HC.", "line 1, column 2: The start (0, 1) is on the cup."},
       {"H\nC", "The start (0, 1) is outside the maze. Choose a square from (0, 0) to (1, 0)."}},
      {.start = Position{0, 1}});
  expect_messages({{"H#C", "line 1, column 2: The cup (0, 1) is on a hedge."}},
                  {.cup = Position{0, 1}});
  expect_messages({{"..#", "The maze has no start and no cup."}});
}

TEST(Refusal, PastTheLimits) {
  const std::string rows = ": The maze has more rows than the limit of 2,048.";
  const std::string cols = ": The maze has more columns than the limit of 2,048.";
  EXPECT_TRUE(read_maze("HC" + repeated(".", 2046)).maze);
  EXPECT_TRUE(read_maze("H\nC\n" + repeated(".\n", 2046)).maze);
  EXPECT_TRUE(read_maze("H\n\nC\n\n" + repeated(".\n\n", 2046)).maze);
  expect_messages({{"HC" + repeated(".", 2047), "line 1" + cols},
                   {"HC" + repeated(".", 100'000), "line 1" + cols},
                   {"H\nC\n" + repeated(".\n", 2047), "line 2049" + rows},
                   {"H\nC\n" + repeated(".\n", 100'000), "line 2049" + rows},
                   {"2049 3\nH C\n", "line 1" + rows},
                   {"4000000000 4000000000\n", "line 1" + rows},
                   {"1 99999999999999999999999\nH C\n", "line 1" + cols}});
}

}  // namespace
}  // namespace triwizard
