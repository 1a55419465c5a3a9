#include "app/saved.hpp"

#include <array>
#include <new>

#include "app/commands.hpp"
#include "app/link.hpp"

namespace triwizard {
namespace {

constexpr std::string_view kSettingsKey = "settings";
constexpr std::string_view kWorkKey = "work";
constexpr auto kSettings = std::to_array<std::string_view>(
    {"theme", "text-size", "motion", "pause", "grain", "play-grain"});

Parameters settings_of(const App& app) {
  return Parameters()
      .add("theme", kThemeNames[app.view.theme])
      .add("text-size", std::to_string(app.view.text_size))
      .add("motion", kMotionNames[app.view.motion])
      .add("pause", to_text(app.player.pause))
      .add("grain", kGrainNames[app.player.step_grain])
      .add("play-grain", kGrainNames[app.player.play_grain]);
}

Parameters stored(const App& app, std::string_view key) {
  return Parameters::parse(app.host.load(key).value_or(""));
}

void restore_settings(App& app) {
  const Parameters all = stored(app, kSettingsKey);
  Parameters settings;
  for (const std::string_view name : kSettings) {
    if (const auto value = all.find(name)) settings.add(name, *value);
  }
  apply_parameters(app, settings);
  app.notice.reset();
  app.refusal.reset();
}

void restore_work(App& app) {
  const auto work = app.host.load(kWorkKey);
  if (!work) return;
  const Parameters parameters = Parameters::parse(*work);
  open_link(app, Parameters().add("share", parameters.find("share").value_or("")).text());
  if (app.refusal) {
    app.refuse({"The maze from your last visit is damaged or from a newer version.",
                "It stays stored until you open or draw another."});
  }
}

}  // namespace

void start(App& app, std::string_view address) {
  const Parameters parameters = Parameters::parse(address);
  try {
    if (const auto embed = parameters.find("embed")) dispatch(app, "embed", *embed);
    if (!app.view.embedded) restore_settings(app);
    if (!app.view.embedded && !names_a_maze(parameters)) restore_work(app);
    open_link(app, address);
  } catch (const std::bad_alloc&) {
    app.report_lack_of_memory();
  }
  mark_as_visiting(app);
  app.visiting = names_a_maze(parameters) || app.refusal;
}

void mark_as_visiting(App& app) {
  app.history.forget_all_but_current();
  leave_unsaved(app, true);
}

void leave_unsaved(App& app, bool maze_too) {
  app.saved_settings = settings_of(app).text();
  app.work_unsaved = false;
  app.visiting = app.visiting || maze_too;
}

void save_work(App& app) {
  if (!app.view.embedded) app.host.store(kWorkKey, write_work(app));
}

// Only what has changed is written, so that a link's settings do not slip in with the user's.
void save_settings_if_changed(App& app) {
  const Parameters now = settings_of(app);
  if (app.view.embedded || now.text() == app.saved_settings) return;
  const Parameters before = Parameters::parse(app.saved_settings);
  const Parameters old = stored(app, kSettingsKey);
  Parameters merged = Parameters().add("version", "1");
  for (const std::string_view name : kSettings) {
    const auto value = (now.find(name) == before.find(name) ? old : now).find(name);
    if (value) merged.add(name, *value);
  }
  app.saved_settings = now.text();
  app.host.store(kSettingsKey, merged.text());
}

}  // namespace triwizard
