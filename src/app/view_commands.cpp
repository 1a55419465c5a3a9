// Commands that change what is shown.
#include <algorithm>

#include "app/commands.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

using Text = std::string_view;

bool show_dialog(App& app, Text name) {
  const auto dialog = kDialogNames.parse(name);
  if (!dialog || (dialog == Dialog::Score && !app.quiz)) return false;
  if (app.view.locked && (dialog == Dialog::Paste || dialog == Dialog::Generate)) {
    app.refuse(maze_is_locked());
    return true;
  }
  if (dialog != Dialog::None) app.player.playing.reset();
  if (app.notice && app.notice->kind == Notice::Kind::Error && dialog != Dialog::None) {
    app.notice.reset();
  }
  app.view.dialog = *dialog;
  return true;
}

bool set_mode(App& app, Text name) {
  const auto mode = kModeNames.parse(name);
  if (name == "check") return show_dialog(app, name);
  if (mode == Mode::Edit) {
    dispatch(app, "edit", {});
  } else if (mode && mode != app.view.mode) {
    app.set_mode(*mode);
  }
  return mode.has_value();
}

bool open_tab(App& app, Text name) {
  const auto panel = kPanelNames.parse(name);
  return panel >= Panel::Steps && assign(app.view.tab, panel);
}

bool show_panels(App& app, Text list) {
  // A report is shown wherever an output can be checked.
  unsigned hidden = (1U << static_cast<unsigned>(Panel::Report)) - 1;
  for (const Text name : split(list, ',')) {
    const auto panel = kPanelNames.parse(name);
    if (!panel) return false;
    hidden &= ~(1U << static_cast<unsigned>(*panel));
  }
  app.view.hidden_panels = hidden;
  return true;
}

bool set_text_size(App& app, Text argument) {
  const auto percent = static_cast<int>(parse_count(argument).value_or(0));
  if (percent < kTextSizes.front() || percent > kTextSizes.back()) return false;
  app.view.text_size = percent;
  return true;
}

template <bool View::*Switch>
bool set_switch(App& app, Text argument) {
  return assign(app.view.*Switch, parse_switch(argument));
}

bool set_locked(App& app, Text argument) {
  if (!assign(app.view.locked, parse_switch(argument))) return false;
  if (app.view.locked && app.view.mode == Mode::Edit) app.set_mode(Mode::Watch);
  return true;
}

constexpr auto kCommands = std::to_array<Command>({
    {"mode", "watch, predict, edit or check", set_mode},
    {"dialog", "none, paste, generate, check or help", show_dialog},
    {"tab", "steps, output, tree or compare", open_tab},
    {"panels", "some of toolbar, timeline, stack, steps, output, tree and compare, with commas",
     show_panels},
    {"heat", kASwitch, set_switch<&View::heat>},
    {"locked", kASwitch, set_locked},
    {"embed", kASwitch, set_switch<&View::embedded>},
    {"theme", "system, dark or light",
     [](App& app, Text name) { return assign(app.view.theme, kThemeNames.parse(name)); }},
    {"motion", "system, full or reduced",
     [](App& app, Text name) { return assign(app.view.motion, kMotionNames.parse(name)); }},
    {"text-size", "a percentage from 85 to 200", set_text_size},
    {"dismiss", [](App& app) { app.notice.reset(); }},
});

}  // namespace

std::span<const Command> view_commands() {
  return kCommands;
}

}  // namespace triwizard
