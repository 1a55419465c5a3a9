// Names the fewest known mistakes, at most two, that reproduce an output.
#pragma once

#include "tutor/checking/right_run.hpp"

namespace triwizard::checking {

// Sets the report's diagnoses and their note. `steps_agree` is whether the right run prints the
// output's steps.
void diagnose(const Maze& maze, const SolveOptions& options, const Output& output,
              const RightRun& right, bool steps_agree, CheckReport& report);

}  // namespace triwizard::checking
