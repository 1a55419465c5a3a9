// The pseudocode run by plain recursion, with a snapshot after every line: what a debugger would
// show, against which playback is judged.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/mazes.hpp"
#include "trace/stack_view.hpp"

namespace triwizard {

struct Snapshot {
  Action action = Action::Ready;
  std::vector<StackFrame> stack;  // Outermost first.
  std::vector<Standing> standings;
  bool has_breadcrumb = false;
  std::string value;  // What this line receives, keeps or returns, as shown.
  std::optional<std::string> best_route;
  std::uint32_t calls = 0;

  [[nodiscard]] std::uint32_t depth() const { return static_cast<std::uint32_t>(stack.size()); }
  [[nodiscard]] bool is_move() const {
    return action == Action::Arrive || action == Action::Receive || action == Action::Finish;
  }
};

// One for each step, from step 0.
std::vector<Snapshot> run_line_by_line(const support::Case& test);

std::string to_text(const StackFrame& frame);

}  // namespace triwizard
