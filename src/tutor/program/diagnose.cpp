#include "program/diagnose.hpp"

#include <memory>
#include <tuple>
#include <utility>

#include "maze/read.hpp"
#include "maze/write.hpp"
#include "program/blame/gaps.hpp"
#include "program/judging/judge.hpp"
#include "program/slips/search.hpp"
#include "program/watching/watcher.hpp"

namespace triwizard::program {
namespace {

using interpreter::Refusal;

Judgement refused(const Refusal& refusal) {
  Judgement judgement{.bad_input = refusal.kind == Refusal::Kind::BadInput,
                      .met_limit = refusal.kind == Refusal::Kind::Limit,
                      .why = refusal.cause};
  const bool at_fault = judgement.bad_input || refusal.kind == Refusal::Kind::NotCompiled;
  judgement.status = at_fault ? Status::NotCompiled : Status::Unsupported;
  if (!refusal.file.empty()) judgement.place = {refusal.file, refusal.line};
  judgement.headline =
      at_fault ? "This program does not compile." : "This program cannot be run here.";
  if (judgement.bad_input) judgement.headline = "There is no program here.";
  return judgement;
}

Style usual_style(const Submission& submission) {
  return submission.language == interpreter::Language::Cpp ? Style::Comp142 : Style::Cs142;
}

// How far a run has got with the maze in the form that it was given.
std::tuple<bool, bool, bool> reach_of(const Judgement& judgement) {
  return {!is_a_fault(judgement.status) && judgement[Task::Search] == Progress::Right,
          judgement[Task::Start] == Progress::Right && judgement.calls > 1,
          judgement[Task::Reading] == Progress::Right};
}

bool has_border(const Maze& maze) {
  for (int index = 0; index < maze.rows * maze.cols; ++index) {
    const auto [row, col] = maze.position(index);
    const bool edge = row == 0 || col == 0 || row == maze.rows - 1 || col == maze.cols - 1;
    if (edge && maze.squares[index] != Square::Hedge) return false;
  }
  return true;
}

}  // namespace

// One watched run, and the first wrong thing that it shows.
struct Assessor::Hearing {
  Hearing(Plan its_plan, Request its_request)
      : request(std::move(its_request)),
        plan(on_maze(std::move(its_plan), request)),
        evidence(plan, request, watch(plan, request)),
        blame(find_fault(evidence)) {
    // What explained the fault on another maze stands only if it does so here too.
    if (plan.slip && !(blame && explains(evidence, *plan.slip))) plan.slip.reset();
    if (plan.gap && !(blame && blame->place.location == plan.gap->suspected)) plan.gap.reset();
  }

  [[nodiscard]] Judgement judgement() const {
    if (plan.slip) return judgement_of(evidence, blame_slip(evidence, *plan.slip, *blame));
    return judgement_of(evidence, plan.gap ? blame_gap(evidence, *plan.gap, *blame) : blame);
  }

  void experiment(std::uint64_t steps) {
    if (steps == 0 || plan.slip) return;
    if (!blame) return look_for_an_early_end(steps);
    if (!blame->is_certain) look_for_the_cause(steps);
  }

  // An empty block is likelier than the far-fetched kinds of slip.
  void look_for_the_cause(std::uint64_t steps) {
    plan.gap = find_gap(evidence, *blame);
    const bool has_grounds = plan.gap || blame->is_a_cause;
    plan.slip =
        find_slip(evidence, *blame, has_grounds ? Slip::Odds::Likely : Slip::Odds::Remote, steps);
  }

  void look_for_an_early_end(std::uint64_t steps) {
    std::optional<Blame> suspected = suspect_early_end(evidence);
    if (suspected && !suspected->is_a_cause)
      plan.slip = find_slip(evidence, *suspected, Slip::Odds::Unlikely, steps);
    if (suspected && (suspected->is_certain || plan.slip)) blame = std::move(suspected);
  }

  Request request;
  Plan plan;
  Evidence evidence;
  std::optional<Blame> blame;
};

Maze with_border(const Maze& maze) {
  Maze larger = Maze::filled(maze.rows + 2, maze.cols + 2, Square::Hedge);
  larger.start = {maze.start.row + 1, maze.start.col + 1};
  for (int index = 0; index < maze.rows * maze.cols; ++index) {
    const auto [row, col] = maze.position(index);
    larger.set({row + 1, col + 1}, maze.squares[index]);
  }
  return larger;
}

bool is_a_fault(Status status) {
  return status == Status::Wrong || status == Status::Crashed || status == Status::Endless;
}

Assessor::Assessor(const Submission& submission, Terms terms)
    : submission_(submission), terms_(std::move(terms)) {
  if (!terms_.style && !submission.mazes.empty())
    terms_.style = read_maze(submission.mazes.front().bytes).maze->style;
}

Diagnosed Assessor::judge(const Maze& maze) {
  if (submission_.builds.empty()) return {refused(*submission_.refusal), first_style()};
  if (known_) {
    Diagnosed found = judge_alike(maze);
    const Status status = found.judgement.status;
    const Status before = known_->judgement.status;
    if (status == Status::Right || status == before || (is_a_fault(status) && is_a_fault(before)))
      return found;
    terms_.style = known_->style;
  }
  known_ = judge_afresh(maze);
  return *known_;
}

Diagnosed Assessor::judge_alike(const Maze& maze) const {
  return conclude(Hearing(*known_->plan, request_for(maze, known_->style)));
}

Style Assessor::first_style() const {
  return terms_.style.value_or(usual_style(submission_));
}

Request Assessor::request_for(Maze maze, Style style) const {
  maze.style = style;
  std::string text = write_maze(maze, style);
  return {std::move(maze),         std::move(text),    terms_.options,
          terms_.solver_is_chosen, terms_.corrections, terms_.cancelled};
}

std::unique_ptr<Assessor::Hearing> Assessor::hear(const Maze& maze, Style style) const {
  const Request request = request_for(maze, style);
  // A small maze shows the prompts and the search as well as a large one, and much sooner.
  const Request small = on_a_mistake_finder(request);
  if (maze.squares.size() > 2 * small.maze.squares.size()) {
    if (Plan plan = make_plan(submission_, small); plan.search) {
      auto hearing = std::make_unique<Hearing>(std::move(plan), request);
      if (std::get<1>(reach_of(hearing->judgement()))) return hearing;
    }
  }
  return std::make_unique<Hearing>(make_plan(submission_, request), request);
}

// A maze in the other edition's form is no fault of the program's.
Diagnosed Assessor::judge_afresh(const Maze& maze) const {
  std::unique_ptr<Hearing> hearing = hear(maze, first_style());
  const Observation& seen = hearing->evidence.seen;
  const auto reach = reach_of(hearing->judgement());
  // A program that loses the first row would pass for one that skips the other edition's size.
  const bool is_its_own = seen.searched && terms_.style == usual_style(submission_);
  if (!std::get<0>(reach) && seen.got_the_maze && !is_its_own && !terms_.style_is_chosen) {
    auto other = hear(maze, first_style() == Style::Cs142 ? Style::Comp142 : Style::Cs142);
    const auto further = reach_of(other->judgement());
    const bool is_usual = other->request.maze.style == usual_style(submission_);
    // A crash before the search may come from the other form itself.
    const bool is_a_gain =
        other->evidence.seen.searched || other->evidence.ending() != interpreter::Ending::Crashed;
    const bool goes_further = further > reach && (is_usual || (!seen.searched && is_a_gain));
    // One small fault may keep a program from reading its own edition.
    if (goes_further && !std::get<0>(further)) hearing->experiment(terms_.steps_for_experiments);
    if (std::get<0>(further) || (goes_further && !hearing->plan.slip)) hearing = std::move(other);
  }
  hearing->experiment(terms_.steps_for_experiments);
  return conclude(*hearing);
}

Diagnosed Assessor::conclude(const Hearing& hearing) const {
  const auto& [request, plan, evidence, blame] = hearing;
  Diagnosed found{hearing.judgement(),     request.maze.style,   false, plan, evidence.seen.grid,
                  evidence.seen.steps_run, evidence.seen.showers};
  if (!blame || found.style != Style::Cs142 || has_border(request.maze)) return found;
  // The Java edition promises a border, so a fault stands only if it shows with one as well.
  const Hearing enclosed(plan, request_for(with_border(request.maze), found.style));
  found.lacks_a_border = !enclosed.blame || enclosed.blame->place.location != blame->place.location;
  if (found.lacks_a_border) {
    found.judgement = {.headline = "This maze has no border.",
                       .why =
                           "Mazes of the Java edition have hedges all round, and a program may "
                           "count on that. Choose another maze."};
  }
  return found;
}

}  // namespace triwizard::program
