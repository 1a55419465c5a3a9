#include "cli/program.hpp"

#include <algorithm>

#include "cli/arguments.hpp"
#include "cli/check_command.hpp"
#include "cli/generate_command.hpp"
#include "cli/io.hpp"
#include "cli/prompts.hpp"
#include "cli/solve_command.hpp"

namespace triwizard {
namespace {

std::vector<Subcommand> commands() {
  return {solve_command(), check_command(), generate_command()};
}

std::string usage(const Subcommand& command) {
  std::string text = "triwizard " + std::string(command.name);
  for (const std::string_view operand : command.operands) text.append(" ").append(operand);
  return text + " [options]";
}

std::string help_row(std::string term, std::string_view meaning) {
  constexpr std::size_t kTermWidth = 17;
  term.resize(std::max(kTermWidth, term.size() + 1), ' ');
  return "  " + term.append(meaning) + "\n";
}

std::string command_help(const Subcommand& command) {
  std::string text = "Usage: " + usage(command) + "\n\n";
  text.append(command.summary).append("\n").append(command.details).append("\nOptions:\n");
  for (const Flag& flag : command.flags) {
    text += help_row(std::string(flag.name).append(" ").append(flag.value), flag.help);
  }
  return text + help_row("--help", "print this help");
}

std::string program_help() {
  std::string text =
      "Triwizard Maze: see recursion solve a hedge maze.\n\nUsage:\n"
      "  triwizard\n      Ask for a maze file, a pause time and a solver, as the assignment "
      "does.\n";
  for (const Subcommand& command : commands()) {
    text.append("  " + usage(command) + "\n      ").append(command.summary).append("\n");
  }
  return text +
         "  triwizard COMMAND --help\n      List a command's options.\n"
         "  triwizard --version\n\n"
         "Exit status: 0 ran to the end, or the output matches; 1 the output differs;\n"
         "2 bad input or usage; 3 the call budget was met.\n";
}

ExitStatus show(const std::string& text) {
  print(text);
  return ExitStatus::Done;
}

}  // namespace

ExitStatus run_program(std::span<const std::string> words) {
  if (words.empty()) return run_prompts();
  const std::string& first = words.front();
  if (first == "--help" || first == "-h" || first == "help") return show(program_help());
  if (first == "--version") return show("triwizard " TRIWIZARD_VERSION "\n");
  for (const Subcommand& command : commands()) {
    if (command.name != first) continue;
    const Arguments arguments(command, words.subspan(1));
    return arguments.wants_help() ? show(command_help(command)) : command.run(arguments);
  }
  throw Failure("'" + first +
                "' is not a command. To solve a maze, use 'triwizard solve FILE'; for the other "
                "commands, see 'triwizard --help'.");
}

}  // namespace triwizard
