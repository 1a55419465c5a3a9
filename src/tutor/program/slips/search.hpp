// A wrong number or a missing statement may show far from its line. It is found by experiment: one
// small thing at a time is changed, until the whole run is right on this maze and on two others.
#pragma once

#include <optional>

#include "program/blame/blame.hpp"
#include "program/slips/slip.hpp"

namespace triwizard::program {

// It tries the likelier kinds first. Among those, it prefers a change that makes the program more
// like itself, then the suspected line, and then the latest to have run.
std::optional<Slip> find_slip(const Evidence& evidence, const Blame& suspected, Slip::Odds worst,
                              std::uint64_t most_steps);

// Whether undoing it makes this run right.
bool explains(const Evidence& evidence, const Slip& slip);

}  // namespace triwizard::program
