// Decides whether a run is wrong, and which kind of fault to look for.
#include <algorithm>

#include "program/judging/judge.hpp"
#include "program/judging/pictures.hpp"
#include "program/watching/right_moves.hpp"
#include "program/watching/watcher.hpp"

namespace triwizard::program {
namespace {

using interpreter::Ending;

// What is done with a route that has lost steps may crash, long after they were lost.
std::optional<Blame> blame_short_answer(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  const Datum& answer = seen.answer;
  if (!seen.search_ended || seen.route.empty() || is_open_ended(evidence.plan.solver))
    return std::nullopt;
  // The cup's own value, passed up unchanged, only says that there is a route.
  const bool is_a_route = answer.is(Datum::Kind::Text) && success_in(answer) == true &&
                          !same_content(answer, seen.route.front().value);
  const bool is_short = answer.text.size() < evidence.right_route().value_or("").size();
  return is_a_route && is_short ? blame_route(evidence, answer.text) : std::nullopt;
}

// The run has parted from the right search, or crashed, or met a limit.
Blame explain_run(const Evidence& evidence, const Fork* fork) {
  const Observation& seen = evidence.seen;
  if (auto blame = blame_reading(evidence)) return *blame;
  // The check takes a walk through hedges for a sign of a misread maze.
  const CheckReport& report = evidence.report;
  if (evidence.misprints_the_maze() && seen.searched &&
      (fork == nullptr || report.difference->line > report.lines.count() ||
       report.lines.role(report.difference->line) != LineRole::Arrival))
    return blame_output(evidence);
  if (seen.odd_value) fork = &*seen.odd_value;
  if (fork != nullptr) return blame_fork(evidence, *fork);
  const bool may_lack_harry = !seen.searched && !is_out_of_range(*seen.stop);
  if (auto blame = may_lack_harry ? blame_unfound_start(evidence) : std::nullopt) return *blame;
  if (auto blame = blame_short_answer(evidence)) return *blame;
  return blame_stop(evidence);
}

// The C++ edition lets the route keep the cup's letter, whichever form the maze has.
bool only_keeps_the_cup(const Evidence& evidence, const std::optional<std::string>& route) {
  const CheckReport& report = evidence.report;
  const bool allowed =
      evidence.plan.staging.build->project.language == interpreter::Language::Cpp &&
      evidence.request.maze.style == Style::Cs142;
  return allowed && route && report.outcome && report.outcome->route == *route + "C" &&
         std::ranges::none_of(report.aspects, [](const Aspect& aspect) {
           return aspect.finding == Finding::Different && aspect.name != "route" &&
                  aspect.name != "length";
         });
}

std::optional<Blame> explain_output(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  // With no search written yet, a stub's answer is no mistake.
  if (!seen.searched && !evidence.misprints_the_maze() && !evidence.has_recursion())
    return std::nullopt;
  if (auto blame = blame_reading(evidence)) return blame;
  if (evidence.misprints_the_maze()) return blame_output(evidence);
  if (auto blame = seen.searched ? std::nullopt : blame_unfound_start(evidence)) return blame;
  // Our answers may have led past the search, and a count of 0 is then the truth.
  const bool skipped = !seen.searched && evidence.report.visits.empty() && !evidence.report.outcome;
  if (skipped) return std::nullopt;
  if (auto blame = blame_moved_call(evidence)) return blame;
  if (seen.odd_value) return blame_fork(evidence, *seen.odd_value);
  if (!evidence.searched_again) return blame_output(evidence);
  return Blame{Task::Result, seen.second_search_at, "searches a second time",
               "The first search was right, but this line searches again, on a maze that still "
               "has its breadcrumbs. Where could the first answer be kept?"};
}

// One direction has a letter that is none of the four. A whole alphabet of one's own is no fault.
bool has_a_strange_letter(std::string letters, std::string_view route) {
  if (letters.size() != route.size()) return false;
  const auto [strange, right] = std::ranges::mismatch(letters, route);
  if (strange == letters.end()) return false;
  std::ranges::replace(letters, char{*strange}, *right);
  return letters == route && route.find_first_not_of(*right) != std::string_view::npos;
}

// Nothing is printed of the result, so it is the first call's value.
std::optional<Blame> judge_answer(const Evidence& evidence,
                                  const std::optional<std::string>& route) {
  const Observation& seen = evidence.seen;
  if (success_in(seen.answer) == !route && seen.odd_value)
    return blame_fork(evidence, *seen.odd_value);
  const std::string& letters = seen.answer.text;
  if (!route || !seen.answer.is(Datum::Kind::Text)) return std::nullopt;
  const std::string_view closing = std::string_view(seen.transcript).substr(seen.search_ends);
  const bool is_printed_as_it_is =
      letters.size() > 2 && mentions(closing, letters) && !mentions(closing, *route);
  if (success_in(seen.answer) != true) {
    return is_printed_as_it_is && has_a_strange_letter(letters, *route)
               ? blame_route(evidence, letters)
               : std::nullopt;
  }
  // A route that is built backwards may be turned round for printing, in words that we miss.
  const bool backwards = std::ranges::is_permutation(letters, *route) &&
                         seen.transcript.size() > seen.search_begins && !is_printed_as_it_is;
  // Only the C++ edition may print the cup's letter.
  const bool prints_the_cup =
      evidence.plan.staging.build->project.language == interpreter::Language::Java &&
      route->size() > 2 && !evidence.plan.staging.build->is_driven &&
      mentions(closing, *route + "C") && !mentions(closing, *route);
  if (prints_the_cup) return blame_route(evidence, letters);
  if (letters == *route || letters == *route + "C" || backwards) return std::nullopt;
  return blame_route(evidence, letters);
}

}  // namespace

bool is_beyond_judging(const Evidence& evidence) {
  // A loop that makes no call for this long is endless. A right search may outlast any limit.
  constexpr std::size_t kMostEventsInAMove = 100'000;
  const Ending ending = evidence.ending();
  const Observation& seen = evidence.seen;
  if (ending == Ending::Exited || ending == Ending::Crashed || evidence.fork() != nullptr)
    return false;
  const bool too_deep = seen.stop->calls.size() > 5 * evidence.request.maze.squares.size() + 50;
  return ending == Ending::Unsupported || (seen.searched && !seen.search_ended && !too_deep &&
                                           seen.last_events.size() < kMostEventsInAMove);
}

std::optional<Blame> find_fault(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  if (is_beyond_judging(evidence)) return std::nullopt;
  const Fork* fork = evidence.fork();
  if (fork != nullptr || evidence.ending() != Ending::Exited) return explain_run(evidence, fork);
  if (!seen.got_the_maze) return blame_unopened_file(evidence);
  if (is_open_ended(evidence.plan.solver) && (seen.search_ended || evidence.report.outcome))
    return judge_challenge(evidence);

  const std::optional<std::string> route = evidence.right_route();
  const auto wrong = evidence.wrong_line();
  const bool later_picture = wrong == LineRole::LastPicture && seen.second_search_at;
  if (wrong && !later_picture && !only_keeps_the_cup(evidence, route))
    return explain_output(evidence);
  if (draws_the_route_as_hedges(evidence)) return blame_hedged_route(evidence);
  if (draws_harry_as_a_hedge(evidence)) return blame_hedged_start(evidence);
  if (seen.search_ended && !evidence.report.outcome) return judge_answer(evidence, route);
  // A grid that we cannot match may be the student's own design, so only its picture convicts it.
  const bool prints_another = evidence.report.instead && !evidence.prints_the_maze();
  const bool misread = seen.grid && seen.grid->faults > 0 && prints_another;
  return misread ? blame_reading(evidence) : std::nullopt;
}

}  // namespace triwizard::program
