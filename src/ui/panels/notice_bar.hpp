// What the app has to say: bars that take room above the panels, or a passing word over them.
#pragma once

#include "ui/gui.hpp"

namespace triwizard {

// A notice that stays, and the progress of a long recording. Cuts their room off the area.
void draw_notice_bars(Gui& gui, Rect& area);

void draw_passing_notice(const Gui& gui, const Rect& area);

}  // namespace triwizard
