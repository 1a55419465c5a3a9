// A student's output, its check, and how far their own run has been played.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "app/player.hpp"
#include "tutor/check.hpp"

namespace triwizard {

struct Review {
  std::string output;  // Kept when the maze changes, unlike the report.
  bool exact = false;
  std::optional<CheckReport> report;

  std::size_t trail_shown = 0;  // Steps of the report's trail.
  bool trail_playing = false;
  Pace trail_pace;
};

}  // namespace triwizard
