// Linux and macOS offer their dialogs and settings as small programs, which spares linking a
// toolkit.
#pragma once

#include <string>
#include <vector>

#include "platform/desktop/system.hpp"

namespace triwizard {

struct Finished {
  int status = 0;
  std::string output;  // Without the last line end.
};

// Starts a program from PATH, with no shell between. The result is empty if there is no such
// program; destroying it ends the program.
Pending<Finished> start_program(std::vector<std::string> command);

// Gives `convert` of the program's result. A missing program counts as one that failed.
template <typename Answer>
Pending<Answer> when_finished(Pending<Finished> program, Answer (*convert)(const Finished&)) {
  return [program = std::move(program), convert]() -> std::optional<Answer> {
    const std::optional<Finished> finished = program ? program() : Finished{-1, {}};
    if (!finished) return std::nullopt;
    return convert(*finished);
  };
}

// Empty if it is not set.
std::string environment_variable(const char* name);

// Every dialog program prints the path, or exits with 1 when cancelled.
FileChoice choice_from(const Finished& dialog);

}  // namespace triwizard
