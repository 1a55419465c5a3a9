// A program repeats itself: what it does for rows it does for columns, and what for north, for
// south. Of two changes that both mend it, the one that makes it more like itself is the likelier.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "program/slips/source/script.hpp"

namespace triwizard::program {

class Habits {
 public:
  explicit Habits(const Script& script);

  // From -1.5 to 1.5, for putting the one text in place of the other, which is in the program.
  [[nodiscard]] double gain(std::string_view before, std::string_view after) const;

 private:
  // Each three tokens in a row, as they are or with all variables alike.
  [[nodiscard]] std::vector<std::string> phrases_in(std::string_view text, bool with_names) const;

  std::set<std::string_view> variables_;
  std::map<std::string, int> counts_;
};

}  // namespace triwizard::program
