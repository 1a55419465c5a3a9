#include "syntax/tree.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace triwizard::interpreter {
namespace {

std::string repeat(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

// "line: cause", or nothing.
std::string error_in(Language language, const std::string& text) {
  std::optional<Refusal> error;
  try {
    error = Tree(language, {"file", text}).syntax_error();
  } catch (const Refusal& refusal) {
    error = refusal;
  }
  return error ? std::to_string(error->line) + ": " + error->cause : "";
}

TEST(Tree, GivesKindsFieldsAndPlacesWithoutComments) {
  const Tree tree(Language::Java, {"A.java", "// A.\nclass A {\n  int b = 1 /* c */ + 2, d;\n}"},
                  7);
  const Node field = tree.root().child(0).field("body").child(0);
  EXPECT_EQ(field.kind(), "field_declaration");
  ASSERT_EQ(field.fields("declarator").size(), 2U);
  const Node sum = field.field("declarator").field("value");
  EXPECT_EQ(outline(sum),
            "value: binary_expression\n  left: decimal_integer_literal 1\n  operator: +\n"
            "  right: decimal_integer_literal 2\n");
  EXPECT_EQ(sum.line(), 3);
  EXPECT_EQ(sum.file(), 7);
  EXPECT_EQ(sum.parent().parent(), field);
  EXPECT_TRUE(field.find(";"));
  EXPECT_FALSE(tree.root().parent());
  EXPECT_EQ(field.field("absent").child(3).text(), "");
}

TEST(Tree, NamesTheUsualMistakesInBothLanguages) {
  const std::pair<std::string, std::string> cases[] = {
      {"    int a = 1\n    int b = 2;\n", "3: A ';' is missing after '1'."},
      {"    f(1) // Why.\n\n    g(2);\n", "3: A ';' is missing after ')'."},
      {"    int a\n    a = 2;\n", "3: A ';' is missing after 'a'."},
      {"    return 1\n", "3: A ';' is missing after '1'."},
      {"    f(g(1);\n", "3: A ')' is missing after ')'."},
      {"    a[1 = 2;\n", "3: A ']' is missing"},
      {"    f(1));\n", "3: ')' does not belong here"},
      {"    f(\"a);\n    g();\n", "3: A closing \" is missing."},
      {"    f(“a”);\n", "3: The character '“' cannot be used here."},
      {"    /* f();\n", "3: This comment has no '*/'."},
      {"    f(\"a\" b);\n", "3: An operator or a ',' is missing between"},
      {"    int a = ;\n", "3: A value is missing after '='."},
      {"    if (a) {\n      f();\n    g();\n", "the '{' on line 3 seems never to be closed."},
      {"    if (a)\n      f();\n    }\n", "The '}' on line 5 seems to be one too many"},
  };
  for (const auto& [body, expected] : cases) {
    for (const Language language : {Language::Java, Language::Cpp}) {
      const std::string error = error_in(language, "class A {\n  int m() {\n" + body + "  }\n};\n");
      EXPECT_NE(error.find(expected), std::string::npos) << body << error;
    }
  }
  EXPECT_EQ(error_in(Language::Cpp, "struct A {\n  int b;\n};\nint main() {}\n"), "");
}

TEST(Tree, ThreadsShareTheLibrary) {
  const SourceFile source{"Shared", "class Shared {}"};
  const Tree* theirs = nullptr;
  std::thread other([&] { theirs = &library_tree(Language::Java, source); });
  const Tree& ours = library_tree(Language::Java, source);
  other.join();
  EXPECT_EQ(theirs, &ours);
  EXPECT_EQ(ours.root().child(0).kind(), "class_declaration");
}

TEST(Tree, LimitsNestingButAllowsLongChains) {
  const auto sum = [](const std::string& value) { return "class A { int a = " + value + "; }"; };
  EXPECT_EQ(error_in(Language::Java, sum(repeat("(", 199) + "1" + repeat(")", 199))), "");
  EXPECT_EQ(error_in(Language::Java, sum(repeat("(", 200) + "1" + repeat(")", 200))),
            "1: Brackets are nested more than 200 deep here. That is the limit.");
  EXPECT_EQ(error_in(Language::Java, sum(repeat("1 + ", 900) + "1")), "");
  EXPECT_NE(error_in(Language::Java, sum(repeat("1 + ", 5000) + "1")).find("more than 1000"),
            std::string::npos);
}

}  // namespace
}  // namespace triwizard::interpreter
