#include "app/saved.hpp"

#include "app/commands.hpp"
#include "app/link.hpp"

namespace triwizard {
namespace {

constexpr std::string_view kSettingsKey = "settings";
constexpr std::string_view kWorkKey = "work";

std::string write_settings(const App& app) {
  return Parameters()
      .add("version", "1")
      .add("theme", kThemeNames[app.view.theme])
      .add("text-size", std::to_string(app.view.text_size))
      .add("motion", kMotionNames[app.view.motion])
      .add("pause", to_text(app.player.pause))
      .add("grain", kGrainNames[app.player.step_grain])
      .add("play-grain", kGrainNames[app.player.play_grain])
      .text();
}

void restore(App& app, bool with_work) {
  if (const auto settings = app.host.load(kSettingsKey)) {
    apply_parameters(app, Parameters::parse(*settings));
    app.notice.reset();
  }
  const auto work = with_work ? app.host.load(kWorkKey) : std::nullopt;
  if (!work) return;
  app.refusal.reset();
  dispatch(app, "link", *work);
  if (app.refusal) {
    app.refuse({"The maze from your last visit is damaged or from a newer version.",
                "It stays stored until you open or draw another."});
  }
}

}  // namespace

void start(App& app, std::string_view address) {
  const Parameters parameters = Parameters::parse(address);
  if (const auto embed = parameters.find("embed")) dispatch(app, "embed", *embed);
  if (!app.view.embedded) restore(app, !names_a_maze(parameters));
  dispatch(app, "link", address);
  mark_as_visiting(app);
  app.visiting = names_a_maze(parameters) || app.refusal;
  app.saved_settings = write_settings(app);
}

void mark_as_visiting(App& app) {
  app.history.forget_all_but_current();
  app.work_unsaved = false;
  app.visiting = true;
}

void save_work(App& app) {
  if (!app.view.embedded) app.host.store(kWorkKey, write_work(app));
}

void save_settings_if_changed(App& app) {
  if (app.view.embedded) return;
  const std::string settings = write_settings(app);
  if (settings != app.saved_settings) app.host.store(kSettingsKey, app.saved_settings = settings);
}

}  // namespace triwizard
