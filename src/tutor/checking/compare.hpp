// Holds each aspect of an output against the right run.
#pragma once

#include "tutor/checking/difference.hpp"

namespace triwizard::checking {

// Sets the report's aspects, its first difference and whether it is complete.
void compare(const Case& the, const std::optional<Parting>& parting, CheckReport& report);

// Whether the last picture, which must be there, is one that a correct program may print.
bool picture_is_right(const Picture& picture, const Maze& maze, const RightRun& right);

}  // namespace triwizard::checking
