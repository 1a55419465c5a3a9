#include "app/harness.hpp"
#include "support/reference.hpp"

namespace triwizard::support {
namespace {

TEST(AppExports, TranscriptsEqualTheCourses) {
  for (const std::string name : kCourseMazes) {
    for (const auto& [solver, suffix] :
         {std::pair{"boolean", "-out1.txt"}, {"directional", "-out2.txt"}}) {
      auto printed = course_file(name + suffix);
      if (!printed) GTEST_SKIP() << "The course's files are absent.";
      // One of the files was saved with an empty line at its end.
      if (printed->ends_with("\n\n")) printed->pop_back();
      Visit visit;
      visit.run("load", course_file(name + ".txt").value());
      visit.run("solver", solver);
      visit.run("save-transcript");
      const std::size_t after_prompts = printed->find('\n', printed->find("solver?")) + 1;
      EXPECT_EQ(visit.host.files["transcript.txt"], printed->substr(after_prompts)) << name;
    }
  }
}

TEST(AppExports, CopyTheOutputSoFarOrTheWholeRunBeforeItIsRecorded) {
  Visit visit;
  visit.open({sealed_room(4), {}});
  ASSERT_TRUE(visit.app.run->recording());
  visit.run("seek", "1");
  visit.run("copy-output");
  EXPECT_EQ(visit.host.clipboard,
            write_picture(visit.app.maze(), Style::Cs142) + "Patronus has arrived at 0 0\n");
  visit.run("copy-transcript");
  EXPECT_EQ(visit.host.clipboard, reference::solve(visit.app.maze()).transcript);
}

// As much of XML as the drawings use: nested tags, quoted attributes, and text with no entities.
bool is_well_formed(std::string_view xml) {
  std::vector<std::string_view> open;
  do {
    const std::size_t begin = xml.find('<');
    const std::size_t end = xml.find('>');
    if (begin >= end || end == std::string_view::npos) return false;
    const std::string_view tag = xml.substr(begin + 1, end - begin - 1);
    if (xml.find('&') < end || tag.find('<') != std::string_view::npos) return false;
    if (std::ranges::count(tag, '"') != 2 * std::ranges::count(tag, '=')) return false;
    if (tag.starts_with('/')) {
      if (open.empty() || open.back() != tag.substr(1)) return false;
      open.pop_back();
    } else if (!tag.ends_with('/')) {
      open.push_back(tag.substr(0, tag.find(' ')));
    }
    xml.remove_prefix(end + 1);
  } while (!open.empty());
  return xml == "\n";
}

TEST(AppExports, DrawingsAreWellFormedAtAnyStep) {
  ASSERT_FALSE(is_well_formed("<svg><text></svg>\n"));
  Visit visit;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    visit.open(random_case(seed, 40));
    visit.run("seek", std::to_string(seed * 3));
    visit.run("save-maze-svg");
    visit.run("save-tree-svg");
    for (const char* name : {"maze.svg", "call-tree.svg"}) {
      ASSERT_TRUE(is_well_formed(visit.host.files[name])) << visit.host.files[name];
    }
  }
}

TEST(AppExports, DrawingsShowTheRouteAndTheCallsButNoTextOfTheUsers) {
  Visit visit;
  visit.run("open", "<script>&\n.#\n.C\nH#\n");
  visit.run("save-maze-svg");
  EXPECT_TRUE(has(visit.host.files["maze.svg"], R"(d="M48 96L48 72L72 72")"));
  EXPECT_FALSE(has(visit.host.files["maze.svg"], "script"));
  visit.run("save-tree-svg");
  for (const char* part : {"solve(2, 0)", "solve(0, 0)", "solve(1, 1)", R"("NE")", R"("X")"}) {
    EXPECT_TRUE(has(visit.host.files["call-tree.svg"], part));
  }
  visit.run("seek", "1");
  visit.run("save-tree-svg");
  EXPECT_FALSE(has(visit.host.files["call-tree.svg"], "solve(1, 1)"));
}

}  // namespace
}  // namespace triwizard::support
