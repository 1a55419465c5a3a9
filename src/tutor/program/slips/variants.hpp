// Many versions of a program in one compilation. Compiling takes as long as dozens of runs, so each
// rewrite stands behind a test of a global variable, whose first value then chooses among them.
#pragma once

#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "program/slips/slip.hpp"

namespace triwizard::program {

// Null if it does not compile. Its lines have the numbers that they had.
std::shared_ptr<const Build> rewritten(const Build& build, const Rewrite& rewrite);

class Variants {
 public:
  // Both must outlive this.
  Variants(const Build& build, std::vector<const Rewrite*> rewrites);

  // The program with that rewrite, until the next is asked for. Null if it does not compile.
  std::shared_ptr<const Build> with(std::size_t index);

  std::uint64_t bytes_compiled = 0;
  std::uint64_t compilations = 0;

 private:
  enum class State : std::uint8_t { Waiting, Guarded, Alone, Refused };

  void compile_from(std::size_t first);
  // False if it has to be tried again, with the rewrites that are still waiting.
  bool compile(std::vector<std::size_t> indexes);

  const Build& build_;
  std::vector<const Rewrite*> rewrites_;
  std::vector<State> states_;
  std::vector<int> places_;  // Rewrites of the same bytes share a guard.
  std::shared_ptr<Build> guarded_;
};

}  // namespace triwizard::program
