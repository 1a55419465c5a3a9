#include "present/panels/maze.hpp"

#include <utility>

#include "app/check/commands.hpp"
#include "app/editor/commands.hpp"
#include "app/lesson/following.hpp"
#include "app/playback/commands.hpp"
#include "app/predict/commands.hpp"
#include "app/predict/round.hpp"
#include "app/program/commands.hpp"
#include "app/view/tabs.hpp"
#include "present/controls/verbs.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "tutor/check.hpp"

namespace triwizard::present {
namespace {

using Sample = LegendEntry::Sample;

std::uint64_t route_key(const Run& run, std::uint32_t number) {
  return std::uint64_t{run.serial()} << 32U | number;
}

void add_compared_routes(const App& app, MazeScene& scene) {
  const std::vector<Outcome>& outcomes = app.stage.comparison->outcomes();
  for (std::size_t solver = 0; solver < outcomes.size(); ++solver) {
    if (solver > 0 && lane_of(solver) == lane_of(solver - 1)) continue;
    scene.routes.push_back({lane_of(solver), route_key(app.stage.right, 0),
                            [&outcome = outcomes[solver]] { return outcome.route.value_or(""); }});
  }
}

void add_choices(const Question& question, const std::optional<Answer>& answer, MazeScene& scene) {
  for (std::size_t at = 0; at < question.choices.size(); ++at) {
    const auto& square = question.choices[at].square;
    if (!square) continue;
    if (!answer) {
      scene.flags.push_back({*square, Tone::Quiet});
    } else if (at == question.right) {
      scene.flags.push_back({*square, Tone::Good, Icon::Tick});
    } else if (at == answer->choice) {
      scene.flags.push_back({*square, Tone::Bad, Icon::Close});
    }
  }
}

template <typename Parting>
void add_difference(const Parting& difference, MazeScene& scene) {
  if (const auto square = difference.right_square) {
    scene.flags.push_back({*square, Tone::Good, Icon::None, "right", difference.from});
  }
  if (const auto square = difference.their_square) {
    scene.flags.push_back({*square, Tone::Student, Icon::None, "yours", difference.from});
  }
}

std::vector<LegendEntry> legend(const App& app) {
  std::vector<LegendEntry> all;
  if (open_tab(app) == Panel::Compare) {
    for (std::size_t solver = 0; solver < kSolverTraits.size(); ++solver) {
      const std::string_view name = kSolverTraits[solver].name;
      if (lane_of(solver) == all.size()) all.push_back({Sample::Lane, {}, {}, all.size()});
      LegendEntry& entry = all[lane_of(solver)];
      entry.label += join({entry.label.empty() ? "" : " and ", name});
      entry.brief = name;
    }
    return all;
  }
  // There is nothing to explain before anything has been drawn.
  if (app.playback().step() == 0 && !app.view.heat) return all;
  const auto add = [&](Sample sample, const Meaning& meaning) {
    if (!meaning.full.empty()) all.push_back({sample, std::string(meaning.full), meaning.brief});
  };
  const MarkMeanings meanings = app.playback().mark_meanings();
  const HeatMap* heat = app.view.heat ? app.run().heat() : nullptr;
  if (heat != nullptr) {
    all.push_back({Sample::Heat, "entered up to " + counted(heat->hottest(), "time"), "entries"});
  }
  if (!app.is<Editing>()) {
    add(Sample::Patronus, {"patronus", "patronus"});
    add(Sample::Crumb, meanings.on_stack);
  }
  if (heat == nullptr) add(Sample::DeadEnd, meanings.dead_end);
  add(Sample::Route, meanings.on_route);
  add(Sample::Band, meanings.known_route);
  return all;
}

void frame_a_program(const App& app, MazeFrame& frame) {
  const bool yours = app.whose() == Whose::Yours;
  const bool has_canvas = program_recording(app)->has_canvas();
  const bool on_canvas = yours && has_canvas && app.view.shows_canvas;
  frame.runs[0] = {"Your grid", cmd::ShowOwn{false}, yours && !on_canvas};
  const Control canvas{.label = "Your canvas", .command = cmd::ShowOwn{true}, .ticked = on_canvas};
  if (has_canvas) frame.runs.insert(frame.runs.begin() + 1, canvas);
  if (on_canvas) frame.shows = MazeFrame::Shows::Canvas;
  if (!yours || app.program->findings->judgement.uses_a_maze) return;
  frame.shows = MazeFrame::Shows::Tree;
  frame.runs.clear();
}

// Adds a word to a square's, unless it lies outside the area or has that word already.
void add_word(std::vector<std::string>& words, const Area& area, Position at,
              std::string_view word) {
  if (at.row < area.first.row || at.col < area.first.col || at.row > area.last.row ||
      at.col > area.last.col) {
    return;
  }
  const int width = area.last.col - area.first.col + 1;
  std::string& its = words[(at.row - area.first.row) * width + at.col - area.first.col];
  if (its.find(word) == std::string::npos) its.append(its.empty() ? "" : ", ").append(word);
}

std::string_view mark_word(const Playback& playback, Position at) {
  const MarkMeanings meanings = playback.mark_meanings();
  switch (standing_of(playback.marks()[playback.maze().index(at)])) {
    case Standing::OnRoute: return meanings.on_route.brief;
    case Standing::DeadEnd: return meanings.dead_end.brief;
    case Standing::Untouched: return {};
    case Standing::OnStack: break;
  }
  return at != playback.walker() || playback.walker_has_breadcrumb() ? meanings.on_stack.brief : "";
}

}  // namespace

std::size_t lane_of(std::size_t solver) {
  std::size_t lane = 0;
  for (std::size_t at = 1; at <= solver; ++at) {
    if (!kSolverTraits[at].searches_like(kSolverTraits[at - 1])) ++lane;
  }
  return lane % kLaneTones.size();
}

MazeScene maze_scene(const App& app) {
  const Playback& playback = app.playback();
  MazeScene scene{.breakpoints = app.player.break_squares};
  if (const auto number = playback.known_route_number()) {
    scene.routes.push_back(
        {{}, route_key(app.run(), *number), [&playback] { return playback.known_route(); }});
  }
  if (app.view.heat) scene.heat = app.run().heat();
  if (app.is<Editing>()) {
    scene.marks = playback.done() && playback.depth() == 0;
    return scene;
  }
  scene.walker = playback.patronus();
  scene.glance = playback.glance();
  // The arrow of a return points at the call that resumes, which may be the question.
  if (scene.glance && scene.glance->kind == Glance::Kind::Returning && quiz_of(app) != nullptr) {
    scene.glance.reset();
  }
  if (open_tab(app) == Panel::Compare && app.stage.comparison) add_compared_routes(app, scene);
  if (const Question* question = question_here(app)) {
    add_choices(*question, quiz_of(app)->answer(), scene);
  }
  scene.contents = playback.written();
  if (program_recording(app) != nullptr && app.program->findings->style == Style::Comp142)
    scene.floor = '.';
  if (!is_at_difference(app)) return scene;
  if (app.report() == nullptr) {
    const program::Judgement& judgement = app.program->findings->judgement;
    for (const Position square : judgement.repeating) scene.flags.push_back({square, Tone::Bad});
    add_difference(judgement, scene);
  } else if (app.report()->difference) {
    add_difference(*app.report()->difference, scene);
  }
  return scene;
}

MazeFrame maze_frame(const App& app) {
  const Document& document = app.history.current();
  MazeFrame frame{
      .title = "Maze: " + document.title,
      .summary = join({std::to_string(app.maze().rows), " by ", std::to_string(app.maze().cols),
                       " squares. ", document.lesson()}),
      .legend = legend(app),
      .tools = {opens("View", Menu::View)}};
  if (app.view.setting_breaks) frame.hint = "Click a square to set or clear a breakpoint.";
  if (app.stage.review && app.is<Watching>() && !(app.lesson && is_on_page(app))) {
    frame.runs = {{"Your run", cmd::ShowRun{Whose::Yours}, app.whose() == Whose::Yours},
                  {"Right run", cmd::ShowRun{Whose::Right}, app.whose() == Whose::Right}};
  }
  if (program_recording(app) != nullptr && app.is<Watching>()) frame_a_program(app, frame);
  frame.tools[0].icon = Icon::Sliders;
  for (const Service service : {Service::FullScreen, Service::NewTab}) {
    if (auto tool = control(app, service); tool && app.view.embedded) frame.tools.push_back(*tool);
  }
  for (const Verb verb : {Verb::ZoomIn, Verb::ZoomOut, Verb::Fit}) {
    frame.tools.push_back(control(app, verb));
  }
  if (app.view.presenting) {
    frame.legend.clear();
    frame.tools = {control(app, Verb::Present)};
    if (auto tool = control(app, Service::FullScreen)) frame.tools.push_back(*tool);
  }
  for (Control& tool : frame.tools) tool.look = Look::Bare;
  return frame;
}

program::CanvasPicture canvas_picture(const App& app) {
  return program_recording(app)->canvas_at(app.playback().step());
}

Command choose_square(const App& app, Position square) {
  if (app.is<Editing>()) return cmd::BeginStroke{app.view.tool, square};
  if (app.is<Predicting>()) return cmd::ChooseSquare{square};
  return app.view.setting_breaks ? cmd::ToggleSquareBreak{square} : Command(cmd::Visit{square});
}

namespace {

// What a square is and holds, apart from what is drawn over it.
template <typename Add>
void describe_square(const App& app, const MazeScene& scene, Position at, const Add& add) {
  const Maze& maze = app.maze();
  if (maze.at(at) == Square::Hedge) add(at, "hedge");
  if (at == scene.walker) add(at, "patronus");
  if (at == maze.start) add(at, "start");
  if (maze.at(at) == Square::Cup) add(at, "cup");
  add(at, mark_word(app.playback(), at));
  const char content = scene.contents.empty() ? '\0' : scene.contents[maze.index(at)];
  if (content > ' ' && content != '#') add(at, join({"holds ", {&content, 1}}));
}

}  // namespace

std::vector<std::string> square_words(const App& app, const Area& area) {
  const Maze& maze = app.maze();
  const MazeScene scene = maze_scene(app);
  std::vector<std::string> words;
  const auto add = [&](Position at, std::string_view word) { add_word(words, area, at, word); };
  for (int row = area.first.row; row <= area.last.row; ++row) {
    for (int col = area.first.col; col <= area.last.col; ++col) {
      words.emplace_back();
      describe_square(app, scene, {row, col}, add);
    }
  }
  if (app.playback().known_route_number()) {
    const std::string_view word = app.playback().mark_meanings().known_route.full;
    Position at = maze.start;
    for (const char letter : app.playback().known_route()) {
      add(at, word);
      add(at = neighbour(at, direction_of(letter)), word);
    }
  }
  for (const Position at : scene.breakpoints) add(at, "breakpoint");
  for (const Flag& flag : scene.flags) add(flag.square, flag.label);
  for (std::string& its : words) {
    if (its.empty()) its = "open";
  }
  return words;
}

}  // namespace triwizard::present
