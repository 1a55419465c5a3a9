// Every solver's route length, calls and greatest depth on this maze.
#pragma once

#include "ui/scroller.hpp"

namespace triwizard {

void draw_compare_panel(Gui& gui, Pane& pane, const Rect& area);

}  // namespace triwizard
