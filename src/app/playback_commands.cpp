// Commands that choose the run and move through it.
#include <algorithm>

#include "app/commands.hpp"
#include "text/strings.hpp"
#include "trace/narration.hpp"

namespace triwizard {
namespace {

using Text = std::string_view;

void tell(App& app, std::string text) {
  app.notice = {Notice::Kind::Passing, std::move(text)};
}

void jump(App& app, Step step) {
  app.player.stop();
  app.go_to(step);
}

void travel(App& app, Step step) {
  app.player.stop();
  app.travel_to(step);
}

void jump_or_tell(App& app, std::optional<Step> step, const char* otherwise) {
  if (step) return jump(app, *step);
  tell(app, otherwise);
}

// In Predict, that there is nothing ahead must look like anything else that lies ahead.
void jump_ahead_or_tell(App& app, std::optional<Step> step, const char* otherwise) {
  if (app.quiz && !step) step = app.trace().last_step();
  jump_or_tell(app, step, otherwise);
}

template <Time Way>
void step(App& app) {
  jump(app, step_by(app.playback(), app.player.step_grain, Way));
}

template <Time Way>
void over(App& app) {
  travel(app, step_over(app.playback(), app.player.step_grain, Way));
}

template <Time Way>
void out(App& app) {
  travel(app, step_out(app.playback(), Way));
}

template <Time Way>
void to_breakpoint(App& app) {
  const Step limit = Way == Time::Forward ? app.trace().last_step() : 0;
  const Breakpoints breakpoints = app.player.breakpoints(app.run->code());
  const auto go = Way == Time::Forward ? jump_ahead_or_tell : jump_or_tell;
  go(app, first_break(app.trace(), breakpoints, app.playback().step(), limit),
     "No breakpoint is met that way.");
}

void to_next_backtrack(App& app) {
  const Breakpoints returns{
      .actions = set_of(Action::ReturnFail, Action::ReturnPruned, Action::ReturnImproved)};
  jump_ahead_or_tell(
      app, first_break(app.trace(), returns, app.playback().step(), app.trace().last_step()),
      "No call backtracks after this step.");
}

void to_deepest(App& app) {
  if (!keeps_secret(app)) jump(app, app.trace().deepest().step);
}

void to_cup(App& app) {
  if (keeps_secret(app)) return;
  const Routes& routes = app.trace().routes();
  if (routes.count() == 0) return tell(app, "No call in this recording reaches the cup.");
  // Shortest reaches it again with each better route; from the last, go round to the first.
  const auto best = routes.best_at(app.playback().step() + 2);
  const std::size_t next = best ? (*best + 1) % routes.count() : 0;
  const Cursor on_cup = app.trace().at_step(routes.step_of(next) - 1);
  jump(app, on_cup.step);
}

void to_end(App& app) {
  jump(app, app.trace().last_step());
  app.player.pinned_to_end = !app.quiz;
}

void restart(App& app) {
  if (app.quiz) app.quiz.emplace(0);
  jump(app, 0);
}

void toggle_play(App& app) {
  if (app.player.playing) return app.player.stop();
  app.play(Time::Forward);
}

bool seek(App& app, Text argument) {
  const auto step = parse_count(argument);
  if (step) jump(app, *step);
  return step.has_value();
}

// As seek, but Predict starts asking from there.
bool begin_at(App& app, Text argument) {
  const auto step = parse_count(argument);
  if (!step || app.view.mode == Mode::Edit) return step.has_value();
  // The question on that very step is asked, so that a link can lead to one.
  if (app.quiz) app.quiz.emplace(std::max(*step, 1U) - 1);
  jump(app, *step);
  if (app.view.dialog == Dialog::Score) app.view.dialog = Dialog::None;
  if (app.quiz && app.playback().step() < *step) app.quiz.emplace(app.playback().step());
  return true;
}

bool visit(App& app, Text argument) {
  const auto square = parse_square(app, argument);
  if (!square) return false;
  const auto step = visit_of(app.playback(), *square);
  const auto& outcome = app.trace().outcome();
  if (step && !(app.quiz && *step > app.playback().step())) {
    jump(app, *step);
  } else if (app.maze().at(*square) == Square::Hedge) {
    return true;
  } else if (!app.quiz && outcome && outcome->complete) {
    tell(app, join({"No call in this run enters ", to_text(*square), "."}));
  } else {
    tell(app, join({"No call has entered ", to_text(*square), " so far."}));
  }
  return true;
}

bool to_frame(App& app, Text argument) {
  const auto depth = parse_count(argument);
  if (!depth || *depth == 0 || *depth > app.playback().depth()) return false;
  jump(app, arrival_of_frame(app.trace(), app.playback().cursor(), *depth));
  return true;
}

constexpr std::size_t kMostBreakpoints = 1000;

bool breaks_on(const std::vector<Position>& squares, Position square) {
  return std::ranges::find(squares, square) != squares.end();
}

bool toggle_square_break(App& app, Text argument) {
  const auto square = parse_square(app, argument);
  if (!square) return false;
  const bool adding = !breaks_on(app.player.break_squares, *square);
  if (adding && app.maze().at(*square) == Square::Hedge) {
    tell(app, "No call ever arrives on a hedge. Put the breakpoint on open ground.");
  } else if (adding && app.player.break_squares.size() == kMostBreakpoints) {
    tell(app, "There can be 1,000 breakpoints at most. Remove one first.");
  } else {
    app.player.toggle_break(*square);
  }
  return true;
}

// The line's bit in Player::break_lines, or 0.
std::uint32_t parse_line(const App& app, Text text) {
  const std::uint32_t line = parse_count(text).value_or(0);
  return line == 0 || line > app.run->code().size() ? 0 : 1U << (line - 1);
}

bool toggle_line_break(App& app, Text argument) {
  const std::uint32_t line = parse_line(app, argument);
  app.player.break_lines ^= line;
  return line != 0;
}

bool set_square_breaks(App& app, Text list) {
  std::vector<Position> squares;
  for (const Text text : split(list, ';')) {
    const auto square = parse_square(app, text);
    if (!square || squares.size() == kMostBreakpoints) return false;
    if (!breaks_on(squares, *square)) squares.push_back(*square);
  }
  app.player.break_squares = std::move(squares);
  return true;
}

bool set_line_breaks(App& app, Text list) {
  std::uint32_t lines = 0;
  for (const Text text : split(list, ',')) {
    const std::uint32_t line = parse_line(app, text);
    if (line == 0) return false;
    lines |= line;
  }
  app.player.break_lines = lines;
  return true;
}

void clear_breaks(App& app) {
  app.player.break_squares.clear();
  app.player.break_lines = 0;
}

template <typename Value>
bool set_option(App& app, Value SolveOptions::*option, const std::optional<Value>& value) {
  SolveOptions options = app.options();
  if (!assign(options.*option, value)) return false;
  if (options == app.options()) return true;
  const bool was_checked = app.review.report && app.view.mode == Mode::Watch;
  // The solvers are compared under the same order and marks, so that table still stands.
  auto comparison =
      options.solver != app.options().solver && app.comparison && app.comparison->finished()
          ? std::move(app.comparison)
          : std::nullopt;
  app.rerun(app.history.current(), options);
  app.comparison = std::move(comparison);
  if (was_checked) dispatch(app, "check", {});
  return true;
}

bool set_solver(App& app, Text name) {
  return set_option(app, &SolveOptions::solver, parse_solver(name));
}

bool set_marks(App& app, Text name) {
  constexpr Names<bool, 2> kMarkNames{{"pick-up", "keep"}};
  return set_option(app, &SolveOptions::keep_marks, kMarkNames.parse(name));
}

bool watch(App& app, Text solver) {
  if (!set_solver(app, solver)) return false;
  app.go_to(0);
  app.view.tab = Panel::Steps;
  app.play(Time::Forward);
  return true;
}

bool autoplay(App& app, Text argument) {
  const auto on = parse_switch(argument);
  if (on == true) app.play(Time::Forward);
  return on.has_value();
}

void cancel(App& app) {
  if (!app.run->recording()) return;
  app.run->abandon();
  app.notice = {Notice::Kind::Note, progress_summary(*app.run) + " What is recorded can be played.",
                "Record again", "record-again"};
}

constexpr Text kASolver = "boolean, directional, homing or shortest";
constexpr Text kAStep = "a step's number, from 0";

constexpr auto kCommands = std::to_array<Command>({
    {"play", [](App& app) { app.play(Time::Forward); }},
    {"play-back", [](App& app) { app.play(Time::Backward); }},
    {"pause", [](App& app) { app.player.stop(); }},
    {"toggle-play", toggle_play},
    {"autoplay", kASwitch, autoplay},
    {"step", step<Time::Forward>},
    {"back", step<Time::Backward>},
    {"over", over<Time::Forward>},
    {"over-back", over<Time::Backward>},
    {"out", out<Time::Forward>},
    {"out-back", out<Time::Backward>},
    {"restart", restart},
    {"end", to_end},
    {"seek", kAStep, seek},
    {"begin-at", kAStep, begin_at},
    {"next-backtrack", to_next_backtrack},
    {"deepest", to_deepest},
    {"cup", to_cup},
    {"visit", kASquare, visit},
    {"frame", "the depth of a call on the stack, from 1", to_frame},

    {"next-break", to_breakpoint<Time::Forward>},
    {"previous-break", to_breakpoint<Time::Backward>},
    {"break-square", kASquare, toggle_square_break},
    {"break-line", "a line of the pseudocode, from 1", toggle_line_break},
    {"break-squares", "squares of the maze, as 3,1;5,2", set_square_breaks},
    {"break-lines", "lines of the pseudocode, as 2,7", set_line_breaks},
    {"clear-breaks", clear_breaks},

    {"pause-time", "milliseconds, from 0 to 60000",
     [](App& app, Text time) { return assign(app.player.pause, parse_pause(time)); }},
    {"faster", [](App& app) { app.player.pause = app.player.pause.shorter(); }},
    {"slower", [](App& app) { app.player.pause = app.player.pause.longer(); }},
    {"grain", "line or move",
     [](App& app, Text name) { return assign(app.player.step_grain, kGrainNames.parse(name)); }},
    {"play-grain", "line or move",
     [](App& app, Text name) { return assign(app.player.play_grain, kGrainNames.parse(name)); }},

    {"solver", kASolver, set_solver},
    {"watch", kASolver, watch},
    {"order", "the letters N, S, E and W in any order",
     [](App& app, Text order) {
       return set_option(app, &SolveOptions::order, parse_order(order));
     }},
    {"marks", "keep or pick-up", set_marks},
    {"cancel", cancel},
    {"record-again", [](App& app) { app.rerun(app.history.current(), app.options()); }},
});

}  // namespace

std::span<const Command> playback_commands() {
  return kCommands;
}

}  // namespace triwizard
