// Faults in the breadcrumbs that show only in the picture at the end.
#include "program/blame/blame.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

// C++ copies a container that is passed without `&`, and the first call writes into such a one.
std::optional<std::string> copied_parameter(const Evidence& evidence) {
  if (evidence.plan.staging.build->project.language != interpreter::Language::Cpp)
    return std::nullopt;
  for (const Happening& event : evidence.seen.first_steps) {
    if (event.kind != Happening::Kind::Write || event.serial == 0) continue;
    const std::string_view line = trimmed(evidence.source(event.place));
    for (const interpreter::Local& local : event.function->locals) {
      const auto& [name, type, is_reference] = local.variable;
      if (local.reg < event.function->parameters && !is_reference && type.find('<') != type.npos &&
          type.find('*') == type.npos && evidence.plan.search->has(*event.function) &&
          (line.starts_with(name + "[") || line.starts_with(name + ".insert"))) {
        return name;
      }
    }
  }
  return std::nullopt;
}

// The search's own line, where a helper has done the writing for it.
Place own_place(const Evidence& evidence, const Journal& journal, Place place) {
  const Happening* own = last_where(journal, [&](const Happening& event) {
    return event.kind == Happening::Kind::Line && event.place.lines_run <= place.lines_run &&
           evidence.plan.search->has(*event.function);
  });
  return own != nullptr ? own->place : place;
}

// The `if` just above a statement, where that statement is all that it guards.
const Happening* guard_of(const Evidence& evidence, const Journal& journal, Place place) {
  const auto indent = [&](int below) {
    Place its = place;
    its.location.line += below;
    return evidence.source(its).find_first_not_of(" \t{");
  };
  const Happening* test = last_where(journal, [&](const Happening& event) {
    return event.kind == Happening::Kind::Test && event.place.lines_run < place.lines_run;
  });
  if (test == nullptr || !mentions(evidence.source(test->place), "if") ||
      std::ranges::count(evidence.source(place), ';') > 1)
    return nullptr;
  const int above = test->place.location.line - place.location.line;
  const bool is_alone = above >= -2 && above < 0 && indent(above) < indent(0) &&
                        test->place.lines_run + 1 == place.lines_run &&
                        (indent(1) < indent(0) || indent(1) == std::string_view::npos);
  return is_alone ? test : nullptr;
}

}  // namespace

std::optional<Blame> blame_last_picture(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  const auto& grid = seen.copied_grid;
  if (const auto copy = grid ? grid->name : copied_parameter(evidence)) {
    return Blame{Task::Search,
                 {evidence.plan.search->functions.front()->location, seen.first_call_at.lines_run},
                 "takes the maze as a copy",
                 join({"Each call drops its breadcrumb on a copy of ", *copy,
                       ", so the maze that is printed at the end has none. What does the caller's "
                       "maze hold once a call has returned?"})};
  }
  if (auto moved = blame_moved_call(evidence)) return moved;
  if (const auto& call = seen.crumb_left; call && !evidence.request.options.keep_marks) {
    return Blame{
        Task::Search, call->built_at, "leaves a breadcrumb behind",
        join({"The call on ", to_text(call->square), " is a dead end, but its square still holds ",
              call->value.shown(), " when it returns, so the last picture shows it. ",
              "What must a call undo before it returns failure?"}),
        "crumb-not-picked-up"};
  }
  if (const auto& call = seen.crumb_lost) {
    const Place place = own_place(evidence, seen.before_the_loss, call->built_at);
    if (const Happening* guard = guard_of(evidence, seen.before_the_loss, place)) {
      return as_a_cause(
          Blame{Task::Search, guard->place, "lets a breadcrumb of the route be picked up",
                join({"The call on ", to_text(call->square), " is on the route to the cup, but ",
                      describe(*guard), ", so ", line_text(place),
                      " takes its breadcrumb away. After which answer should it be picked up?"})});
    }
    return as_a_cause(
        Blame{Task::Search, place, "picks up a breadcrumb of the route",
              join({"The call on ", to_text(call->square),
                    " is on the route to the cup, but this line takes its breadcrumb away, so "
                    "the last picture lacks it. After which answer should it be picked up?"})});
  }
  if (seen.stray_write) {
    return Blame{Task::Search, seen.stray_write->place, "marks the wrong square",
                 join({"This line puts ", seen.stray_write->left.shown(),
                       " on a square that no call is on. Which square is this call's own?"})};
  }
  return std::nullopt;
}

}  // namespace triwizard::program
