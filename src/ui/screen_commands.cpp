// The commands that concern only the screen, or that need it to say what they mean.
#include <algorithm>

#include "app/commands.hpp"
#include "ui/screen.hpp"

namespace triwizard {

void Screen::run_commands() {
  for (const QueuedCommand& command : gui_.take_commands()) {
    if (!run_own_command(command.name, command.argument) && !run_toggle(command.name)) {
      send(app_, command.name, command.argument);
    }
  }
}

bool Screen::run_own_command(std::string_view name, std::string_view argument) {
  constexpr float kZoomStep = 1.6F;
  Workspace& workspace = gui_.workspace;
  if (name == "menu") {
    workspace.menu = app_.view.locked && argument == "maze" ? "" : argument;
    workspace.menu_anchor = gui_.last_pressed;
  } else if (name == "zoom-in") {
    maze_.zoom(gui_, kZoomStep);
  } else if (name == "zoom-out") {
    maze_.zoom(gui_, 1 / kZoomStep);
  } else if (name == "zoom-fit") {
    maze_.zoom(gui_, 0);
  } else if (name == "break-here") {
    send(app_, "break-square", to_argument(gui_.lit().value_or(app_.playback().moment().here)));
  } else if (name == "next-tab") {
    const std::vector<Panel> tabs = app_.tabs();
    const auto next = std::ranges::upper_bound(tabs, app_.view.tab);
    if (!tabs.empty()) send(app_, "tab", kPanelNames[next == tabs.end() ? tabs.front() : *next]);
  } else {
    return false;
  }
  return true;
}

bool Screen::run_toggle(std::string_view name) {
  Workspace& workspace = gui_.workspace;
  const View& view = app_.view;
  if (name == "swap") {
    workspace.swapped = !workspace.swapped;
  } else if (name == "toggle-follow") {
    workspace.follow = !workspace.follow;
  } else if (name == "toggle-breaks") {
    workspace.setting_breaks = !workspace.setting_breaks;
  } else if (name == "toggle-heat") {
    send(app_, "heat", view.heat ? "0" : "1");
  } else if (name == "toggle-grain") {
    send(app_, "grain",
         kGrainNames[app_.player.step_grain == Grain::Line ? Grain::Move : Grain::Line]);
  } else if (name == "toggle-edit") {
    send(app_, "mode", view.mode == Mode::Edit ? "watch" : "edit");
  } else if (name == "toggle-predict") {
    send(app_, view.mode == Mode::Predict ? "mode" : "predict", "watch");
  } else {
    return false;
  }
  return true;
}

}  // namespace triwizard
