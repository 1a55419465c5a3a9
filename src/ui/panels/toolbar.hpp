// The bar along the top. What does not fit is left to its last button's menu.
#pragma once

#include "ui/gui.hpp"

namespace triwizard {

void draw_toolbar(Gui& gui, Rect row);

}  // namespace triwizard
