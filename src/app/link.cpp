#include "app/link.hpp"

#include <array>

#include "app/commands.hpp"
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
    {"locked", "locked"},
    {"mode", "mode"},
    {"step", "begin-at"},
    {"autoplay", "autoplay"},
});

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

void open_named_maze(App& app, const Parameters& parameters) {
  if (const auto name = parameters.find("maze")) {
    dispatch(app, "gallery", *name);
  } else if (const auto text = parameters.find("text")) {
    dispatch(app, "load", *text);
  } else if (const auto kind = parameters.find("generate")) {
    dispatch(
        app, "generate",
        join({*kind, ",", parameters.find("rows").value_or("15"), ",",
              parameters.find("cols").value_or("21"), ",", parameters.find("seed").value_or("1")}));
  } else if (const auto url = parameters.find("url")) {
    app.awaiting_maze = parameters;
    app.notice = {Notice::Kind::Note, "Fetching the maze…"};
    dispatch(app, "fetch-maze", *url);
  }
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
  // A new run clears the notice, and what was said about the maze must outlast the options.
  std::optional<Notice> said = app.notice;
  for (const auto& [name, command] : kParameters) {
    const auto value = parameters.find(name);
    if (!value) continue;
    dispatch(app, command, *value, name);
    if (app.notice && !(said && said->kind == Notice::Kind::Error)) said = app.notice;
  }
  app.notice = said;
}

void open_link(App& app, std::string_view address) {
  const Parameters plain = Parameters::parse(address);
  app.view.locked = false;
  const auto code = plain.find("share");
  Shared shared = code ? read_share_code(*code) : Shared{};
  if (shared.problem) app.refuse(*shared.problem);
  shared.parameters.append(plain);
  if (shared.maze) {
    app.open(Document::of(std::move(*shared.maze), shared.parameters.find("title").value_or("")));
  }
  open_named_maze(app, shared.parameters);
  apply_parameters(app, shared.parameters);
}

bool names_a_maze(const Parameters& parameters) {
  return parameters.find("share") || parameters.find("maze") || parameters.find("text") ||
         parameters.find("generate") || parameters.find("url");
}

bool is_link(std::string_view text) {
  const bool has_scheme = text.starts_with("http://") || text.starts_with("https://") ||
                          text.starts_with("file:") || text.starts_with("triwizard:");
  return has_scheme && text.find_first_of(" \n") == std::string_view::npos &&
         text.find('=') != std::string_view::npos;
}

}  // namespace triwizard
