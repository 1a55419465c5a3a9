#include "program/slips/laboratory.hpp"

#include <algorithm>
#include <utility>

#include "program/judging/judge.hpp"
#include "program/judging/pictures.hpp"
#include "program/watching/right_moves.hpp"
#include "program/watching/watcher.hpp"
#include "solver/search.hpp"
#include "syntax/tokens.hpp"

namespace triwizard::program {
namespace {

constexpr std::uint64_t kMostStepsInARun = 3'000'000;
constexpr std::uint64_t kStepsToStart = 2'000;
constexpr std::uint64_t kStepsToCheck = 20'000;

std::size_t id_of(const Function* function, const interpreter::Program& program) {
  const auto same = [&](const Function& other) { return &other == function; };
  return std::ranges::find_if(program.functions, same) - program.functions.begin();
}

bool spells_a_route(const Evidence& evidence) {
  const std::string_view closing =
      std::string_view(evidence.seen.transcript).substr(evidence.seen.search_ends);
  return evidence.seen.search_ended &&
         std::ranges::any_of(interpreter::rough_tokens(closing), [&](const auto& word) {
           const auto steps = std::ranges::count_if(word.text, [](char letter) {
             return std::string_view("NSEW").find(letter) != std::string_view::npos;
           });
           return word.text.size() > 2 && (word.text == evidence.seen.answer.text ||
                                           4 * steps >= 3 * std::ssize(word.text));
         });
}

// A fault that keeps the search from starting, or from calling all its functions, has also kept
// us from knowing it.
bool is_in_doubt(const Evidence& evidence) {
  const Fork* fork = evidence.fork();
  if (!evidence.plan.search) return evidence.has_recursion();
  const interpreter::Program& program = *evidence.plan.staging.build->program;
  const std::vector<int> groups = recursive_groups(program);
  const int group = groups[id_of(evidence.plan.search->functions.front(), program)];
  const bool has_few_grounds =
      fork != nullptr &&
      (fork->moves < 2 || evidence.plan.search->row.parameter == NumberPath::kGlobals);
  return has_few_grounds || std::ranges::count(groups, group) > 1;
}

bool has_ended_well(const Observation& seen) {
  const bool stopped = seen.stop && seen.stop->ending != interpreter::Ending::Exited;
  return !seen.fork && !seen.is_endless && !stopped;
}

// Another compilation numbers its functions and its global variables afresh.
Plan for_version(Plan plan, const std::shared_ptr<const Build>& version) {
  const std::shared_ptr<const Build> earlier = std::exchange(plan.staging.build, version);
  const interpreter::Program& before = *earlier->program;
  const interpreter::Program& program = *version->program;
  if (!plan.search) return plan;
  for (NumberPath* path : {&plan.search->row, &plan.search->col}) {
    if (path->parameter != NumberPath::kGlobals) continue;
    const auto& globals = program.globals.fields;
    const std::string& name = before.globals.fields[path->fields[0]].name;
    path->fields[0] = static_cast<int>(
        std::ranges::find(globals, name, &interpreter::Variable::name) - globals.begin());
  }
  for (const Function*& function : plan.search->functions) {
    const auto same = std::ranges::find_if(program.functions, [&](const Function& other) {
      return !other.library && other.name == function->name && other.owner == function->owner &&
             other.parameters == function->parameters;
    });
    if (same != program.functions.end()) function = &*same;
  }
  return plan;
}

// A change that leads the run to another of the program's solvers has mended nothing.
bool keeps_to_the_search(const Plan& now, const Plan& before) {
  if (!before.search) return true;
  const interpreter::Program& program = *now.staging.build->program;
  const std::vector<int> groups = recursive_groups(program);
  const auto group_of = [&](const Plan& plan) {
    const std::size_t id = id_of(plan.search->functions.front(), program);
    return id < groups.size() ? groups[id] : 0;
  };
  return group_of(before) == 0 || group_of(before) == group_of(now);
}

}  // namespace

Laboratory::Laboratory(const Evidence& evidence)
    : evidence_(evidence),
      is_in_doubt_(is_in_doubt(evidence)),
      is_wrong_(find_fault(evidence).has_value()) {}

bool Laboratory::is_right_on(const std::shared_ptr<const Build>& version,
                             std::span<const Request> requests) {
  const auto passes = [&](const Plan& plan) {
    passed_ = plan;
    return std::ranges::all_of(requests, [&](const Request& request) {
      return is_right(on_maze(plan, request), request);
    });
  };
  const Plan same = for_version(evidence_.plan, version);
  if ((same.search || !evidence_.has_recursion()) && passes(same)) return true;
  const auto plan = is_in_doubt_ ? new_plan(same, requests.front()) : std::nullopt;
  return plan && keeps_to_the_search(*plan, same) && passes(*plan);
}

bool Laboratory::does_no_harm(std::span<const Request> requests) {
  return std::ranges::all_of(requests, [&](const Request& request) {
    const auto [before, is_new] = right_outputs_.try_emplace(request.maze_text);
    if (const Plan own = on_maze(evidence_.plan, request);
        is_new && own.search && is_right(own, request))
      before->second = run(own, request).transcript;
    const Plan plan = on_maze(*passed_, request);
    if (before->second) return run(plan, request).transcript == before->second;
    if (!is_right(plan, request)) return false;
    if (request.options.solver != Solver::Directional || !has_every_letter(evidence_)) return true;
    const Evidence mended(plan, request, run(plan, request));
    return mended.seen.transcript.find(mended.right_route().value_or("")) != std::string::npos;
  });
}

Observation Laboratory::run(const Plan& plan, const Request& request) {
  Observation seen = glance(plan, request, allowance_for(request));
  steps += kStepsToStart + seen.steps_run / 2;
  return seen;
}

bool Laboratory::is_right(const Plan& plan, const Request& request) {
  Observation seen = run(plan, request);
  if (!has_ended_well(seen) || seen.search_ended != plan.search.has_value()) return false;
  const bool is_their_maze = request.maze == evidence_.request.maze;
  if (is_their_maze && is_unchanged(seen)) return false;
  steps += kStepsToCheck;
  const Evidence mended(plan, request, std::move(seen));
  return !find_fault(mended) && tells_the_route(mended) &&
         (!is_their_maze || shows_as_much(mended));
}

std::optional<Plan> Laboratory::new_plan(Plan plan, const Request& request) {
  constexpr std::uint64_t kRunsInAPlan = 4;
  plan = on_maze(std::move(plan), request);
  plan.search.reset();
  // Most changes leave it as broken as it was, which a plain run tells sooner.
  const Observation seen = run(plan, request);
  if (!has_ended_well(seen) || seen.transcript == evidence_.seen.transcript) return std::nullopt;
  // Many changes come to the same thing.
  const auto [known, is_new] = plans_.try_emplace(seen.transcript);
  if (is_new) {
    steps += kRunsInAPlan * (kStepsToStart + seen.steps_run);
    if (Plan its = plan_from(plan.staging, request); its.search) known->second = std::move(its);
  }
  if (!known->second) return std::nullopt;
  return for_version(*known->second, plan.staging.build);
}

// The check may know a program's words for "no" and not those for "yes", or the reverse.
bool Laboratory::has_another_answer(const Evidence& mended) const {
  const Datum& answer = mended.seen.answer;
  return success_in(answer) && success_in(answer) != success_in(evidence_.seen.answer);
}

// A route with a stray character in it is no route to the check, and so no wrong one.
bool Laboratory::tells_the_route(const Evidence& mended) const {
  if (is_open_ended(mended.plan.solver)) return true;
  const auto route = mended.right_route();
  if (!route) return true;
  const Datum& answer = mended.seen.answer;
  // Nothing was seen to be wrong but that the route was missing.
  if (evidence_.seen.search_ended && !is_wrong_)
    return mended.seen.transcript.find(*route) != std::string::npos;
  const bool was_given = success_in(evidence_.seen.answer) == true;
  return ((!spells_a_route(evidence_) && !spells_a_route(mended)) ||
          mended.seen.transcript.find(*route) != std::string::npos) &&
         (evidence_.finding_on("route") == Finding::Absent || has_another_answer(mended) ||
          mended.finding_on("route") == Finding::Same) &&
         (!was_given || (success_in(answer) == true &&
                         (!answer.is(Datum::Kind::Text) || answer.text.size() >= route->size())));
}

// Enough to fill a large array, and for a search that draws the whole maze a few times in each
// call.
Allowance Laboratory::allowance_for(const Request& request) const {
  constexpr std::uint64_t kStepsInACall = 1'500;
  constexpr std::uint64_t kStepsInASquare = 12;
  constexpr std::uint64_t kStepsToLoad = 100'000;
  SolveOptions options{evidence_.plan.solver, request.options.order, request.options.keep_marks};
  options.max_calls = kMostStepsInARun / kStepsInACall;
  const std::uint64_t calls = solve_maze(request.maze, options).calls + 10;
  // The guards around a statement that has variants are steps too.
  const std::uint64_t loading =
      evidence_.seen.searched ? 5 * evidence_.seen.steps_before_search : kStepsToLoad;
  const std::uint64_t in_a_call = kStepsInACall + kStepsInASquare * request.maze.squares.size();
  return {std::min(kMostStepsInARun, loading + calls * in_a_call), 2 * in_a_call,
          loading + 4 * in_a_call};
}

bool Laboratory::is_unchanged(const Observation& seen) const {
  const Observation& before = evidence_.seen;
  return !before.fork && evidence_.ending() == interpreter::Ending::Exited &&
         seen.transcript == before.transcript && same_content(seen.answer, before.answer);
}

// A change that only hides what was wrong from the check has mended nothing.
bool Laboratory::shows_as_much(const Evidence& mended) const {
  const bool had_a_picture = evidence_.prints_the_maze() || evidence_.misprints_the_maze();
  if (mended.report.instead || (had_a_picture && !mended.prints_the_maze())) return false;
  const bool broke_off =
      !evidence_.seen.searched && evidence_.ending() == interpreter::Ending::Crashed;
  const bool misdrew = broke_off || evidence_.misprints_the_maze() ||
                       evidence_.wrong_line() == LineRole::LastPicture ||
                       has_whole_pictures(evidence_) || draws_the_route_as_hedges(evidence_);
  const bool draws_hedges = evidence_.seen.transcript.find('#') != std::string::npos;
  if (misdrew && draws_hedges && !has_whole_pictures(mended)) return false;
  // Calls that have come right were seen to, whatever is printed of them.
  return evidence_.fork() != nullptr ||
         std::ranges::none_of(evidence_.report.aspects, [&](const Aspect& aspect) {
           return aspect.finding != Finding::Absent && aspect.name != "length" &&
                  !(aspect.name == "route" && has_another_answer(mended)) &&
                  mended.finding_on(aspect.name) == Finding::Absent;
         });
}

}  // namespace triwizard::program
