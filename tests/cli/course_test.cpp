// The instructor's own transcripts, byte for byte. They are not ours to ship.
#include <gtest/gtest.h>

#include <tuple>

#include "console.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

constexpr const char* kFolder = TRIWIZARD_ROOT "/../shared/course";

class Course : public testing::TestWithParam<std::tuple<std::string, std::string>> {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(kFolder)) GTEST_SKIP() << kFolder << " is absent.";
    std::tie(maze, solver) = GetParam();
    transcript = support::contents(join({kFolder, "/", maze, "-out", solver, ".txt"}));
    // One of the files was saved with an empty line at its end.
    if (transcript.ends_with("\n\n")) transcript.pop_back();
    // It opens with the three prompts, each followed by what was typed.
    for (int prompt = 0; prompt < 3; ++prompt) {
      const std::size_t end = transcript.find('\n');
      prompts += transcript.substr(0, transcript.rfind(' ', end) + 1);
      transcript.erase(0, end + 1);
    }
  }

  std::string maze;
  std::string solver;
  std::string prompts;
  std::string transcript;
};

TEST_P(Course, ThroughThePrompts) {
  const support::Ran ran =
      support::shell("triwizard", join({maze, ".txt\n0\n", solver, "\n"}), kFolder);
  EXPECT_EQ(ran.out, prompts + transcript);
  EXPECT_EQ(ran.err, "");
  EXPECT_EQ(ran.status, 0);
}

TEST_P(Course, ThroughSolve) {
  const support::Ran ran = support::shell(
      join({"triwizard solve ", maze, ".txt --solver ", solver == "1" ? "boolean" : "directional"}),
      "", kFolder);
  EXPECT_EQ(ran.out, transcript);
  EXPECT_EQ(ran.err, "");
  EXPECT_EQ(ran.status, 0);
}

INSTANTIATE_TEST_SUITE_P(Transcripts, Course,
                         testing::Combine(testing::Values("maze0", "maze1", "maze2", "maze3",
                                                          "maze3-broken", "maze4"),
                                          testing::Values("1", "2")));

}  // namespace
}  // namespace triwizard
