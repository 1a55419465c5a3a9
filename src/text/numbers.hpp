// Numbers to and from text, without locale or iostream, which would double the page's size.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace triwizard {

// "31,811,177"
std::string grouped(std::uint64_t number);

// "1 step", "2,048 steps"
std::string counted(std::uint64_t number, std::string_view singular);

// The whole text must be decimal digits.
std::optional<std::uint64_t> parse_number(std::string_view text);

}  // namespace triwizard
