// Bytes as people save them, to plain UTF-8 text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/problem.hpp"

namespace triwizard {

struct Decoded {
  std::string text;  // UTF-8 with "\n" line ends and plain blanks; lines keep their numbers.
  std::optional<Problem> problem;  // Set for what is too long or is not text at all.
};

Decoded decode_text(std::string_view bytes);

}  // namespace triwizard
