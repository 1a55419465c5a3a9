// Runs a program beside the right search, a call or return at a time.
#pragma once

#include <cstdint>

#include "program/finding/plan.hpp"
#include "program/watching/observation.hpp"

namespace triwizard::program {

Observation watch(const Plan& plan, const Request& request);

// The steps past which a run is taken to be endless.
struct Allowance {
  std::uint64_t in_all = 0;
  std::uint64_t in_a_move = 0;
  std::uint64_t around_the_search = 0;  // Before it, and again after it.
};

// Only as far as the first wrong move, and without the clues.
Observation glance(const Plan& plan, const Request& request, Allowance allowance);

// Whether the search would have made the right move at the fork, had this test come out otherwise.
bool mends(const Plan& plan, const Request& request, const Fork& fork, std::uint64_t test);

// Whether a returned value plainly says success, or plainly says failure.
std::optional<bool> success_in(const Datum& value);

}  // namespace triwizard::program
