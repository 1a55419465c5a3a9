#pragma once

#include "cli/command.hpp"

namespace triwizard {

Command check_command();

}  // namespace triwizard
