// What the page's API and the HTML view are told.
#include "app/queries.hpp"

#include "app/harness.hpp"
#include "trace/narration.hpp"

namespace triwizard::support {
namespace {

// The patronus goes north into a dead end, comes back, and goes east to the cup.
constexpr std::string_view kFork = "#text=.%23%23%0AH.C";

int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

void go_to_question(Visit& visit, QuestionKind kind) {
  for (visit.run("end"); visit.app.quiz->question().value().kind != kind; visit.run("end")) {
    visit.run("answer", "0");
  }
}

TEST(Queries, AnswerNullForWhatIsUnknownOrAbsent) {
  const Visit visit(kFork);
  for (const char* name : {"", "nonsense", "notice", "quiz", "report", "lines", "compare"}) {
    EXPECT_EQ(query(visit.app, name), "null") << name;
  }
  for (const char* part : {"", "0,0", "0,0;0,1", "0,0;3,3", "1,1;1,3", "2,0;1,1", "-1,0;1,1",
                           "0,0;2147483647,2147483647", "0,0;1,1;1,1"}) {
    EXPECT_EQ(query(visit.app, "squares", part), "null") << part;
  }
}

TEST(Queries, NameWhatIsOnEachSquare) {
  Visit visit(kFork);
  const auto squares = [&] { return query(visit.app, "squares", "0,0;2,3"); };
  EXPECT_EQ(squares(), R"([["open","hedge","hedge"],["start","open","cup"]])");
  visit.run("break-square", "1,1");
  visit.run("visit", "1,1");
  EXPECT_EQ(squares(), R"([["dead end","hedge","hedge"],)"
                       R"(["start, breadcrumb","patronus, breakpoint","cup"]])");
  visit.run("end");
  EXPECT_EQ(query(visit.app, "squares", "1,1;1,2"), R"([["route, breakpoint","cup, route"]])");
}

TEST(Queries, ShowTheRouteOfEverySolverWhole) {
  for (const Solver solver : kSolvers) {
    Visit visit("#generate=loops&rows=11&cols=11&seed=3");
    visit.run("solver", name_of(solver));
    visit.settle();
    visit.run("end");
    EXPECT_EQ(occurrences(query(visit.app, "squares", "0,0;11,11"), "route"),
              visit.app.trace().outcome().value().route.value().size() + 1)
        << name_of(solver);
  }
}

TEST(Queries, ListTheStackWithEachDirectionsFate) {
  Visit visit(kFork);
  visit.run("visit", "1,1");
  const std::string stack = query(visit.app, "stack");
  EXPECT_TRUE(has(stack, R"j("total":2,"items":[{"depth":2,"call":"solve(1, 1)")j"));
  EXPECT_TRUE(has(stack, R"j({"depth":1,"call":"solve(1, 0)","status":"waiting on east","ways":)j"
                         R"([["north","dead end"],["south","edge"],["east","waiting"],)"
                         R"(["west","not tried"]]})"));
}

TEST(Queries, SendALongListAPageAtATime) {
  Visit visit("#text=H" + std::string(43, '.') + "C");
  visit.run("deepest");
  EXPECT_TRUE(has(query(visit.app, "stack"), R"("first":0,"total":45,"items":[{"depth":45,)"));
  EXPECT_TRUE(
      has(query(visit.app, "stack", "1"), R"("first":20,"total":45,"items":[{"depth":25,)"));
  EXPECT_EQ(occurrences(query(visit.app, "stack", "1"), "solve("), 20);
  EXPECT_EQ(occurrences(query(visit.app, "stack", "2"), "solve("), 5);
  EXPECT_EQ(query(visit.app, "stack", "4294967295"), query(visit.app, "stack", "2"));
  EXPECT_TRUE(has(query(visit.app, "output"), "0 44")) << "The newest line is on the page";
  visit.run("restart");
  EXPECT_EQ(query(visit.app, "stack", "2"), R"({"page":0,"first":0,"total":0,"items":[]})");
}

TEST(Queries, FollowPlaybackStepByStep) {
  Visit visit(kFork);
  visit.run("break-line", "2");
  for (visit.run("step"); !visit.app.playback().done(); visit.run("step")) {
    const std::string moment = query(visit.app, "moment");
    EXPECT_TRUE(has(moment, to_json(caption(visit.app.playback()))));
    EXPECT_TRUE(has(moment, R"("result":"")"));
    EXPECT_EQ(occurrences(query(visit.app, "code"), R"("current":true)"), 1) << visit.step();
  }
  EXPECT_EQ(occurrences(query(visit.app, "code"), R"("breaks":true)"), 1);
  EXPECT_TRUE(has(query(visit.app, "moment"),
                  R"(Route found: 2 steps, 4 calls. Greatest depth: 3. Route: \"EE\")"));
}

TEST(Queries, CompareTheSolversWhileThatTabIsOpen) {
  Visit visit(kFork);
  visit.run("tab", "compare");
  EXPECT_TRUE(has(query(visit.app, "compare"), R"([["boolean"],["directional"],)"));
  visit.settle();
  EXPECT_TRUE(
      has(query(visit.app, "compare"), R"(["directional","2","4","3"],["homing","2","3","3"])"));
}

TEST(Queries, TellWhatAnEmbedAllows) {
  Visit visit("#locked=1&panels=stack,output&theme=light&text-size=130");
  visit.host.has_services = false;
  EXPECT_EQ(query(visit.app, "view"),
            R"({"mode":"watch","dialog":"none","theme":"light","textSize":130,"locked":true,)"
            R"("embedded":false,"offers":["stack"],"tabs":["output"],"tab":"output"})");
}

TEST(Queries, ReportProgressAndTheOfferThatFollowsCancel) {
  Visit visit;
  visit.run("gallery", "sealed-room");
  EXPECT_TRUE(has(query(visit.app, "moment"), R"("progress":"Recording: )"));
  visit.run("cancel");
  EXPECT_TRUE(has(query(visit.app, "moment"), R"("progress":"")"));
  EXPECT_TRUE(
      has(query(visit.app, "notice"), R"("offer":"Record again","command":"record-again")"));
}

TEST(Queries, GiveThePasteBoxsProblemAndLegend) {
  Visit visit;
  visit.run("box-text", "3 3\n###\n#HC#\n###");
  EXPECT_TRUE(has(query(visit.app, "box"), R"("isMaze":false,"line":3,)"));
  visit.run("box-text", "QQQQ\nQ?!Q\nQ  Q\nQQQQ");
  EXPECT_TRUE(has(query(visit.app, "box"), R"("legend":[["Q","hedge"],[" ","floor"],)"));
  visit.run("box-start", "1,1");
  visit.run("box-cup", "2,2");
  EXPECT_TRUE(has(query(visit.app, "box"), "4 rows by 4 columns, starting at (1, 1)."));
}

TEST(Queries, GiveTheWholeReport) {
  Visit visit(kFork);
  visit.run("output-text", "at 1 0\nat 1 1\nat 1 2\n");
  visit.run("check");
  visit.run("trail-seek", "2");
  const std::string report = query(visit.app, "report");
  EXPECT_TRUE(has(report, R"("match":false)"));
  EXPECT_TRUE(has(report, R"("difference":{"line":2,"yours":"at 1 1","right":"at 0 0")"));
  EXPECT_TRUE(has(report, to_json(visit.app.review.report->diagnoses.at(0).hint)));
  EXPECT_TRUE(has(report, R"("length":3,"playing":false,"move":"Line 2 arrives at (1, 1).")"));
  EXPECT_TRUE(
      has(query(visit.app, "lines"), R"([["at 1 0","arrival"],["at 1 1","wrong arrival"],)"));
  EXPECT_EQ(occurrences(query(visit.app, "squares", "0,0;2,3"), "your run"), 2);
}

TEST(Queries, GiveNothingAwayInPredict) {
  Visit visit("#maze=dead-ends&mode=predict");
  go_to_question(visit, QuestionKind::Resume);
  const std::string moment = query(visit.app, "moment");
  EXPECT_TRUE(has(moment, R"("sentence":"")"));
  EXPECT_TRUE(has(moment, "\"lastStep\":" + std::to_string(visit.step()) + ","));
  EXPECT_EQ(occurrences(query(visit.app, "stack"), "solve(?, ?)"),
            visit.app.playback().depth() - 1);
  EXPECT_EQ(occurrences(query(visit.app, "quiz"), R"(,"right"])"), 0);

  const Question question = visit.app.quiz->question().value();
  visit.run("answer", question.right == 0 ? "1" : "0");
  const std::string quiz = query(visit.app, "quiz");
  EXPECT_TRUE(has(quiz, to_json(question.choices[question.right].label) + R"(,"right"])"));
  EXPECT_EQ(occurrences(quiz, R"(,"wrong"])"), 1);
  EXPECT_TRUE(has(quiz, R"(["Which call resumes","0 of 1"])"));
  EXPECT_EQ(occurrences(query(visit.app, "stack"), "solve(?, ?)"), 0);
}

}  // namespace
}  // namespace triwizard::support
