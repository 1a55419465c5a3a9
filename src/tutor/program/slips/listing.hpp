// Lists the slips that a program could have.
#pragma once

#include <functional>
#include <vector>

#include "program/slips/slip.hpp"
#include "program/slips/source/script.hpp"

namespace triwizard::program {

// Their number grows with the square of a function's length, so a listing ends at about this many.
inline constexpr std::size_t kMostSlips = 50'000;

// Those in what is written.
std::vector<Slip> list_changes(const Script& script);

// The statements that could be missing, in each gap between two others of the wanted functions.
std::vector<Slip> list_omissions(const Script& script, const std::function<bool(Node)>& is_wanted);

}  // namespace triwizard::program
