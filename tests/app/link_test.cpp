#include "app/harness.hpp"
#include "app/share_code.hpp"

namespace triwizard::support {
namespace {

void choose_at_random(Visit& visit, Dice& dice) {
  const Maze& maze = visit.app.maze();
  while (dice.percent(60)) {
    visit.run("break-square",
              to_argument(maze.position(dice.between(0, maze.rows * maze.cols - 1))));
    visit.run("break-line", std::to_string(dice.between(1, 9)));
  }
  visit.run("pause-time", to_text(Pause{dice.below(3'000'000)}));
  visit.run("grain", kGrainNames.all[dice.below(2)]);
  visit.run("play-grain", kGrainNames.all[dice.below(2)]);
  visit.run("tab", kPanelNames[kTabs[dice.below(4)]]);
  visit.run("heat", dice.percent(50) ? "1" : "0");
  visit.run("mode", kModeNames.all[dice.below(3)]);
  visit.run("begin-at", std::to_string(dice.below(visit.app.trace().last_step() + 1)));
}

TEST(Links, RestoreEverythingThatIsShared) {
  Visit receiver;
  for (std::uint32_t seed = 0; seed < 80; ++seed) {
    Dice dice(seed);
    Visit sender("#maze=smallest");
    sender.open(random_case(seed, kCallBudget, 5));
    if (seed % 5 == 0)
      sender.run("generate", "perfect,7,9," + std::to_string(~std::uint64_t{seed}));
    sender.settle();
    choose_at_random(sender, dice);
    sender.run("copy-link");
    EXPECT_EQ(shared_state(Visit(sender.host.clipboard).app), shared_state(sender.app));
    receiver.run("paste", sender.host.clipboard);
    receiver.settle();
    ASSERT_EQ(shared_state(receiver.app), shared_state(sender.app));
  }
}

TEST(Links, OfCourseMazesFitInAThousandCharacters) {
  for (const std::string name : kCourseMazes) {
    const auto text = course_file(name + ".txt");
    if (!text) GTEST_SKIP() << "The course's files are absent.";
    Visit visit;
    visit.run("open", name + ".txt\n" + *text);
    visit.run("link", "#breaks=1,1;2,1;1,2&lines=2,3&step=99999");
    EXPECT_LE(write_link(visit.app).size(), 1000U) << name;
  }
}

TEST(Links, ThatAreCutOrChangedAreRefusedOrOpenTheSame) {
  const Visit sender("#maze=smallest&solver=homing&step=9");
  const std::string link = write_link(sender.app);
  Visit visit("#maze=smallest-comp142");
  const std::string before = shared_state(visit.app);
  const auto expect_no_misreading = [&](const std::string& broken) {
    if (const auto reason = send(visit.app, "link", broken)) {
      EXPECT_TRUE(has(*reason, "cut off or damaged") || has(*reason, "newer version")) << *reason;
      EXPECT_EQ(shared_state(visit.app), before);
    } else {
      EXPECT_EQ(shared_state(Visit(broken).app), shared_state(sender.app)) << broken;
      visit.run("link", "#maze=smallest-comp142&solver=directional");
    }
  };
  for (std::size_t at = link.find('#') + 1; at < link.size(); ++at) {
    if (link[at - 1] != '#') expect_no_misreading(link.substr(0, at));
    expect_no_misreading(std::string(link).erase(at, 1));
    for (const char other : std::string("Aa02_ &%=#") + static_cast<char>(link[at] ^ 1)) {
      expect_no_misreading(std::string(link).replace(at, 1, 1, other));
    }
  }
}

TEST(Links, WithASoundChecksumButNoSoundMazeAreRefused) {
  Maze no_cup = smallest_maze();
  no_cup.set({1, 1}, Square::Floor);
  Maze start_outside = smallest_maze();
  start_outside.start = {7, 7};
  Maze too_few_squares = smallest_maze();
  too_few_squares.rows = 2000;
  for (const Maze& maze : {no_cup, start_outside, too_few_squares}) {
    EXPECT_TRUE(has(Visit("#share=" + write_share_code({}, &maze)).notice(), "damaged"));
  }
}

TEST(Links, FromANewerVersionSaySoAndLeaveAWorkingApp) {
  Visit visit("#share=2.anything");
  EXPECT_TRUE(has(visit.notice(), "newer version"));
  visit.run("end");
  EXPECT_TRUE(visit.app.playback().done());
}

TEST(Links, ThatAreTooLongOfferTheFile) {
  Visit visit("#generate=perfect&rows=101&cols=101");
  visit.run("copy-link");
  EXPECT_LT(std::exchange(visit.host.clipboard, "").size(), 300U);
  visit.run("stroke", "0,0");
  visit.run("copy-link");
  EXPECT_EQ(visit.host.clipboard, "");
  EXPECT_TRUE(has(visit.notice(), "as a file"));
  visit.run(visit.app.notice->command, visit.app.notice->argument);
  EXPECT_EQ(read_maze(visit.host.files["maze.txt"]).maze, visit.app.maze());
}

TEST(Links, KeepTitlesAsText) {
  const std::string long_title = std::string(50, 'x') + "🏆🏆🏆🏆";
  const std::vector<std::pair<std::string, std::string>> titles{
      {"a&solver=homing#?+%41 <b>é", "a&solver=homing#?+%41 <b>é"},
      {std::string("a\0\r\x1b\xff\xc3z", 7), "az"},
      {"\xff", "Your maze"},
      {long_title, long_title.substr(0, 62)}};
  for (const auto& [name, title] : titles) {
    Visit visit;
    visit.run("open", name + "\nH.C\n");
    EXPECT_EQ(visit.app.history.current().title, title);
    EXPECT_EQ(shared_state(Visit(write_link(visit.app)).app), shared_state(visit.app));
    visit.run("stroke", "0,1");
    EXPECT_TRUE(visit.app.history.current().title.ends_with(" (edited)"));
    EXPECT_EQ(shared_state(Visit(write_link(visit.app)).app), shared_state(visit.app));
  }
}

// Links like these are in course pages. Never change one to make this pass.
TEST(Links, OfVersionOneStillOpen) {
  EXPECT_EQ(shared_state(Visit("https://example.edu/"
                               "#share=1."
                               "dGl0bGU9TXkrbWF6ZSZzb2x2ZXI9aG9taW5nJm9yZGVyPUVTV04mbWFya3M9a2VlcCZ"
                               "wYXVzZT0xMi41JmdyYWluPW1vdmUmcGxheS1ncmFpbj1saW5lJmJyZWFrcz0xLDA7MC"
                               "wwOyZsaW5lcz0yLDcsJnBhbmVsPXRyZWUmaGVhdD0xJm1vZGU9cHJlZGljdCZzdGVwP"
                               "TUmc2l6ZT0zLDImc3RhcnQ9MiwwJnN0eWxlPWNvbXAxNDIKOQE7ZFRF")
                             .app),
            "My maze\n--solver homing --order ESWN --keep-marks --max-calls 10000000 --style "
            "comp142\n.#\n.C\nH#\nstep 5 pause 12500 move line predict tree heat 1 lines 66 "
            "squares(1, 0)(0, 0)");
  EXPECT_EQ(Visit("#share=1.Z2VuZXJhdGU9bG9vcHMmcm93cz05JmNvbHM9MTEmc2VlZD00MgrYnHne").app.maze(),
            generate_maze({MazeKind::Loops, 9, 11, 42}));
}

TEST(Parameters, EachDoesWhatTheManualSays) {
  const Visit visit(
      "https://example.edu/?maze=loops&theme=light&text-size=130&motion=reduced&embed=1"
      "#panels=stack,tree&solver=shortest&order=wens&marks=keep&pause=0.5&grain=move"
      "&play-grain=line&breaks=1,1;1,2&lines=1,4&panel=tree&heat=true&locked&mode=watch&step=12"
      "&autoplay=1&unknown=1");
  const View& view = visit.app.view;
  EXPECT_EQ(visit.notice(), "");
  EXPECT_TRUE(has(shared_state(visit.app), "Loops\n--solver shortest --order WENS --keep-marks"));
  EXPECT_TRUE(has(shared_state(visit.app),
                  "step 12 pause 500 move line watch tree heat 1 lines 9 squares(1, 1)(1, 2)"));
  EXPECT_TRUE(view.theme == Theme::Light && view.text_size == 130 &&
              view.motion == Motion::Reduced);
  EXPECT_TRUE(view.embedded && view.locked && visit.app.player.playing);
  EXPECT_TRUE(view.allows(Panel::Stack) && !view.allows(Panel::Toolbar));
  EXPECT_EQ(visit.app.tabs(), std::vector{Panel::Tree});
  EXPECT_EQ(Visit("#generate=open").app.maze(), generate_maze({MazeKind::Open, 15, 21, 1}));
  EXPECT_EQ(Visit("#generate=loops&rows=7&cols=9&seed=3").app.maze(),
            generate_maze({MazeKind::Loops, 7, 9, 3}));
  EXPECT_EQ(Visit("#mode=check").app.view.dialog, Dialog::Check);
  EXPECT_EQ(Visit(write_link(visit.app) + "&step=3").step(), 3U);
  EXPECT_EQ(Visit("#top").notice(), "");
}

TEST(Parameters, ABadValueIsNamedAndTheRestStillApply) {
  for (const std::string name :
       {"maze",   "theme", "text-size", "motion", "embed", "panels",     "locked",
        "solver", "order", "marks",     "pause",  "grain", "play-grain", "breaks",
        "lines",  "panel", "heat",      "mode",   "step",  "autoplay"}) {
    const Visit visit("#maze=smallest&solver=homing&pause=7&" + name + "=o%FF%0Aops");
    EXPECT_TRUE(has(visit.notice(), "“oops” is not a value for “" + name + "”. Give "));
    EXPECT_EQ(visit.app.options().solver == Solver::Homing, name != "solver");
    EXPECT_EQ(visit.app.player.pause.microseconds == 7000, name != "pause");
  }
  Visit visit("#theme=pink&solver=best");
  EXPECT_TRUE(has(visit.notice(), "pink"));
  visit.refused("link", "#order=NNNN");
  EXPECT_TRUE(has(visit.notice(), "NNNN"));
}

TEST(Parameters, WaitForAMazeThatIsFetched) {
  Visit visit("#url=mazes/a.txt%3Fv%3D2&theme=dark&locked&breaks=0,29&step=4&autoplay");
  EXPECT_EQ(visit.host.requests.at(0),
            std::pair(Service::FetchMaze, std::string("mazes/a.txt?v=2")));
  EXPECT_EQ(visit.notice(), "Fetching the maze…");
  EXPECT_TRUE(visit.app.view.theme == Theme::Dark && !visit.app.player.playing);
  visit.run("fetched", "a.txt\nH" + std::string(28, '.') + "C\n");
  EXPECT_EQ(visit.step(), 4U);
  EXPECT_TRUE(visit.app.player.playing && visit.app.player.has_breaks());
  EXPECT_EQ(visit.app.history.before(), nullptr);
  visit.settle();
  EXPECT_TRUE(visit.host.storage.empty());
}

TEST(Parameters, SayWhenAMazeCannotBeFetched) {
  Visit visit("#url=a.txt&locked");
  EXPECT_TRUE(has(visit.refused("fetch-failed", "404"), "could not be fetched: 404."));
  EXPECT_TRUE(has(visit.refused("fetched", "a.txt\n<html>Sign in</html>"), "a.txt"));
  EXPECT_EQ(visit.app.view.dialog, Dialog::None);
  visit.host.has_services = false;
  EXPECT_TRUE(has(visit.refused("link", "#url=a.txt"), "download the file"));
}

Storage after_some_work() {
  Visit visit;
  visit.run("paste", "H.C\n");
  visit.run("stroke", "0,1");
  visit.run("solver", "boolean");
  visit.run("theme", "dark");
  visit.settle();
  return visit.host.storage;
}

TEST(Saved, WorkAndSettingsComeBack) {
  const Visit visit("", after_some_work());
  EXPECT_EQ(visit.picture(), "H#C\n");
  EXPECT_EQ(visit.app.options().solver, Solver::Boolean);
  EXPECT_EQ(visit.app.view.theme, Theme::Dark);
  EXPECT_EQ(visit.app.history.before(), nullptr);
}

// These are on students' devices. Never change one to make this pass.
TEST(Saved, VersionOneStillReads) {
  const Visit visit("", {{"settings",
                          "version=1&theme=light&text-size=115&motion=full&pause=0.1&grain=move"
                          "&play-grain=line"},
                         {"work",
                          "share=1."
                          "dGl0bGU9TWluZSZzb2x2ZXI9Ym9vbGVhbiZvcmRlcj1OU0VXJm1hcmtzPXBpY2stdXAmc2l6"
                          "ZT0xLDMmc3RhcnQ9MCwwJnN0eWxlPWNzMTQyChXXQxNR"}});
  EXPECT_EQ(shared_state(visit.app),
            "Mine\n--solver boolean --order NSEW --max-calls 10000000 --style cs142\nH#C\n"
            "step 0 pause 100 move line watch steps heat 0 lines 0 squares");
  const View& view = visit.app.view;
  EXPECT_TRUE(view.theme == Theme::Light && view.text_size == 115 && view.motion == Motion::Full);
}

TEST(Saved, AnEmbedNeitherReadsNorWrites) {
  const Storage storage = after_some_work();
  Visit visit("#embed=1", storage);
  EXPECT_EQ(shared_state(visit.app), shared_state(Visit().app));
  EXPECT_EQ(visit.app.view.theme, Theme::System);
  visit.run("gallery", "loops");
  visit.run("theme", "light");
  visit.settle();
  EXPECT_EQ(visit.host.storage, storage);
}

TEST(Saved, VisitingALinkChangesNothingUntilTheUserDoes) {
  const Storage storage = after_some_work();
  const std::string link = write_link(Visit("#maze=loops&pause=3").app) + "&theme=light";
  for (const bool at_start : {true, false}) {
    Visit visit(at_start ? link : "", storage);
    if (!at_start) visit.run("link", link);
    visit.run("solver", "homing");
    visit.run("end");
    visit.settle();
    EXPECT_EQ(visit.host.storage, storage);
    visit.run("text-size", "160");
    EXPECT_EQ(visit.host.storage["settings"], "version=1&theme=dark&text-size=160");
    visit.run("stroke", "0,0");
    visit.settle();
    EXPECT_EQ(Visit("", visit.host.storage).app.maze(), visit.app.maze());
  }
}

TEST(Saved, GarbageIsLeftAloneAndHarmsNothing) {
  for (const char* garbage : {"", "\xff\xfe%%&&==", "share=1.AAAA", "share=9.AAAA",
                              "locked=1&embed=1&url=a.txt&solver=homing&pause=soon"}) {
    const Storage storage{{"settings", garbage}, {"work", garbage}};
    Visit visit("", storage);
    EXPECT_EQ(shared_state(visit.app), shared_state(Visit().app));
    EXPECT_TRUE(has(visit.notice(), "last visit"));
    EXPECT_TRUE(visit.host.requests.empty());
    visit.run("solver", "boolean");
    visit.settle();
    EXPECT_EQ(visit.host.storage, storage);
    visit.run("gallery", "loops");
    visit.settle();
    EXPECT_EQ(Visit("", visit.host.storage).app.maze(), visit.app.maze());
  }
}

}  // namespace
}  // namespace triwizard::support
