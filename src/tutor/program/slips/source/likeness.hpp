// Statements that are like a given one: its counterpart for another direction, and its opposite.
#pragma once

#include <string>
#include <vector>

#include "program/slips/source/script.hpp"

namespace triwizard::program {

// From 0 to 1, by the tokens that they share. Only the heading of a longer statement counts.
double resemblance(std::string_view one, std::string_view other);

// The same for each other direction, with the letter and perhaps a sign changed.
std::vector<std::string> for_other_directions(std::string_view statement);

// With one of these terms for one of its local variables.
std::vector<std::string> with_other_names(const Script& script, Node model, std::string_view text,
                                          const std::vector<Term>& terms);

// The same for the other axis: each variable gives way to its partner, if it has one on that side.
std::string for_the_other_axis(const Script& script, Node model, int side);

// What would undo it, or what it would undo.
std::vector<std::string> opposites_of(const Script& script, Node statement);

std::string without_last_letter(const Script& script, std::string_view text_variable);

}  // namespace triwizard::program
