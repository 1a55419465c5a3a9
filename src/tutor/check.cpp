#include "tutor/check.hpp"

#include <array>

namespace triwizard {

std::string_view name_of(LineRole role) {
  constexpr std::array<std::string_view, 8> kNames{"ignored", "arrival", "backtrack",    "remark",
                                                   "result",  "picture", "last picture", "crash"};
  return kNames[static_cast<std::size_t>(role)];
}

std::string_view name_of(Finding finding) {
  constexpr std::array<std::string_view, 3> kNames{"same", "different", "absent"};
  return kNames[static_cast<std::size_t>(finding)];
}

std::string_view UnderstoodLines::line(int number) const {
  const std::string_view rest = std::string_view(text).substr(starts[number - 1]);
  return rest.substr(0, rest.find('\n'));
}

CheckReport check_output(const Maze& /*maze*/, const SolveOptions& /*options*/,
                         std::string_view /*bytes*/, bool /*exact*/) {
  return {.problem = Problem{"This build cannot check output.", "Use a later build."}};
}

}  // namespace triwizard
