#pragma once

#include "cli/command.hpp"

namespace triwizard {

Command solve_command();

}  // namespace triwizard
