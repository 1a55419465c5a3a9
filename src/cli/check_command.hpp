#pragma once

#include "cli/command.hpp"

namespace triwizard {

Subcommand check_command();

}  // namespace triwizard
