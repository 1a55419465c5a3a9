#pragma once

#include "cli/command.hpp"

namespace triwizard {

Command generate_command();

}  // namespace triwizard
