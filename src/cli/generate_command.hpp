#pragma once

#include "cli/command.hpp"

namespace triwizard {

Subcommand generate_command();

}  // namespace triwizard
