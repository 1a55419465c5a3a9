// The kinds of text that the reader takes, and what it says about them.
#include "maze/read.hpp"

#include <gtest/gtest.h>

#include <initializer_list>
#include <utility>

#include "readings.hpp"

namespace triwizard {
namespace {

using support::read_as_rows;

constexpr const char* kText = "#####\n#H  #\n# #C#\n#####\n";
constexpr const char* kRows = "#####/#H..#/#.#C#/#####";

void expect_rows(std::initializer_list<std::pair<std::string, std::string>> cases) {
  for (const auto& [text, rows] : cases) EXPECT_EQ(read_as_rows(text), rows) << text;
}

void expect_the_maze(std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) EXPECT_EQ(read_as_rows(text), kRows) << text;
}

TEST(Read, TakesEverySpellingOfTheSize) {
  for (const std::string size :
       {"4 5", "4x5", "4 X 5", "4 × 5", "4,5", "4\t5", "(4, 5)", "4 by 5", "Size: 4x5", "4\n5",
        "4,5,,,", "rows=4 cols=5", "4 rows, 5 columns", "height 4\nwidth 5", "width 5\nheight 4",
        " 4  5 "}) {
    const Reading reading = read_maze(size + "\n#####\n#H..#\n#.#C#\n#####\n");
    ASSERT_TRUE(reading.maze) << size << describe(reading.problem);
    EXPECT_EQ(reading.note, "") << size;
    EXPECT_EQ(reading.maze->style, Style::Cs142) << size;
    EXPECT_FALSE(read_maze(size + "\n#####\n#H.C#\n#####\n").maze) << size;
  }
}

TEST(Read, PassesOverWhatStandsAroundTheMaze) {
  for (const std::string other :
       {"Maze 1", "MAZE", "# Maze 1", "Test", "2024-12-25", "v2", "迷宫", "Лабиринт", "---",
        "=========", "=======\nLab 4\n=======", "```", "EES",
        "H is Harry, C the cup and # a hedge.", "1)", "42", "$ cat maze.txt", "// maze.txt"}) {
    expect_the_maze({other + "\n" + kText, other + "\n\n" + kText, kText + other,
                     kText + ("\n" + other), other + "\n4 5\n" + kText + other});
  }
}

TEST(Read, TakesTheFirstOfSeveralMazesAndSaysSo) {
  const std::string other = "#######\n#C   H#\n#######\n";
  for (const std::string& text :
       {kText + ("Next maze\n" + other), "4 5\n" + (kText + ("3 7\n" + other)),
        "4 5\n" + (kText + ("\n" + other))}) {
    EXPECT_EQ(read_as_rows(text), kRows) << text;
    EXPECT_NE(read_maze(text).note, "") << text;
  }
}

TEST(Read, TakesRowsFromSourceCode) {
  expect_the_maze({
      "String[] maze = {\n  \"#####\",\n  \"#H  #\",\n  \"# #C#\",\n  \"#####\"\n};\n",
      "maze = ['#####',\n        '#H  #',\n        '# #C#',\n        '#####']\n",
      "\"#####\\n\" +\n\"#H  #\\n\" +\n\"# #C#\\n\" +\n\"#####\\n\";\n",
      "maze = \"\"\"#####\n#H  #\n# #C#\n#####\"\"\"\n",
      "maze = \"\"\"\n#####\n#H  #\n# #C#\n#####\n\"\"\"\n",
      "m[0] = \"#####\";\nm[1] = \"#H  #\";\nm[2] = \"# #C#\";\nm[3] = \"#####\";\n",
      "int[][] maze = {{1,1,1,1,1},\n {1,2,0,0,1},\n {1,0,1,3,1},\n {1,1,1,1,1}};\n",
      "[[1 1 1 1 1]\n [1 2 0 0 1]\n [1 0 1 3 1]\n [1 1 1 1 1]]\n",
      "// #####\n// #H  #\n// # #C#\n// #####\n",
      "> #####\n> #H  #\n> # #C#\n> #####\n",
      "\t#####\n\t#H  #\n\t# #C#\t\n\t#####\n",
      "`#####`\n`#H  #`\n`# #C#`\n`#####`\n",
  });
  expect_rows({{"{\n{'#','H',' '},\n{' ','#','C'}\n}", "#H./.#C"}});
}

TEST(Read, TakesCells) {
  expect_the_maze({
      "# # # # #\n# H     #\n#   # C #\n# # # # #\n",
      "1  1  1  1  1\n1  2  0  0  1\n1  0  1  3  1\n1  1  1  1  1\n",
      "1, 1, 1, 1, 1,\n1, 2, 0, 0, 1,\n1, 0, 1, 3, 1,\n1, 1, 1, 1, 1\n",
      "\"#\",\"#\",\"#\",\"#\",\"#\"\n\"#\",\"H\",,\"\",\"#\"\n\"#\",,#,C,#\n#,#,#,#,#\n",
      "Week 3,,,,,,\n,,,,,,\n,#,#,#,#,#,\n,#,H,,,#,\n,#,,#,C,#,\n,#,#,#,#,#,\n,,,,,,\n",
      "sep=;\n#;#;#;#;#\n#;H;;;#\n#;;#;C;#\n#;#;#;#;#\n",
      "\t#\t#\t#\t#\t#\n\t#\tH\t\t\t#\n\t#\t\t#\tC\t#\n\t#\t#\t#\t#\t#\n",
  });
  expect_rows({{"H\t\t\n\t\t\n\t#\tC\n", "H../.../.#C"},
               {",,\nH,,#\n,,\n,C,\n", ".../H.#/.../.C."},
               {"2 0\n1 0\n1 3\n", "H./#./#C"},
               {"2001\n1101\n3001\n", "H..#/##.#/C..#"},
               {"1 1\n2 3\n", "##/HC"},
               {"2 3\n201\n003\n", "H.#/..C"},
               {"H . . C", "H..C"}});
}

TEST(Read, TakesOtherLegends) {
  expect_the_maze({
      "XXXXX\nXSOOX\nXOXFX\nXXXXX\n",
      "xxxxx\nxsoox\nxoxex\nxxxxx\n",
      "*****\n*^  *\n* *E*\n*****\n",
      "+++++\n+S  +\n+ +G+\n+++++\n",
      "11111\n1S001\n101E1\n11111\n",
      "@@@@@\n@H..T\nT.TC@\n@@@@@\n",
      "#####\n#H__#\n#_#C#\n#####\n",
      "┌───┐\n│S  │\n│ ╷E│\n└─┴─┘\n",
      "⬛⬛⬛⬛⬛\n⬛H⬜⬜⬛\n⬛⬜⬛C⬛\n⬛⬛⬛⬛⬛\n",
      "%%%%%\n%H..%\n%.%C%\n%%%%%\n",
  });
}

TEST(Read, KeepsTheBlanksOfOpenBorders) {
  expect_rows({{"H #\n  #\n  C\n", "H.#/..#/..C"},
               {"  H  \n #   \n   C \n", "..H../.#.../...C."},
               {"    \nH # \n    \n  C \n", "..../H.#./..../..C."},
               {"#####\nH   #\n#    \n#C###\n", "#####/H...#/#..../#C###"},
               {"2 4\n H C\n # #\n", ".H.C/.#.#"},
               {"  3 3\n   H \n   # \n   C \n", ".H./.#./.C."}});
}

TEST(Read, RestoresBlanksThatAnEditorTrimmed) {
  expect_rows({{"#####\n#H  #\n#  C\n#####\n", "#####/#H..#/#..C./#####"},
               {"H #\n #\n   C\n", "H.#./.#../...C"},
               {"3 4\nH #\n\n  C\n", "H.#./..../..C."}});
  EXPECT_EQ(read_maze("H #\n #\n   C\n").note, "Filled the ends of short rows with floor.");
}

TEST(Read, LinesUpAFirstRowThatLostItsIndentation) {
  expect_the_maze({"#####\n    #H  #\n    # #C#\n    #####\n"});
}

TEST(Read, SkipsAnEmptyLineInsideAWalledMaze) {
  expect_the_maze({"#####\n\n#H  #\n# #C#\n#####\n", "4 5\n#####\n#H  #\n \n# #C#\n#####\n"});
}

TEST(Read, StyleFollowsTheFile) {
  const auto style_of = [](std::string_view text, std::optional<Style> given = {}) {
    return read_maze(text, {.style = given}).maze.value_or(Maze{}).style;
  };
  EXPECT_EQ(style_of("H.C"), Style::Comp142);
  EXPECT_EQ(style_of("  H.C  \n"), Style::Comp142);
  EXPECT_EQ(style_of("H . C\n"), Style::Comp142);
  EXPECT_EQ(style_of("HC"), Style::Comp142);
  EXPECT_EQ(style_of("H C"), Style::Cs142);
  EXPECT_EQ(style_of("1 3\nH.C"), Style::Cs142);
  EXPECT_EQ(style_of("H C", Style::Comp142), Style::Comp142);
}

TEST(Read, SaysWhatItAssumedInOneLine) {
  EXPECT_EQ(read_maze(kText).note, "");
  EXPECT_EQ(read_maze("S.E").note, "Read S as the start and E as the cup.");
  EXPECT_EQ(read_maze("H. .C").note, "Read '.' and blanks as floor.");
  EXPECT_EQ(read_maze("A title\n3 1\nAXB\n").note,
            "Read the size line as columns first, then rows; took line 3 as the maze; read X as "
            "hedge, A as the start and B as the cup.");
}

TEST(Read, TakesTheUsersEnds) {
  EXPECT_EQ(read_as_rows("H..C.C", {.start = Position{0, 1}}), ".H.C.C");
  EXPECT_EQ(read_as_rows("H..C.C", {.cup = Position{0, 1}}), "HC....");
  EXPECT_EQ(read_as_rows("H..C", {.start = Position{0, 3}, .cup = Position{0, 0}}), "C..H");
  EXPECT_EQ(read_as_rows("H.H.C", {.start = Position{0, 2}}), "..H.C");
  EXPECT_EQ(read_as_rows("m.#n", {.start = Position{0, 0}, .cup = Position{0, 3}}), "H.#C");
}

TEST(Read, TakesTheUsersHedgesAsTheWholeList) {
  EXPECT_EQ(read_as_rows("2110\n0013\n", {.walls = "0"}), "H..#/##.C");
  EXPECT_EQ(read_as_rows("H§~ C", {.walls = "~§"}), "H##.C");
  EXPECT_EQ(read_maze("HQ#C", {.walls = "Q"}).note, "Read # as floor.");
}

TEST(Read, OffersADraftThatTheUserCanFinish) {
  constexpr std::string_view kUnknown = "QQQQQ\nQm~~Q\nQ~QnQ\nQQQQQ\n";
  const Draft draft = read_maze(kUnknown).draft.value_or(Draft{});
  ASSERT_EQ(std::pair(draft.rows, draft.cols), std::pair(4, 5));
  std::string shown;
  for (const std::uint8_t index : draft.symbol_at) shown += draft.symbols.at(index).text;
  EXPECT_EQ(shown, "QQQQQQm~~QQ~QnQQQQQQ");
  EXPECT_EQ(draft.symbols[0].text + draft.symbols[1].text, "Q~");
  EXPECT_EQ(draft.start, (Position{1, 1}));
  EXPECT_EQ(read_as_rows(kUnknown, {.legend = draft.symbols}), kRows);
  EXPECT_EQ(read_as_rows(kUnknown,
                         {.start = Position{2, 1}, .cup = Position{1, 3}, .legend = draft.symbols}),
            "#####/#..C#/#H#.#/#####");
}

TEST(Read, ADraftHoldsTheEndsThatAreKnown) {
  const Draft draft = read_maze("..#\n.C.\n").draft.value_or(Draft{});
  EXPECT_EQ(draft.start, std::nullopt);
  EXPECT_EQ(draft.cup, (Position{1, 1}));
  EXPECT_FALSE(read_maze("###\n#H\n#C##\n").draft) << "no options can mend uneven rows";
}

}  // namespace
}  // namespace triwizard
