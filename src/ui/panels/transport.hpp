// The bar along the bottom: the step's sentence, the timeline, and the playback buttons.
#pragma once

#include "ui/panels/timeline.hpp"

namespace triwizard {

class Transport {
 public:
  [[nodiscard]] static float height(const Gui& gui, float width);
  void draw(Gui& gui, Rect area);

 private:
  Timeline timeline_;
};

}  // namespace triwizard
