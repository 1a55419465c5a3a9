// Every row of tests/inputs/expected.tsv, through the console.
#include <gtest/gtest.h>

#include <regex>

#include "console.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

using support::has;

constexpr const char* kFolder = TRIWIZARD_ROOT "/tests/inputs";

void expect_row(const std::vector<std::string>& fields) {
  const std::string& file = fields[0];
  const std::string& result = fields[3];
  const support::Ran ran =
      support::shell(join({"triwizard solve --json ", file, " ", fields[1]}), "", kFolder);
  SCOPED_TRACE(file + ": " + ran.out + ran.err);
  if (fields[2] == "refuse") {
    const std::string name = "triwizard: " + file + ": ";
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(ran.out, "");
    ASSERT_TRUE(ran.err.starts_with(name));
    EXPECT_TRUE(std::regex_search(ran.err.substr(name.size()), std::regex(result)));
    return;
  }
  EXPECT_EQ(ran.status, 0);
  EXPECT_TRUE(has(ran.out, result == "none" ? R"("path":null,)" : R"("path":")" + result + "\","));
  EXPECT_TRUE(has(ran.out, R"("calls":)" + fields[4] + ","));
  if (has(fields[5], "a note says")) {
    EXPECT_NE(ran.err, "");
  }
}

TEST(Inputs, EveryRowOfTheTableHolds) {
  const std::string table = support::contents(std::string(kFolder) + "/expected.tsv");
  const std::vector<std::string_view> rows = split(table, '\n');
  const std::filesystem::directory_iterator files(kFolder);
  // The table has a heading, and the folder has the table and .gitattributes.
  ASSERT_EQ(std::ssize(rows) - 1, std::distance(begin(files), end(files)) - 2);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const std::vector<std::string_view> fields = split(rows[row], '\t');
    ASSERT_EQ(fields.size(), 6U);
    expect_row({fields.begin(), fields.end()});
  }
}

}  // namespace
}  // namespace triwizard
