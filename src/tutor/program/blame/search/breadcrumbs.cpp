// Faults in testing for the cup, and in dropping and picking up breadcrumbs.
#include "program/blame/search/inquiry.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

using Kind = Datum::Kind;

// A breadcrumb in an array of its own.
bool marks_apart(const Happening& write) {
  return write.kind == Happening::Kind::Write && write.serial != 0 && write.variable == nullptr &&
         write.left.is(Kind::Truth) && write.left.number != 0;
}

bool counts_or_declares(const Observation& seen, const Happening& event) {
  const auto counts = [&](const auto& entry) {
    return entry.second.first.location == event.place.location && entry.second.changes > 0;
  };
  const auto declares = [&](const interpreter::Local& local) {
    return declaration_of(*event.function, local) == event.place.location;
  };
  return std::ranges::any_of(seen.counters, counts) ||
         std::ranges::any_of(event.function->locals, declares);
}

// With no grid to look at: whether the first call changes anything but a count before it goes on
// from the test for the cup to the next test.
bool begins_with_a_mark(const Observation& seen) {
  const Happening* first_test = nullptr;
  for (const Happening& event : seen.first_steps) {
    const bool is_own = event.function == seen.first_steps.front().function;
    if (event.kind == Happening::Kind::Test && is_own && first_test == nullptr) first_test = &event;
    const bool is_later =
        first_test != nullptr && event.place.location != first_test->place.location;
    if (event.kind == Happening::Kind::Test && is_own && is_later) return false;
    if (event.kind != Happening::Kind::Write || event.serial == 0) continue;
    if (is_own ? is_later && !counts_or_declares(seen, event)
               : !event.function->name.starts_with('<'))
      return true;
  }
  return true;
}

// Or a row with one in it.
bool could_be_a_breadcrumb(const Datum& datum, const std::string& maze_text) {
  const std::string text =
      datum.is(Kind::Letter) ? std::string(1, static_cast<char>(datum.number)) : datum.text;
  return !datum.is(Kind::Other) && text.find_first_not_of(maze_text + "NSEWX") != std::string::npos;
}

}  // namespace

const Happening* Inquiry::test_for_the_cup(const Journal& journal) const {
  const auto& grid = evidence_.seen.grid;
  const Datum cup = grid && grid->faults == 0 ? grid->held(maze_.cups().front()) : Datum();
  const auto names_it = [&](const Happening& test) {
    const std::string line = lowercase(evidence_.source(test.place));
    return test.kind == Happening::Kind::Test && line.find("cup") != line.npos;
  };
  const Happening* by_content = first_where(journal, [&](const Happening& test) {
    const bool equality = test.relation == interpreter::Relation::Equal ||
                          test.relation == interpreter::Relation::NotEqual;
    return test.is_comparison() && equality &&
           ((test.looks_at(cup) && !cup.is(Kind::Truth)) || test.left.is_letter('C') ||
            test.right.is_letter('C'));
  });
  return by_content != nullptr ? by_content : first_where(journal, names_it);
}

// The last line to run of those that are indented under this test, or else the test's own.
Place Inquiry::end_of_block(const Happening& test) const {
  const auto indent = [&](Place place) { return evidence_.source(place).find_first_not_of(" \t"); };
  Place place = test.place;
  for (const Happening& event : after(fork_.since, test)) {
    if (event.kind != Happening::Kind::Line || event.function != test.function) continue;
    if (indent(event.place) <= indent(test.place)) break;
    place = event.place;
  }
  return place;
}

Blame Inquiry::passed_the_cup() {
  const Happening* test = first_where(fork_.since, [&](const Happening& event) {
    return event.is_comparison() && same_content(event.left, event.right) &&
           (event.left.is_letter('C') || (event.looks_at(fork_.here.at_first) && event.result));
  });
  const bool noticed = test != nullptr;
  if (!noticed) test = test_for_the_cup(fork_.since);
  const bool written_first =
      test != nullptr && fork_.here.written_at.lines_run <= test->place.lines_run;
  if (fork_.here.is_changed() && !noticed && written_first) {
    Blame blame = at(fork_.here.written_at, "writes over the cup",
                     {at_, " this line puts ", fork_.here.now.shown(),
                      " where the cup was, so the test for the cup cannot find it. Which should "
                      "come first: the test or the breadcrumb?"});
    blame.is_certain = true;
    return blame;
  }
  if (noticed && fork_.kind == Fork::Kind::Value && !fork_.here.is_changed() && menders().empty()) {
    return at(fork_.place, "returns failure on the cup",
              {call_, " finds the cup, but returns ", fork_.value.shown(),
               ". What will its caller make of that?"});
  }
  if (noticed) {
    return at(
        end_of_block(*test), "finds the cup, but the search goes on",
        {call_, " stands on the cup and ", describe(*test),
         ", yet it does not return success. What should happen as soon as the cup is found?"});
  }
  if (test != nullptr) test = deciding(fork_.here.at_first, false);
  const Happening* mark = first_where(fork_.since, [](const Happening& write) {
    return write.kind == Happening::Kind::Write && write.serial != 0 && write.variable == nullptr;
  });
  Place marked = mark != nullptr ? mark->place : fork_.place;
  if (fork_.here.writes == 1) marked = fork_.here.written_at;
  return at(test != nullptr ? test->place : own_line_at(marked), "does not notice the cup",
            {call_, " stands on the cup, but ", test != nullptr ? describe(*test) + ", so " : "",
             "the search goes on. What should a call test first of all?"});
}

std::optional<Blame> Inquiry::spoilt_square() {
  if (!fork_.right_square) return std::nullopt;
  const SquareStory& story = fork_.right;
  const std::string square = to_text(*fork_.right_square);
  // A mark that is not in the grid shows only as a truth value.
  const Happening* test = story.given_up_at ? deciding(story.now, false) : nullptr;
  const bool marked_apart = test != nullptr && story.writes == 0 && !is_on_the_answer(*test) &&
                            (!test->is_comparison() || test->left.is(Kind::Truth) ||
                             (story.now.is(Kind::None) && same_content(test->left, test->right)));
  if (test != nullptr && (story.is_changed() || marked_apart)) {
    return at(story.writes > 1 ? story.written_at : story.given_up_at, "leaves a breadcrumb behind",
              {"The call on ", square, " gives up here and leaves its square marked. Later ", call_,
               " should enter it again, but ", line_text(test->place),
               " keeps it out. What must a call undo before it returns failure?"},
              "crumb-not-picked-up");
  }
  if (!story.is_changed() || story.given_up_at) return std::nullopt;
  return at(story.written_at, "marks the wrong square",
            {"This line puts ", story.now.shown(), " on ", square, ", which no call is on. ", at_,
             " the search should go there, and cannot. Which square is this call's own?"});
}

// The breadcrumb belongs just after the test for the cup, so the first call shows what is there.
std::optional<Blame> Inquiry::unmarked_square() const {
  const Journal& steps = evidence_.seen.first_steps;
  const Position square = *fork_.their_square;
  const Happening* cup_test = test_for_the_cup(steps);
  if (cup_test == nullptr || std::ranges::any_of(steps, marks_apart)) return std::nullopt;
  const Happening* next = first_where(after(steps, *cup_test), [&](const Happening& event) {
    return event.kind == Happening::Kind::Line &&
           event.place.location != cup_test->place.location &&
           (event.function == cup_test->function || event.function == fork_.function);
  });
  if (next == nullptr) return std::nullopt;
  const Datum& content = fork_.theirs.now;
  const std::string outcome = join(
      {to_text(square), content.is(Kind::None) ? " is unmarked" : " still holds " + content.shown(),
       " while its call waits, and ", call_, " goes back into it. "});
  const Happening* local = first_where(after(steps, *next), [](const Happening& event) {
    return event.kind != Happening::Kind::Line;
  });
  if (local != nullptr && local->variable != nullptr && local->serial == 0 &&
      could_be_a_breadcrumb(local->left, evidence_.request.maze_text)) {
    const Happening* declared = first_where(
        steps, [&](const Happening& event) { return local_set_by(event) == local->variable; });
    return at(declared->place, "keeps the breadcrumb in a copy",
              {"The breadcrumb goes into ", local->variable->name, ", and not into the maze. So ",
               outcome, "What must change for the other calls to see it?"},
              "crumb-not-dropped");
  }
  const bool only_the_start = square == maze_.start && fork_.here.is_changed();
  // A bare declaration is a statement too, though it never runs.
  Place place = next->place;
  for (Place above = place; --above.location.line > cup_test->place.location.line;) {
    const std::string_view line = evidence_.source(above);
    if (mentions(line, "}") || mentions(line, "return")) break;
    if (mentions(line, ";")) place = above;
  }
  Blame blame = at(place, "goes on with the square unmarked",
                   {"After the test for the cup, no breadcrumb reaches the maze",
                    only_the_start ? " on Harry's square. So " : ". So ", outcome,
                    "What tells a later call that a square is in use?"},
                   only_the_start ? "start-not-marked" : "crumb-not-dropped");
  return as_a_cause(blame);
}

Blame Inquiry::went_back(const Happening& test) {
  const Position square = *fork_.their_square;
  const bool unmarked = !fork_.theirs.is_changed();
  if (unmarked && fork_.theirs.writes > 1) {
    return at(fork_.theirs.written_at, "picks the breadcrumb up too soon",
              {"The call on ", to_text(square),
               " is still waiting when this line takes its breadcrumb away, so ", call_,
               " goes back into it. When is a call finished with its square?"},
              "crumb-not-dropped");
  }
  if (unmarked && evidence_.seen.stray_write) {
    return at(evidence_.seen.stray_write->place, "marks the wrong square",
              {"The call on ", to_text(square), " puts its breadcrumb on another square, so ",
               call_, " goes back into it. Which square is this call's own?"},
              "crumb-not-dropped");
  }
  const bool is_known = !fork_.theirs.now.is(Kind::None) || !begins_with_a_mark(evidence_.seen);
  if (auto found = unmarked && is_known ? unmarked_square() : std::nullopt) return *found;
  return at(test.place, "goes back to a square that is on the stack",
            {at_, " ", account_of(square, fork_.theirs), ", and its call is still waiting. But ",
             describe(test), ", so it is called again. Does this test notice a breadcrumb?"},
            "crumb-not-dropped");
}

}  // namespace triwizard::program
