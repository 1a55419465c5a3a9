// The whole run from left to right, as a plot of the stack's depth. Dragging it seeks.
#pragma once

#include <vector>

#include "ui/gui.hpp"

namespace triwizard {

class Timeline {
 public:
  void draw(Gui& gui, const Rect& area);

 private:
  void measure(const App& app, std::size_t columns);

  std::vector<float> heights_;  // From 0 to 1.
  std::uint32_t run_serial_ = ~0U;
  Step last_step_ = 0;
};

}  // namespace triwizard
