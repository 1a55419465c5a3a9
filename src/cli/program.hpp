// Chooses the command that the command line names, and writes the help.
#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace triwizard {

// `words` follow the program's name. Throws Failure.
ExitStatus run_program(std::span<const std::string> words);

}  // namespace triwizard
