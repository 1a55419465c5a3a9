// What Check my output found, and how it understood each line. Both need a report.
#pragma once

#include "ui/scroller.hpp"

namespace triwizard {

class ReportPanel {
 public:
  void draw_findings(Gui& gui, const Rect& area);
  void draw_lines(Gui& gui, const Rect& area);

 private:
  void start_afresh_if_new(const CheckReport& report);

  Pane findings_;
  RowList lines_;
  std::string verdict_;
  int revealed_line_ = 0;
};

}  // namespace triwizard
