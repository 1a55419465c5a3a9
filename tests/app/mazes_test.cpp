#include "app/harness.hpp"

namespace triwizard::support {
namespace {

const std::string kSmall = ".#\n.C\nH#\n";
const std::string kStray = "3 5\n#####\n#H?C#\n## ##\n";

TEST(AppMazes, EveryWayInOpensTheMazeAndCanBeUndone) {
  const std::vector<std::array<std::string, 3>> ways{
      {"load", kSmall, "Your maze"},
      {"paste", kSmall, "Pasted maze"},
      {"open", "a.txt\n" + kSmall, "a.txt"},
      {"reload", "a.txt\n" + kSmall, "a.txt"},
      {"fetched", "a.txt\n" + kSmall, "a.txt"},
      {"link", "#text=.%23%0A.C%0AH%23", "Your maze"},
      {"paste", " https://example.edu/#text=.%23%0A.C%0AH%23\r\n", "Your maze"}};
  for (const auto& [command, argument, title] : ways) {
    Visit visit("#solver=homing");
    const Maze welcome = visit.app.maze();
    visit.run(command, argument);
    EXPECT_EQ(visit.app.maze(), smallest_maze(Style::Comp142)) << command;
    EXPECT_EQ(visit.app.history.current().title, title);
    EXPECT_EQ(visit.app.trace().outcome()->route, "NE");
    EXPECT_EQ(visit.app.options().solver, Solver::Homing);
    visit.run("undo");
    EXPECT_EQ(visit.app.maze(), welcome) << command;
    visit.run("redo");
    EXPECT_EQ(visit.picture(), kSmall);
  }
}

TEST(AppMazes, OpensTheGalleryAndTheGeneratorsMazes) {
  Visit visit;
  for (const GalleryMaze& entry : gallery()) {
    visit.run("gallery", entry.name);
    EXPECT_EQ(visit.app.maze(), read_maze(entry.text()).maze);
    EXPECT_EQ(visit.app.history.current().lesson(), entry.lesson);
  }
  visit.run("generate", "loops,9,11,42");
  EXPECT_EQ(visit.app.maze(), generate_maze({MazeKind::Loops, 9, 11, 42}));
}

TEST(AppMazes, BadInputChangesNothing) {
  const std::vector<std::array<std::string, 3>> inputs{
      {"load", kStray, "line 3, column 3"},
      {"paste", kStray, "line 3, column 3"},
      {"paste", "https://example.edu/maze.txt", "holds no maze"},
      {"open", "a.txt\n" + kStray, "a.txt: line 3"},
      {"reload", "a.txt\n" + kStray, "a.txt: line 3"},
      {"too-long", "huge.txt", "16 MiB"},
      {"gallery", "nowhere", "gallery maze"},
      {"generate", "perfect,99999999999,5,1", "2,048"},
      {"generate", "round,9,9,1", "perfect, loops or open"},
      {"resize", "1,1", "room for"},
      {"resize", "2049,5", "2048"},
      {"box-accept", "", "maze"},
      {"jump", "", "no command"}};
  for (const auto& [command, argument, reason] : inputs) {
    Visit visit("#step=7&breaks=1,2");
    const std::string before = shared_state(visit.app);
    EXPECT_TRUE(has(visit.refused(command, argument), reason)) << command;
    EXPECT_EQ(shared_state(visit.app), before);
  }
}

TEST(AppMazes, BadTextWaitsInThePasteBoxToBeMended) {
  Visit visit;
  visit.refused("paste", kStray);
  EXPECT_EQ(visit.app.view.dialog, Dialog::Paste);
  EXPECT_EQ(visit.app.paste_box.text(), kStray);
  visit.refused("paste", " \n");
  visit.refused("box-accept");
  EXPECT_EQ(visit.app.paste_box.text(), kStray);
  visit.run("box-text", kSmall);
  EXPECT_EQ(*visit.app.paste_box.preview(), smallest_maze(Style::Comp142));
  visit.run("box-accept");
  EXPECT_EQ(visit.picture(), kSmall);
  EXPECT_EQ(visit.app.view.dialog, Dialog::None);
}

TEST(AppMazes, SaysWhatWasAssumedAndKeepsItsPlaceWhenAReloadChangesNothing) {
  Visit visit;
  visit.run("open", "a.txt\n#####\n#S E#\n#####\n");
  EXPECT_TRUE(has(visit.notice(), "S as the start"));
  visit.run("seek", "5");
  visit.run("reload", "a.txt\n#####\n#S E#\n#####\n");
  EXPECT_EQ(visit.step(), 5U);
}

void give_role(Visit& visit, std::string_view character, const std::string& role) {
  const std::vector<Symbol>& symbols = visit.app.paste_box.draft().value().symbols;
  const auto place = std::ranges::find(symbols, character, &Symbol::text) - symbols.begin();
  visit.run("box-role", std::to_string(place) + "," + role);
}

TEST(AppPasteBox, TakesTheUsersWordOnAnUnknownLegend) {
  Visit visit;
  visit.refused("paste", "&&&&&\n&j~k&\n&~&~&\n&&&&&\n");
  give_role(visit, "&", "hedge");
  give_role(visit, "~", "floor");
  give_role(visit, "k", "start");
  give_role(visit, "j", "start");
  visit.refused("box-accept");
  give_role(visit, "k", "cup");
  visit.refused("box-role", "9,cup");
  visit.run("box-accept");
  EXPECT_EQ(visit.picture(), "#####\n#H.C#\n#.#.#\n#####\n");
}

TEST(AppPasteBox, TakesClicksForTheMissingEnds) {
  Visit visit;
  visit.refused("paste", "#####\n#   #\n# # #\n#####\n");
  visit.refused("box-start", "4,0");
  visit.run("box-cup", "2,1");
  visit.run("box-start", "2,1");  // Takes the cup's place.
  EXPECT_EQ(visit.app.paste_box.preview()->start, (Position{2, 1}));
  visit.refused("box-accept");
  visit.run("box-cup", "1,3");
  visit.run("box-cup", "2,3");
  visit.run("box-accept");
  EXPECT_EQ(visit.picture(), "#####\n#...#\n#H#C#\n#####\n");
}

TEST(AppEditor, AStrokeLeavesNoGapUpdatesTheResultAndIsOneUndo) {
  Visit visit("#text=H....%0A.....%0A....C&mode=edit");
  const std::string before = visit.picture();
  visit.run("stroke", "0,2");
  visit.run("drag", "2,2");
  EXPECT_EQ(visit.picture(), "H.#..\n..#..\n..#.C\n");
  EXPECT_TRUE(visit.app.playback().done());
  EXPECT_FALSE(visit.app.trace().outcome()->route);
  visit.run("stroke", "2,2");
  visit.run("drag", "2,4");
  EXPECT_EQ(visit.picture(), "H.#..\n..#..\n....C\n");
  EXPECT_TRUE(visit.app.trace().outcome()->route);
  visit.run("undo");
  visit.run("undo");
  EXPECT_EQ(visit.picture(), before);
  visit.run("drag", "1,1");  // The stroke is over.
  EXPECT_EQ(visit.picture(), before);
}

TEST(AppEditor, CarriesTheEndsOverHedgesButNotOntoEachOther) {
  Visit visit("#text=H%23..C%0A.....&mode=edit");
  visit.run("stroke", "0,0");
  for (const char* square : {"0,1", "0,2", "0,4"}) visit.run("drag", square);
  EXPECT_EQ(visit.picture(), ".#H.C\n.....\n");
  visit.run("stroke", "0,4");
  for (const char* square : {"0,1", "1,0", "0,2"}) visit.run("drag", square);
  EXPECT_EQ(visit.picture(), ".#H..\nC....\n");
  visit.run("place-cup", "0,1");
  visit.run("place-start", "1,4");
  EXPECT_EQ(visit.picture(), ".C...\n....H\n");
}

TEST(AppEditor, ResizesAndClearsInsideTheBorder) {
  Visit visit("#maze=smallest&mode=edit");
  visit.run("resize", "5,6");
  EXPECT_EQ(visit.picture(), "######\n#H.C.#\n#.##.#\n#....#\n######\n");
  visit.run("clear");
  EXPECT_EQ(visit.picture(), "######\n#H.C.#\n#....#\n#....#\n######\n");
  visit.run("resize", "3,4");
  EXPECT_EQ(visit.picture(), "####\n#HC#\n####\n");
  EXPECT_EQ(visit.app.history.current().title, "The smallest maze (edited)");
}

TEST(AppEditor, KeepsTypedTextInStepWithThePicture) {
  Visit visit("#maze=smallest&mode=edit");
  const Maze before = visit.app.maze();
  visit.run("edit-text", "H.C\n");
  visit.run("edit-text", kStray);
  visit.run("solver", "boolean");
  EXPECT_EQ(visit.picture(), "H.C\n");
  EXPECT_EQ(visit.app.editing.typed, kStray);
  EXPECT_EQ(visit.app.editing.problem.value().line, 3);
  visit.run("edit-text", kSmall);
  EXPECT_EQ(visit.picture(), kSmall);
  EXPECT_FALSE(visit.app.editing.problem);
  visit.run("stroke", "0,0");
  EXPECT_FALSE(visit.app.editing.typed);
  visit.run("undo");
  visit.run("undo");
  EXPECT_EQ(visit.app.maze(), before);
}

void edit_at_random(Visit& visit, Dice& dice) {
  const auto square = [&] {
    const Maze& maze = visit.app.maze();
    return to_argument({dice.between(0, maze.rows - 1), dice.between(0, maze.cols - 1)});
  };
  const int kind = dice.between(0, 9);
  if (kind == 0) return visit.run("clear");
  if (kind < 3) {
    const int rows = dice.between(1, 7);
    return visit.run("resize", to_argument({rows, dice.between(rows == 1 ? 2 : 1, 7)}));
  }
  visit.run("tool", kToolNames.all[dice.percent(60) ? 0 : dice.below(4)]);
  visit.run("stroke", square());
  while (dice.percent(50)) visit.run("drag", square());
}

TEST(AppEditor, EveryEditIsOneUndoAndLeavesAMazeThatReadsBack) {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    Visit visit("#maze=dead-ends&marks=keep&mode=edit");
    if (seed % 2 == 0) visit.open({random_maze(dice), {.keep_marks = true}});
    std::vector<Maze> mazes;
    for (int edit = 0; edit < 12; ++edit) {
      const auto before = visit.app.history.current().maze;
      edit_at_random(visit, dice);
      if (visit.app.history.current().maze != before) mazes.push_back(*before);
      Maze maze = visit.app.maze();
      ASSERT_TRUE(is_valid(maze)) << seed;
      for (const Style style : {Style::Cs142, Style::Comp142}) {
        visit.run("copy-maze", name_of(style));
        maze.style = style;
        const Reading reading = read_maze(visit.host.clipboard);
        ASSERT_TRUE(reading.maze == maze) << visit.host.clipboard << describe(reading.problem);
      }
    }
    for (; !mazes.empty(); mazes.pop_back()) {
      visit.run("undo");
      ASSERT_EQ(visit.app.maze(), mazes.back()) << seed;
    }
  }
}

TEST(AppLock, RefusesEveryChangeOfTheMazeButNotPlayback) {
  Visit visit("#maze=loops&locked");
  const Maze maze = visit.app.maze();
  for (const Command& command : maze_commands()) {
    EXPECT_TRUE(has(visit.refused(command.name, "1,1"), "locked"));
  }
  visit.refused("paste", kSmall);
  visit.refused("paste", "https://example.edu/#maze=smallest");
  visit.refused("open", "a.txt\n" + kSmall);
  visit.refused("mode", "edit");
  visit.refused("dialog", "paste");
  visit.run("watch", "homing");
  EXPECT_EQ(visit.app.maze(), maze);
  visit.run("load", kSmall);  // The embedding page may still choose.
  EXPECT_EQ(visit.picture(), kSmall);
  EXPECT_EQ(Visit("#locked&mode=edit").app.view.mode, Mode::Watch);
}

}  // namespace
}  // namespace triwizard::support
