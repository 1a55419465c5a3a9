// The slips of any program can be listed, whatever of its language it uses.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "program/slips/listing.hpp"

namespace triwizard::program {
namespace {

std::set<std::filesystem::path> corpus() {
  std::set<std::filesystem::path> paths;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(TRIWIZARD_ROOT "/tests/interpreter/corpus")) {
    const auto ending = entry.path().extension();
    if (ending == ".java" || ending == ".cpp") paths.insert(entry.path());
  }
  return paths;
}

TEST(Slips, LieWithinTheSourceOfEveryKindOfProgram) {
  constexpr int kStride = 25;
  int count = 0;
  std::set<Slip::Kind> kinds;
  for (const std::filesystem::path& path : corpus()) {
    if (count++ % kStride != 0) continue;
    std::ostringstream bytes;
    bytes << std::ifstream(path).rdbuf();
    const Submission submission({{path.filename().string(), bytes.str()}});
    if (submission.builds.empty()) continue;
    const Build& build = *submission.builds.front();
    const Script script(build);
    for (const auto& slips :
         {list_changes(script), list_omissions(script, [](Node) { return true; })}) {
      for (const Slip& slip : slips) {
        kinds.insert(slip.kind);
        ASSERT_LE(slip.rewrite.begin, slip.rewrite.end) << path;
        ASSERT_LE(slip.rewrite.end, build.project.sources.at(slip.rewrite.source).text.size())
            << path;
      }
    }
  }
  EXPECT_TRUE(kinds.contains(Slip::Kind::Comparison));
  EXPECT_TRUE(kinds.contains(Slip::Kind::Omission));
}

}  // namespace
}  // namespace triwizard::program
