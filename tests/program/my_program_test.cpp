// My program, from the drop to what the panels say, with the examiner run in line.
#include <fstream>
#include <sstream>

#include "app/harness/harness.hpp"
#include "app/program/commands.hpp"
#include "app/script/state_json.hpp"
#include "present/panels/lists.hpp"
#include "present/panels/maze.hpp"
#include "present/panels/program.hpp"
#include "present/panels/stack.hpp"
#include "program/examiner/examiner.hpp"
#include "support/reference.hpp"

namespace triwizard::support {
namespace {

using program::File;
using program::Status;

File solution(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(TRIWIZARD_ROOT "/tests/interpreter/course/" + path).rdbuf();
  return {path.substr(path.rfind('/') + 1), bytes.str()};
}

std::vector<File> java_solution() {
  return {solution("java/src/Maze.java"), solution("java/src/RunTournament.java")};
}

// The C++ solution, in which only plain floor is open, so that it never enters the cup.
struct FaultyProgram {
  FaultyProgram() {
    const std::string right = "!= '#' && maze[row][col] != 'o'";
    const std::size_t at = file.bytes.find(right);
    line = 1 + static_cast<int>(std::ranges::count(file.bytes.substr(0, at), '\n'));
    file.bytes.replace(at, right.size(), "== '.'");
  }

  File file = solution("cpp/main.cpp");
  int line = 0;
};

// Does the latest errand, as a host would.
void serve(Tab& tab) {
  std::string errand;
  for (const auto& [service, argument] : std::exchange(tab.host.requests, {})) {
    if (service == Service::Examine) errand = argument;
  }
  ASSERT_FALSE(errand.empty());
  program::examine(errand,
                   [&](std::string report) { tab.run(cmd::TakeReport{std::move(report)}); });
}

void drop(Tab& tab, std::vector<File> files) {
  tab.run(cmd::ReceiveFiles{std::move(files)});
  serve(tab);
}

const program::Judgement& judgement_of(const Tab& tab) {
  return tab.app.program.value().findings.value().judgement;
}

std::string card_of(const Tab& tab) {
  std::string words;
  const present::Sheet sheet = present::verdict_card(tab.app).value().sheet;
  for (const present::Piece& piece : sheet.pieces) {
    if (const auto* heading = std::get_if<present::piece::Heading>(&piece)) words += heading->text;
    if (const auto* text = std::get_if<present::piece::Paragraph>(&piece)) words += text->text;
  }
  return words;
}

TEST(MyProgram, ARightOneOfEitherEditionIsRightOnAnyMazeOnScreen) {
  for (const auto& files : {java_solution(), std::vector{solution("cpp/main.cpp")}}) {
    for (const char* link : {"", "#maze=no-route", "#maze=loops"}) {
      Tab tab(link);
      drop(tab, files);
      EXPECT_EQ(judgement_of(tab).status, Status::Right) << judgement_of(tab).why;
      const auto calls = reference::solve(tab.app.maze()).calls;
      EXPECT_TRUE(has(state_json(tab.app), "\"calls\":" + std::to_string(calls) + ",\"depth\":0"));
      ASSERT_GE(tab.app.program->trials.size(), 3U);
      for (const auto& trial : tab.app.program->trials) {
        EXPECT_EQ(trial.status, Status::Right) << trial.maze.title;
      }
    }
  }
}

TEST(MyProgram, OneOfTheJavaEditionIsNotAccusedOnAMazeWithoutABorder) {
  Tab tab("#maze=smallest-comp142");
  drop(tab, java_solution());
  EXPECT_TRUE(judgement_of(tab).status == Status::Right ||
              judgement_of(tab).status == Status::Unsupported);
}

TEST(MyProgram, StopsAtTheFirstWrongStepWithItsLineLit) {
  const FaultyProgram faulty;
  Tab tab("#maze=dead-ends");
  drop(tab, {faulty.file});
  EXPECT_TRUE(
      has(card_of(tab), "Line " + std::to_string(faulty.line) + " never steps onto the cup."));
  ASSERT_TRUE(is_at_difference(tab.app));
  const present::List code = present::list(tab.app, Panel::Steps);
  const present::ListRow row = present::list_rows(tab.app, code, code.in_view.value(), 1).at(0);
  EXPECT_EQ(row.number, faulty.line);
  EXPECT_EQ(row.lit, present::Tone::Bad);
  EXPECT_EQ(row.notes.at(0), "'C' == '.' is false");
  EXPECT_FALSE(row.spans.empty());

  const auto frames = present::stack_rows(tab.app, 0, 999);
  EXPECT_TRUE(frames.at(0).call.starts_with("isOpen(maze, "));
  EXPECT_TRUE(frames.at(1).status.starts_with("waits on line "));
  EXPECT_EQ(frames.at(1).variables.at(0).name, "row");
  EXPECT_EQ(frames.back().call, "main()");
  const present::MazeScene scene = present::maze_scene(tab.app);
  EXPECT_EQ(scene.flags.at(0).square, tab.app.maze().cups()[0]);
  const Position from = judgement_of(tab).from.value();
  EXPECT_EQ(scene.contents[tab.app.maze().index(from)], 'o');
  EXPECT_EQ(scene.walker, from);

  tab.run(cmd::ShowRun{Whose::Right});
  EXPECT_EQ(tab.here(), from);
  tab.run("step");
  EXPECT_EQ(tab.here(), tab.app.maze().cups()[0]);
}

TEST(MyProgram, NumbersOnlyTheCallsOfTheSearch) {
  Tab tab("#maze=smallest");
  drop(tab, {solution("cpp/main.cpp")});
  const auto playback = tab.app.recording().play();
  std::string sentences;
  for (Step step = 1; step <= tab.app.recording().last_step(); ++step) {
    playback->seek(step);
    sentences += playback->sentence() + '\n';
  }
  EXPECT_TRUE(has(sentences, "main() begins"));
  EXPECT_TRUE(has(sentences, "Call 1, solve("));
  EXPECT_TRUE(has(sentences, "Call 2, solve("));
  EXPECT_FALSE(has(sentences, ", isOpen("));
}

TEST(MyProgram, ShowsTheBreadcrumbsOfAGridThatIsOneRowOrIsMadeOfObjects) {
  const std::string samples = "../../program/mutation/samples/right/";
  const std::vector<std::pair<std::vector<File>, char>> programs{
      {{solution(samples + "flat-string/main.cpp")}, 'o'},
      {{solution(samples + "linked-squares/Hedges.java"),
        solution(samples + "linked-squares/Square.java")},
       '.'}};
  for (const auto& [files, breadcrumb] : programs) {
    Tab tab("#maze=dead-ends");
    drop(tab, files);
    ASSERT_EQ(judgement_of(tab).status, Status::Right) << judgement_of(tab).why;
    tab.run("deepest");
    const present::MazeScene scene = present::maze_scene(tab.app);
    ASSERT_EQ(scene.contents.size(), tab.app.maze().squares.size());
    EXPECT_EQ(scene.contents[tab.app.maze().index(tab.app.maze().start)], breadcrumb);
  }
}

TEST(MyProgram, OffersASmallerMazeWithTheSameFault) {
  const FaultyProgram faulty;
  Tab tab;
  drop(tab, {faulty.file});
  const program::MazeTrial small = tab.app.program->trials.at(0);
  ASSERT_TRUE(small.is_smallest);
  tab.run(cmd::OpenMaze{small.maze});
  serve(tab);
  EXPECT_EQ(tab.app.maze().rows, 5);
  EXPECT_EQ(judgement_of(tab).place.value().line, faulty.line);
}

TEST(MyProgram, AnEditIsJudgedAndKeptUntilItIsErasedAndNoLinkHoldsIt) {
  Tab tab("#maze=dead-ends");
  drop(tab, {FaultyProgram().file});
  tab.run(cmd::EditSource{"main.cpp", solution("cpp/main.cpp").bytes});
  EXPECT_TRUE(has(card_of(tab), "Running"));
  serve(tab);
  EXPECT_EQ(judgement_of(tab).status, Status::Right);
  EXPECT_FALSE(Tab(write_link(tab.app)).app.program);

  Tab reloaded("", tab.host.storage);
  serve(reloaded);
  EXPECT_EQ(judgement_of(reloaded).status, Status::Right);
  reloaded.run(cmd::EraseProgram{});
  for (const auto& [key, value] : reloaded.host.storage) EXPECT_LT(value.size(), 400U) << key;
  EXPECT_FALSE(Tab("", reloaded.host.storage).app.program);
}

TEST(MyProgram, ALinkWithTheCodeOpensItWithoutDisplacingTheReadersOwn) {
  Tab student("#maze=dead-ends");
  drop(student, {FaultyProgram().file});
  student.run(cmd::CopyLinkWithProgram{});
  Tab assistant;
  drop(assistant, java_solution());
  const std::string kept = assistant.host.storage.at("program");
  Tab opened(student.host.clipboard, assistant.host.storage);
  serve(opened);
  EXPECT_EQ(card_of(opened), card_of(student));
  EXPECT_EQ(opened.host.storage.at("program"), kept);
}

TEST(MyProgram, FilesMayComeOneByOneAndAgain) {
  Tab tab;
  for (const File& file :
       {java_solution()[1], java_solution()[0], File{"", java_solution()[0].bytes}}) {
    tab.run(cmd::Receive{file.name, file.bytes});
    serve(tab);
  }
  EXPECT_EQ(judgement_of(tab).status, Status::Right) << judgement_of(tab).why;
  EXPECT_EQ(tab.app.program->files.size(), 2U);
  EXPECT_FALSE(tab.app.program->findings->is_driven);
}

TEST(MyProgram, WithoutAMainWhatIsThereIsCalled) {
  Tab tab;
  drop(tab, {java_solution()[0]});
  EXPECT_TRUE(tab.app.program->findings->is_driven);
  EXPECT_EQ(judgement_of(tab).status, Status::Right) << judgement_of(tab).why;
}

TEST(MyProgram, AReportForAnEarlierErrandIsPassedOver) {
  Tab tab;
  tab.run(cmd::ReceiveFiles{{FaultyProgram().file}});
  const std::string earlier = tab.host.requests.back().second;
  drop(tab, {solution("cpp/main.cpp")});
  program::examine(earlier,
                   [&](std::string report) { tab.run(cmd::TakeReport{std::move(report)}); });
  EXPECT_EQ(judgement_of(tab).status, Status::Right);
}

TEST(MyProgram, RecursionWithNoMazeGetsTheTree) {
  Tab tab;
  tab.run("paste",
          "public class F {\n static int f(int n) { return n < 2 ? 1 : n * f(n - 1); }\n"
          " public static void main(String[] a) { System.out.println(f(5)); }\n}\n");
  serve(tab);
  EXPECT_EQ(present::maze_frame(tab.app).shows, present::MazeFrame::Shows::Tree);
  tab.run("deepest");
  EXPECT_EQ(present::stack_rows(tab.app, 0, 1).at(0).call, "f(1)");
  tab.run("out");
  EXPECT_EQ(present::stack_rows(tab.app, 0, 1).at(0).value, "1");
}

TEST(MyProgram, ItsCanvasIsShownAsItWasAtEachStep) {
  Tab tab("#maze=smallest");
  drop(tab, java_solution());
  tab.run(cmd::ShowOwn{true});
  EXPECT_EQ(present::maze_frame(tab.app).shows, present::MazeFrame::Shows::Canvas);
  const auto strokes = present::canvas_picture(tab.app).strokes;
  ASSERT_GE(strokes.size(), tab.app.maze().squares.size());
  // The hedges have been drawn again in every call, beginning with the corner.
  EXPECT_EQ(std::ranges::count(strokes, strokes[0].colour, &program::CanvasPicture::Stroke::colour),
            std::ranges::count(tab.app.maze().squares, Square::Hedge));
  tab.run("restart");
  EXPECT_TRUE(present::canvas_picture(tab.app).strokes.empty());
}

TEST(MyProgram, AnEmbedCanKeepBackTheReasonOrTurnProgramsOff) {
  const FaultyProgram faulty;
  Tab tab("#embed&programs=line");
  drop(tab, {faulty.file});
  EXPECT_EQ(card_of(tab), "Look at line " + std::to_string(faulty.line) + " of main.cpp.");
  EXPECT_TRUE(tab.host.storage.empty());
  EXPECT_TRUE(has(Tab("#programs=off").refused(cmd::ReceiveFiles{{faulty.file}}), "cannot be run"));
}

}  // namespace
}  // namespace triwizard::support
