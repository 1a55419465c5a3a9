// What the console's commands have in common. program.cpp lists them.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace triwizard {

class Arguments;

enum class ExitStatus : std::uint8_t { Done = 0, Differs = 1, BadInput = 2, BudgetMet = 3 };

// Ends the program with its message on standard error and ExitStatus::BadInput.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Flag {
  std::string_view name;   // "--order"
  std::string_view value;  // What the help calls its value; empty for a switch.
  std::string_view help;
};

struct Subcommand {
  std::string_view name;
  std::vector<std::string_view> operands;  // What the help calls them. All are required.
  std::string_view summary;                // One line, for the list of commands.
  std::string_view details;                // Whole lines, for the command's own help.
  std::vector<Flag> flags;
  ExitStatus (*run)(const Arguments&);
};

}  // namespace triwizard
