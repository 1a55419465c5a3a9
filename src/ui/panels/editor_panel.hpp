// The editor's tools, the maze's size, and its text.
#pragma once

#include <string>

#include "ui/scroller.hpp"

namespace triwizard {

class EditorPanel {
 public:
  void draw(Gui& gui, Rect area);

 private:
  void draw_text(Gui& gui, Rect& column, float height);

  Pane pane_;
  std::string text_;
  std::uint32_t run_serial_ = ~0U;
};

// What the solver makes of the maze so far, and the way back to watching.
void draw_editor_bar(Gui& gui, const Rect& area);

}  // namespace triwizard
