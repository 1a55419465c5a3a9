// The program as the assignment describes it: three questions, then the transcript.
#pragma once

#include "cli/command.hpp"

namespace triwizard {

ExitStatus run_prompts();

}  // namespace triwizard
