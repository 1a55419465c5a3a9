// Reads the closing lines: the route, its length, yes or no, and the call count.
#pragma once

#include <vector>

#include "tutor/checking/output.hpp"

namespace triwizard::checking {

// `closing` holds the numbers of the lines to read. `arrivals` is how many the output has: without
// any, nothing tells a result from a prompt but its words.
Results read_results(const UnderstoodLines& lines, const std::vector<int>& closing,
                     const Expected& expected, std::int64_t arrivals);

}  // namespace triwizard::checking
