#include "cli/arguments.hpp"

namespace triwizard {
namespace {

[[noreturn]] void misused(const Subcommand& command, const std::string& cause) {
  throw Failure(cause + " See 'triwizard " + std::string(command.name) + " --help'.");
}

const Flag& find_flag(const Subcommand& command, const std::string& name) {
  for (const Flag& flag : command.flags) {
    if (flag.name == name) return flag;
  }
  misused(command, "There is no option " + name + ".");
}

void check_operands(const Subcommand& command, const std::vector<std::string>& operands) {
  const std::size_t wanted = command.operands.size();
  if (operands.size() < wanted) {
    misused(command, std::string(command.operands[operands.size()]) + " is missing.");
  }
  if (operands.size() > wanted) {
    misused(command, "'" + operands[wanted] + "' is one argument too many.");
  }
}

}  // namespace

Arguments::Arguments(const Subcommand& command, std::span<const std::string> words) {
  bool flags_ended = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at];
    if (flags_ended || word.size() < 2 || word[0] != '-') {
      operands_.push_back(word);
    } else if (word == "--") {
      flags_ended = true;
    } else if (word == "--help" || word == "-h") {
      wants_help_ = true;
      return;
    } else {
      const std::string name = word.substr(0, word.find('='));
      const Flag& flag = find_flag(command, name);
      std::string& value = values_[flag.name];
      if (name != word) {
        if (flag.value.empty()) misused(command, name + " takes no value.");
        value = word.substr(name.size() + 1);
      } else if (!flag.value.empty()) {
        if (++at == words.size()) misused(command, name + " needs a value.");
        value = words[at];
      }
    }
  }
  check_operands(command, operands_);
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
  const auto found = values_.find(flag);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

void Arguments::reject(std::string_view flag, std::string_view expected) const {
  throw Failure(std::string(flag).append(" takes ").append(expected) + ", not '" +
                values_.at(flag) + "'.");
}

}  // namespace triwizard
