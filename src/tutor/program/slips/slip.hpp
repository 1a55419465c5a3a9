// A slip of the pen that a program could have, and the change to its source that would undo it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "program/staging/submission.hpp"

namespace triwizard::program {

struct Rewrite {
  enum class Form : std::uint8_t {
    Value,
    Test,
    Statement,
    Insertion,
    Other,  // Such as a case's label. It cannot be chosen while the program runs.
  };

  Form form = Form::Other;
  std::size_t source = 0;
  std::uint32_t begin = 0;  // In bytes.
  std::uint32_t end = 0;
  std::string text;
  std::uint32_t function = 0;  // Where the one around it begins.

  [[nodiscard]] bool says_the_same(const Rewrite& other) const {
    return source == other.source && function == other.function && text == other.text;
  }
};

struct Slip {
  enum class Kind : std::uint8_t {
    Comparison,
    Number,
    Character,
    Truth,
    Sign,
    Connective,  // && for ||, or the reverse.
    Arguments,   // Two of a call's are exchanged.
    Variables,   // Two are exchanged wherever the line uses them.
    Size,        // The rows are measured for the columns, or the reverse.
    Effect,      // A value is changed where it should only be used.
    Assignment,  // = for +=, or the reverse.
    Hiding,      // A declaration for an assignment.
    Copy,        // A new object is passed for one that is to be shared.
    Name,        // One variable stands for another.
    Square,      // A row and a column are those of another neighbour.
    Term,        // A sum has a term too many or too few.
    Test,        // So has a test.
    Order,       // Two statements, or two parts of a text, are exchanged.
    Statement,   // It should not be there.
    Omission,    // A statement is missing.
  };

  // In the order in which they are tried.
  enum class Odds : std::uint8_t { Likely, Hinted, Unlikely, Remote };

  Kind kind = Kind::Comparison;
  Odds odds = Odds::Likely;
  interpreter::Location location;
  // What the line has now, as the source writes it: "2", "'#'", "r and c". Of an omission, the
  // variable or the function that it concerns.
  std::string subject;
  Rewrite rewrite;

  // It matters only if one of these lines has run. Outside functions there are none.
  int first_line = 0;
  int last_line = 0;
  double fit = 0;  // How much more like the rest of the program the change makes it.
  // Of an omission: the nearest words before and after the gap, and the loops around it.
  int line_before = 0;
  int line_after = 0;
  unsigned loops = 0;

  std::uint64_t lines_run = 0;          // When it last mattered, before the fault showed.
  std::shared_ptr<const Build> undone;  // Once it is known to be the fault, the program without it.

  [[nodiscard]] bool is_the_lack_of(std::string_view name) const {
    return kind == Kind::Omission && !name.empty() && subject == name;
  }
};

}  // namespace triwizard::program
