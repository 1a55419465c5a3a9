#include "app/link.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "app/commands.hpp"
#include "app/saved.hpp"
#include "app/share_code.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

struct Parameter {
  std::string_view name;
  std::string_view command;
};

// In the order in which they must apply: options start a new run, and a mode rewinds it.
constexpr auto kParameters = std::to_array<Parameter>({
    {"theme", "theme"},
    {"text-size", "text-size"},
    {"motion", "motion"},
    {"embed", "embed"},
    {"panels", "panels"},
    {"locked", "locked"},
    {"solver", "solver"},
    {"order", "order"},
    {"marks", "marks"},
    {"pause", "pause-time"},
    {"grain", "grain"},
    {"play-grain", "play-grain"},
    {"breaks", "break-squares"},
    {"lines", "break-lines"},
    {"panel", "tab"},
    {"heat", "heat"},
    {"mode", "mode"},
    {"step", "begin-at"},
    {"autoplay", "autoplay"},
});
constexpr std::size_t kParametersOfTheLook = 6;  // The first few, which need no maze.

Parameters work_parameters(const App& app) {
  const Document& document = app.history.current();
  Parameters parameters;
  if (const auto& recipe = document.recipe) {
    parameters.add("generate", name_of(recipe->kind))
        .add("rows", std::to_string(recipe->rows))
        .add("cols", std::to_string(recipe->cols))
        .add("seed", std::to_string(recipe->seed));
  } else {
    parameters.add("title", document.title);
  }
  return parameters.add("solver", name_of(app.options().solver))
      .add("order", to_text(app.options().order))
      .add("marks", app.options().keep_marks ? "keep" : "pick-up");
}

std::string share_fragment(const App& app, const Parameters& parameters) {
  return "share=" +
         write_share_code(parameters, app.history.current().recipe ? nullptr : &app.maze());
}

// Of several things that are wrong, the first is the one that is said.
void apply(App& app, const Parameters& parameters, std::span<const Parameter> known) {
  // A new run clears the notice, and what was said about the maze must outlast the options.
  std::optional<Notice> said = app.notice;
  std::optional<std::string> refusal = app.refusal;
  for (const auto& [name, command] : known) {
    const auto value = parameters.find(name);
    if (!value) continue;
    dispatch(app, command, *value, name);
    if (refusal) continue;
    refusal = app.refusal;
    if (app.notice) said = app.notice;
  }
  app.notice = said;
  app.refusal = refusal;
}

// False while the maze is still on its way.
bool open_named_maze(App& app, const Parameters& parameters) {
  if (const auto name = parameters.find("maze")) {
    dispatch(app, "gallery", *name, "maze");
  } else if (const auto text = parameters.find("text")) {
    dispatch(app, "load", *text);
  } else if (const auto kind = parameters.find("generate")) {
    dispatch(
        app, "generate",
        join({*kind, ",", parameters.find("rows").value_or("15"), ",",
              parameters.find("cols").value_or("21"), ",", parameters.find("seed").value_or("1")}));
  } else if (parameters.find("url")) {
    return false;
  }
  return true;
}

void fetch_maze(App& app, const Parameters& parameters) {
  apply(app, parameters, std::span(kParameters).first(kParametersOfTheLook));
  if (!app.host.offers(Service::FetchMaze)) {
    return dispatch(app, "fetch-failed", "this program does not use the network");
  }
  app.awaiting_maze = parameters;
  app.notice = {Notice::Kind::Note, "Fetching the maze…"};
  app.host.request(Service::FetchMaze, *parameters.find("url"));
}

// Whether the link was cut or changed within the word "share". A short anchor may be the page's.
bool has_lost_its_code(std::string_view address, const Parameters& plain) {
  constexpr std::size_t kLongestAnchor = 64;
  const std::size_t mark = address.find('#');
  if (mark == std::string_view::npos || names_a_maze(plain)) return false;
  const std::string_view fragment = address.substr(mark + 1);
  const auto given = [&](const Parameter& known) { return plain.find(known.name).has_value(); };
  return (!fragment.empty() && std::string_view("share").starts_with(fragment)) ||
         (fragment.size() > kLongestAnchor && std::ranges::none_of(kParameters, given));
}

}  // namespace

std::string write_link(const App& app) {
  std::string squares;
  for (const Position square : app.player.break_squares) squares += to_argument(square) + ';';
  std::string lines;
  for (std::size_t line = 0; line < app.run->code().size(); ++line) {
    if (app.player.breaks_on(line)) lines += std::to_string(line + 1) + ',';
  }
  Parameters parameters = work_parameters(app);
  parameters.add("pause", to_text(app.player.pause))
      .add("grain", kGrainNames[app.player.step_grain])
      .add("play-grain", kGrainNames[app.player.play_grain])
      .add("breaks", squares)
      .add("lines", lines)
      .add("panel", kPanelNames[app.view.tab])
      .add("heat", app.view.heat ? "1" : "0")
      .add("mode", kModeNames[app.view.mode])
      .add("step", std::to_string(app.playback().step()));
  return join({app.host.link_base(), "#", share_fragment(app, parameters)});
}

std::string write_work(const App& app) {
  return share_fragment(app, work_parameters(app));
}

void apply_parameters(App& app, const Parameters& parameters) {
  apply(app, parameters, kParameters);
}

void open_link(App& app, std::string_view address) {
  const Parameters plain = Parameters::parse(address);
  const auto code = has_lost_its_code(address, plain) ? "" : plain.find("share");
  const std::uint32_t opened = app.opened_serial;
  if (std::exchange(app.work_unsaved, false)) save_work(app);
  app.view.locked = false;
  app.awaiting_maze = {};
  Shared shared = code ? read_share_code(*code) : Shared{};
  if (shared.problem) app.refuse(*shared.problem);
  shared.parameters.append(plain);
  if (shared.maze) {
    app.open(Document::of(std::move(*shared.maze), shared.parameters.find("title").value_or("")));
  }
  if (open_named_maze(app, shared.parameters)) {
    apply_parameters(app, shared.parameters);
  } else {
    fetch_maze(app, shared.parameters);
  }
  leave_unsaved(app, app.opened_serial != opened);
}

bool names_a_maze(const Parameters& parameters) {
  return parameters.find("share") || parameters.find("maze") || parameters.find("text") ||
         parameters.find("generate") || parameters.find("url");
}

bool is_link(std::string_view text) {
  const bool has_scheme = text.starts_with("http://") || text.starts_with("https://") ||
                          text.starts_with("file:") || text.starts_with("triwizard:");
  return has_scheme && text.find_first_of(" \n") == std::string_view::npos;
}

}  // namespace triwizard
