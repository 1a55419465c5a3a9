// Puts a difference into words, with the right line in the student's own wording.
#pragma once

#include <string>

#include "tutor/checking/right_run.hpp"

namespace triwizard::checking {

// Everything that the comparison looks at.
struct Case {
  const Maze& maze;
  const SolveOptions& options;
  const UnderstoodLines& lines;
  const Output& output;
  const RightRun& right;
};

// Without indentation beyond reason, and with an ellipsis if it is long.
std::string shortened(std::string_view text);

Difference move_difference(const Case& the, const Parting& parting);

// `right` takes the place of what they printed.
Difference value_difference(const Case& the, const Place& place, std::string_view right,
                            std::string why);

// The last picture must not show the right breadcrumbs.
Difference picture_difference(const Case& the);

}  // namespace triwizard::checking
