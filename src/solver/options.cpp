#include "solver/options.hpp"

namespace triwizard {

std::string_view name_of(Solver solver) {
  constexpr std::array<std::string_view, 4> kNames{"boolean", "directional", "homing", "shortest"};
  return kNames[static_cast<std::size_t>(solver)];
}

std::optional<Solver> parse_solver(std::string_view name) {
  for (const Solver solver : kSolvers) {
    if (name == name_of(solver)) return solver;
  }
  return std::nullopt;
}

}  // namespace triwizard
