#include "text/problem.hpp"

namespace triwizard {

std::string describe(const Problem& problem, std::string_view file) {
  std::string text;
  if (!file.empty()) text.append(file).append(": ");
  if (problem.line > 0) {
    text += "line " + std::to_string(problem.line);
    if (problem.column > 0) text += ", column " + std::to_string(problem.column);
    text += ": ";
  }
  text += problem.cause;
  if (!problem.remedy.empty()) text += " " + problem.remedy;
  return text;
}

Problem text_too_long() {
  return {"The text is longer than the limit of " + std::to_string(kMaxTextBytes >> 20) + " MiB.",
          "Check that it is the right file, or use a smaller one."};
}

}  // namespace triwizard
