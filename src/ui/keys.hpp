// The keys that work anywhere. One table serves the keyboard, the tips and the help.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ui/gui.hpp"

namespace triwizard {

struct Shortcut {
  std::string_view key;  // A KeyPress's name, after "Shift+" or "Ctrl+".
  std::string_view command;
  std::string_view argument;
  std::string_view help;  // Empty for a second key to the same command.
};

std::span<const Shortcut> shortcuts();

// As the user knows it: "Shift+→", "Cmd+Z".
std::string key_label(const Gui& gui, std::string_view key);

// Empty if the command has no key.
std::string keys_for(const Gui& gui, std::string_view command, std::string_view argument);

// Sends the command of a key that no control has taken.
void run_shortcut(Gui& gui);

}  // namespace triwizard
