// The pseudocode, with the running line lit, the line at which a chosen frame will resume, and the
// lines' breakpoints.
#pragma once

#include <optional>

#include "ui/scroller.hpp"

namespace triwizard {

class StepsPanel {
 public:
  void draw(Gui& gui, const Rect& area);

 private:
  RowList rows_;
  std::optional<std::size_t> revealed_;
};

}  // namespace triwizard
