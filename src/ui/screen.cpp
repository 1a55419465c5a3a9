#include "ui/screen.hpp"

#include <cmath>

#include "ui/keys.hpp"
#include "ui/menu.hpp"
#include "ui/panels/notice_bar.hpp"
#include "ui/panels/predict_bar.hpp"
#include "ui/panels/toolbar.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

float gap_of(const Gui& gui) {
  return gui.narrow || gui.screen.height() < 560 ? 6 : 10;
}

float bottom_bar_height(const Gui& gui, float width) {
  if (gui.app.view.mode == Mode::Edit) return gui.control_height + 2 * gap_of(gui);
  return gui.app.quiz ? predict_bar_height(gui, width) : Transport::height(gui, width);
}

// Stacked, the maze takes what its shape can use, within limits.
float stacked_maze_height(const Gui& gui, const Rect& area) {
  const Maze& maze = gui.app.maze();
  const float wanted =
      (area.width() - 76) * static_cast<float>(maze.rows) / static_cast<float>(maze.cols) + 54;
  const float most =
      gui.app.open_tab() >= Panel::Report && !gui.workspace.stack_in_front ? 0.45F : 0.57F;
  return std::round(limited(wanted, area.height() * 0.4F, area.height() * most));
}

}  // namespace

Screen::Screen(App& app, TextFields& fields, const Gl& gl)
    : app_(app), gui_(app, fields), shader_(gl), maze_(shader_), preview_(shader_) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
}

void Screen::draw(const FrameInput& input) {
  Workspace& workspace = gui_.workspace;
  const bool has_dialog = app_.view.dialog != Dialog::None;
  if (has_dialog) workspace.menu.clear();
  // A tab opened by a command, as a report is, must come out from behind the stack.
  if (std::exchange(last_tab_, app_.view.tab) != app_.view.tab && app_.view.tab != Panel::Steps) {
    workspace.stack_in_front = false;
  }
  gui_.begin_pass(input, has_dialog || !workspace.menu.empty());

  const float gap = gap_of(gui_);
  Rect area = gui_.screen.inset(gap == 10 ? 12 : gap, gap);
  if (app_.view.allows(Panel::Toolbar)) draw_toolbar(gui_, area.cut_top(gui_.control_height, gap));
  const Rect bottom = area.cut_bottom(bottom_bar_height(gui_, area.width()), gap);
  // Before the panels, so that Tab soon reaches Play.
  draw_bottom_bar(bottom);
  draw_middle(area);
  if (gui_.has_focus() && gui_.key("Escape")) gui_.drop_focus();
  run_shortcut(gui_);

  if (has_dialog) draw_dialog();
  if (!workspace.menu.empty()) draw_menu(gui_, menu_);
  draw_passing_notice(gui_, area);
  gui_.end_pass();
}

void Screen::draw_bottom_bar(const Rect& area) {
  if (app_.view.mode == Mode::Edit) return draw_editor_bar(gui_, area);
  if (app_.quiz) return draw_predict_bar(gui_, area);
  transport_.draw(gui_, area);
}

void Screen::draw_middle(Rect area) {
  const float gap = gap_of(gui_);
  const bool has_stack = app_.view.allows(Panel::Stack);
  const bool has_side = has_stack || app_.open_tab() || app_.view.mode == Mode::Edit;
  draw_notice_bars(gui_, area);
  const bool cramped = gui_.narrow && area.height() < 250 && app_.view.mode != Mode::Edit;
  if (!has_side || cramped) return maze_.draw(gui_, area);
  if (gui_.narrow) {
    maze_.draw(gui_, area.cut_top(stacked_maze_height(gui_, area), gap));
    return draw_side(area);
  }
  Rect side = area.cut_right(
      std::round(limited(area.width() * 0.393F, std::min(350.0F, area.width() / 2), 600)), gap);
  if (!gui_.workspace.swapped || !app_.open_tab()) {
    maze_.draw(gui_, area);
    return draw_side(side);
  }
  side_.draw_tabs(gui_, area);
  if (has_stack) side_.draw_stack(gui_, side.cut_top(std::round(side.height() * 0.4F), gap));
  maze_.draw(gui_, side);
}

void Screen::draw_side(Rect area) {
  if (app_.view.mode == Mode::Edit) return editor_.draw(gui_, area);
  if (!app_.open_tab()) return side_.draw_stack(gui_, area);
  if (!app_.view.allows(Panel::Stack)) return side_.draw_tabs(gui_, area);
  if (area.width() >= 700) {
    side_.draw_stack(gui_, area.cut_left(std::round(area.width() / 2), gap_of(gui_)));
    return side_.draw_tabs(gui_, area);
  }
  if (area.height() < (gui_.touch ? 400 : 320)) return side_.draw_as_one(gui_, area);
  const Rect tabs =
      area.cut_bottom(std::round(SidePanels::height_for_tabs(gui_, area.height())), gap_of(gui_));
  side_.draw_stack(gui_, area);
  side_.draw_tabs(gui_, tabs);
}

void Screen::draw_dialog() {
  switch (app_.view.dialog) {
    case Dialog::Paste: return paste_.draw(gui_, preview_);
    case Dialog::Generate: return generate_.draw(gui_, preview_);
    case Dialog::Check: return draw_check_dialog(gui_);
    case Dialog::Help: return draw_help_dialog(gui_, help_);
    case Dialog::Score: return draw_score_dialog(gui_);
    case Dialog::None: return;
  }
}

}  // namespace triwizard
