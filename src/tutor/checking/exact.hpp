// Compares bytes with the transcript.
#pragma once

#include <optional>
#include <string_view>

#include "tutor/check.hpp"

namespace triwizard::checking {

// The first line whose bytes differ. The assignment's three prompts may come first. If the call
// budget is met, only what comes before that is compared.
std::optional<Difference> exact_difference(const Maze& maze, const SolveOptions& options,
                                           std::string_view bytes);

}  // namespace triwizard::checking
