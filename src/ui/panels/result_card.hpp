// The outcome of the run: the route, its length and the calls.
#pragma once

#include "ui/gui.hpp"

namespace triwizard {

// Cut off the top of the column. The trace must have an outcome.
void draw_result_card(Gui& gui, Rect& column);

}  // namespace triwizard
