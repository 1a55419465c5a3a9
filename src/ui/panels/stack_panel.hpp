// The call stack, innermost call on top. A call that has just returned stays for one step, above
// the caller that takes its value. When the stack is empty, the maze's lesson or the result shows.
#pragma once

#include <cstdint>

#include "trace/stack_view.hpp"
#include "ui/scroller.hpp"

namespace triwizard {

class StackPanel {
 public:
  void draw(Gui& gui, Rect area);

  // "depth 67   calls 73", for a heading.
  static void draw_counts(const Gui& gui, Rect row);

 private:
  void draw_frames(Gui& gui, const Rect& area);
  void use_row(Gui& gui, const StackFrame& frame, const Rect& row, std::uint32_t index) const;

  RowList rows_;
  Pane empty_;
  std::uint32_t top_ = 0;  // The depth of the first row.
  float slide_ = 0;        // Rows by which the list lags behind.
};

// The running call alone, for where the stack has no room.
void draw_running_frame(Gui& gui, const Rect& row);

}  // namespace triwizard
