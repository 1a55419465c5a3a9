// Crashes and limits, and the earlier step that led to one.
#include <map>
#include <utility>

#include "program/blame/blame.hpp"
#include "program/watching/watcher.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

using interpreter::Relation;

Task task_at_the_stop(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  if (seen.searched) return seen.search_ended ? Task::Result : Task::Search;
  if (!seen.grid || seen.grid->faults > 0) return Task::Reading;
  const bool prints = seen.stop && std::ranges::any_of(seen.prints, [&](const auto& print) {
                        return print.second.location == seen.stop->location;
                      });
  return prints ? Task::Printing : Task::Start;
}

// The latest test, in the function that crashed, of an index that lies just outside the maze.
const Happening* failed_bound(const Evidence& evidence) {
  constexpr std::size_t kRecent = 12;
  const Observation& seen = evidence.seen;
  const Maze& maze = evidence.request.maze;
  const Journal& journal = seen.searched ? seen.last_events : seen.before_search;
  const std::string& message = seen.stop->message;
  const std::span recent = std::span(journal).last(std::min(journal.size(), kRecent));
  return last_where(recent, [&](const Happening& test) {
    const bool of_order = test.relation != Relation::Equal && test.relation != Relation::NotEqual;
    const std::int64_t index = test.left.number;
    return test.is_comparison() && of_order && test.left.is(Datum::Kind::Number) &&
           (index == -1 || index == maze.rows || index == maze.cols) &&
           (index == -1 || index == test.right.number) &&
           (index == -1 ? mentions(message, "1") || mentions(message, std::to_string(UINT64_MAX))
                        : mentions(message, test.left.shown()));
  });
}

// The very line after a call that has failed shortens something that is empty.
bool takes_back_too_much(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  const std::string& message = seen.stop->message;
  const bool is_empty =
      lowercase(message).find("empty") != message.npos || message.find("length 0") != message.npos;
  return is_empty && seen.searched && !seen.search_ended && seen.last_call_at &&
         seen.resumed_at.lines_run == seen.stopped_at.lines_run;
}

// "this.maze[r]", from a message that says it is null or was never set.
std::string_view missing_thing(const interpreter::Stop& stop) {
  const std::string_view message = stop.message;
  const bool is_unset = stop.fault == interpreter::Fault::NeverSet;
  const std::size_t end = message.find(is_unset ? "` is used" : "\" is null");
  if (end == message.npos || end == 0) return {};
  const std::size_t begin = message.rfind(message[end], end - 1) + 1;
  return message.substr(begin, end - begin);
}

// An array has to be made before the loop that fills it, and not where that crashes.
std::optional<Blame> unmade_grid(const Evidence& evidence, const std::string& crash) {
  const Journal& journal = evidence.seen.before_search;
  const std::string_view thing = missing_thing(*evidence.seen.stop);
  const std::string_view line = evidence.source({evidence.seen.stop->location});
  const std::string name(thing.substr(thing.rfind('.') + 1));
  if (evidence.seen.searched || journal.empty() || name.empty() || line.find(name) == line.npos)
    return std::nullopt;
  // The loops that are running, by line: their last tests were true.
  std::map<int, const Happening*> loops;
  for (const Happening& test : journal) {
    if (test.kind != Happening::Kind::Test || test.function != journal.back().function) continue;
    const std::string_view text = evidence.source(test.place);
    if (!mentions(text, "for") && !mentions(text, "while")) continue;
    loops[test.place.location.line] =
        test.result || test.place.lines_run == evidence.seen.stopped_at.lines_run ? &test : nullptr;
  }
  if (mentions(line, "for")) loops.emplace(journal.back().place.location.line, &journal.back());
  auto depth = std::ranges::count(name, '[');
  for (const auto& [number, loop] : loops) {
    if (loop == nullptr || depth-- > 0) continue;
    return Blame{Task::Reading, loop->place, join({"begins to use ", name, " before it is made"}),
                 join({"This loop needs ", name, ", and ", crash, " Where is it made?"})};
  }
  return std::nullopt;
}

// A field that the line adds to, and that its declaration gives no value.
std::optional<Blame> unset_counter(const Evidence& evidence, const std::string& crash) {
  const interpreter::Stop& stop = *evidence.seen.stop;
  const std::string_view thing = missing_thing(stop);
  const std::string_view name = thing.substr(thing.find_last_of(".>") + 1);
  if (stop.fault != interpreter::Fault::NeverSet ||
      !mentions(evidence.source({stop.location}), "+"))
    return std::nullopt;
  std::string_view previous;
  const Place declared = find_word(evidence, [&](const interpreter::RoughToken& token) {
    return std::exchange(previous, token.text) == "int" && token.text == name;
  });
  if (!declared || mentions(evidence.source(declared), "=")) return std::nullopt;
  return Blame{task_at_the_stop(evidence), declared,
               join({"gives ", name, " no value to start with"}),
               join({"Nothing is put into ", name, " before it is used, and ", crash,
                     " What should it hold at first?"})};
}

// The function's last statement returns only at times, or has its answer and keeps it.
std::optional<Blame> withheld_answer(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  if (seen.stop->fault != interpreter::Fault::NoReturn) return std::nullopt;
  Place last{seen.stop->location, seen.stopped_at.lines_run};
  --last.location.line;
  const std::string_view line = evidence.source(last);
  const Happening* built = last_where(seen.last_events, [&](const Happening& write) {
    return write.place.location == last.location && write.left.is(Datum::Kind::Text) &&
           write.kind == Happening::Kind::Write && success_in(write.left);
  });
  if (built == nullptr && !mentions(line, "return")) return std::nullopt;
  return Blame{task_at_the_stop(evidence), last, "is the last, and does not always return",
               seen.stop->message + " What should it give back here?"};
}

// It has all four letters, and yet passes for a search that only says yes or no.
std::optional<Blame> suspect_a_lost_route(const Evidence& evidence) {
  const std::string route = evidence.right_route().value_or("");
  const Observation& seen = evidence.seen;
  if (evidence.plan.solver != Solver::Boolean || !evidence.request.options.traits().returns_route ||
      route.size() < 3 || seen.transcript.find(route) != std::string::npos || seen.prints.empty() ||
      !has_every_letter(evidence))
    return std::nullopt;
  return Blame{Task::Result, seen.answered_at, "ends the search without the route"};
}

}  // namespace

std::optional<Blame> suspect_early_end(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  const Plan& plan = evidence.plan;
  // Any answer of ours but the file's name could have led past the search.
  if (plan.answers_given.size() > 1 || plan.staging.build->is_driven) return std::nullopt;
  if (plan.search) return suspect_a_lost_route(evidence);
  if (seen.before_search.empty() || evidence.report.outcome ||
      evidence.ending() != interpreter::Ending::Exited ||
      !main_recurses(*plan.staging.build->program)) {
    return std::nullopt;
  }
  const interpreter::Program& program = *plan.staging.build->program;
  const std::vector<int> groups = recursive_groups(program);
  for (std::size_t id = 0; id < groups.size(); ++id) {
    if (groups[id] != 0 &&
        std::ranges::count(seen.before_search, &program.functions[id], &Happening::function) > 0)
      return std::nullopt;
  }
  if (!seen.got_the_maze) return blame_unused_loader(evidence);
  if (auto hidden = blame_hidden_field(evidence, seen.before_search); hidden && hidden->is_certain)
    return hidden;
  if (auto unset = blame_unset_field(evidence)) {
    unset->is_certain = true;
    return unset;
  }
  if (auto unkept = seen.grid || evidence.prints_the_maze() ? std::nullopt : blame_rows(evidence)) {
    unkept->is_certain = true;
    return unkept;
  }
  return Blame{task_at_the_stop(evidence), seen.before_search.back().place,
               "ends the program before its search"};
}

Blame blame_stop(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  const interpreter::Stop& stop = *seen.stop;
  const bool crashed = stop.ending == interpreter::Ending::Crashed;
  Blame blame{task_at_the_stop(evidence),
              {stop.location, seen.stopped_at.lines_run},
              crashed ? "crashes" : "never ends",
              stop.message};
  const std::string crash = join({line_text(blame.place), " crashes: ", stop.message});
  if (const auto& unset = seen.unset_variable) {
    const std::string& name = unset->variable->name;
    return as_a_cause(Blame{blame.task, unset->place,
                            join({"gives ", name, " no value to start with"}),
                            join({"Nothing is put into ", name, " before it is used, and ", crash,
                                  " What should it hold at first?"})});
  }

  if (auto withheld = withheld_answer(evidence)) return *withheld;
  if (auto unmade = unmade_grid(evidence, crash)) return *unmade;
  if (auto unset = unset_counter(evidence, crash)) return *unset;
  if (takes_back_too_much(evidence)) {
    return {Task::Result, seen.last_call_at, "makes its call with no step added to the route",
            join({"When this call has failed there is no step to take back, and ", crash,
                  " Where is that step added?"})};
  }
  if (!is_out_of_range(stop)) return blame;
  if (auto moved = blame_moved_call(evidence)) return *moved;
  blame.why += " What keeps the index in range?";
  if (blame.task == Task::Search) blame.id = "bounds";
  if (const Happening* test = failed_bound(evidence)) {
    blame.why = join({capitalised(describe(*test)), " here, and then ", crash,
                      " Which are the first and the last index that exist?"});
    blame.place = test->place;
    blame.deed = "lets an index through that is out of range";
  }
  return blame;
}

}  // namespace triwizard::program
