#pragma once

#include "cli/command.hpp"

namespace triwizard {

Subcommand solve_command();

}  // namespace triwizard
