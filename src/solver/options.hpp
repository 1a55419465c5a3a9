// Which search to run, and what came of it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "maze/geometry.hpp"

namespace triwizard {

enum class Solver : std::uint8_t { Boolean, Directional, Homing, Shortest };

constexpr std::array<Solver, 4> kSolvers{Solver::Boolean, Solver::Directional, Solver::Homing,
                                         Solver::Shortest};

std::string_view name_of(Solver solver);
std::optional<Solver> parse_solver(std::string_view name);

constexpr std::uint64_t kCallBudget = 10'000'000;

struct SolveOptions {
  Solver solver = Solver::Directional;
  Order order = kCompassOrder;
  // No square is entered twice. Shortest enters a square again only by a shorter way, since
  // anything stricter would lose the shortest route.
  bool keep_marks = false;
  std::uint64_t max_calls = kCallBudget;  // 0 lifts the budget.

  bool operator==(const SolveOptions&) const = default;
};

struct Outcome {
  std::optional<std::string> route;  // "NE". Exact even when the run is not complete.
  std::uint64_t calls = 0;
  std::uint32_t max_depth = 0;  // Frames, the cup's included.
  bool complete = true;         // False when the budget cut the run short.
};

}  // namespace triwizard
