// Statements that a program's variables and functions seem to be waiting for: a number that nothing
// sets, a list that nothing fills, a function that nothing calls.
#pragma once

#include <string>
#include <vector>

#include "program/slips/source/script.hpp"

namespace triwizard::program {

struct Need {
  std::string statement;
  std::string subject;     // The variable or the function.
  bool is_hinted = false;  // The program has nothing of the kind for that subject.
};

// Those that can be written in this procedure with these terms.
std::vector<Need> needs_of(const Script& script, const Procedure& procedure,
                           const std::vector<Term>& terms);

}  // namespace triwizard::program
