// In Predict, the bar along the bottom: the question, its choices, and then the reason.
#pragma once

#include "ui/gui.hpp"

namespace triwizard {

float predict_bar_height(const Gui& gui, float width);
void draw_predict_bar(Gui& gui, Rect area);

}  // namespace triwizard
