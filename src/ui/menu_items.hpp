// What each menu offers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/gui.hpp"

namespace triwizard {

// Without a command it is a heading, and with no label either, a rule.
struct MenuItem {
  std::string label;
  std::string command;
  std::string argument;
  std::optional<bool> ticked;
  std::string_view detail;
  bool enabled = true;
};

std::vector<MenuItem> menu_items(const Gui& gui, std::string_view name);

}  // namespace triwizard
