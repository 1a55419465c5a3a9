// Lists the slips that a program could have.
#pragma once

#include <vector>

#include "program/slips/slip.hpp"
#include "program/slips/source/script.hpp"

namespace triwizard::program {

// Those in what is written.
std::vector<Slip> list_changes(const Script& script);

// The statements that could be missing, in each gap between two others.
std::vector<Slip> list_omissions(const Script& script);

}  // namespace triwizard::program
