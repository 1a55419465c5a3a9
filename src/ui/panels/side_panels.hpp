// The call stack and the tabs: apart where there is room, else as one panel.
#pragma once

#include "ui/panels/output_panel.hpp"
#include "ui/panels/report_panel.hpp"
#include "ui/panels/stack_panel.hpp"
#include "ui/panels/steps_panel.hpp"
#include "ui/panels/tree_panel.hpp"

namespace triwizard {

class SidePanels {
 public:
  void draw_stack(Gui& gui, Rect area);
  void draw_tabs(Gui& gui, Rect area);
  void draw_as_one(Gui& gui, Rect area);

  // How much of a column the tabs should have, when the stack has the rest.
  [[nodiscard]] static float height_for_tabs(const Gui& gui, float column_height);

 private:
  void draw_open_tab(Gui& gui, const Rect& area);

  StackPanel stack_;
  StepsPanel steps_;
  OutputPanel output_;
  TreePanel tree_;
  Pane comparison_;
  ReportPanel report_;
};

}  // namespace triwizard
