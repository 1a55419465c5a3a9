// Faults in what a call returns, and in what its caller makes of that.
#include "program/blame/search/inquiry.hpp"
#include "program/watching/watcher.hpp"
#include "text/strings.hpp"

namespace triwizard::program {

using interpreter::Relation;

namespace {

// Whether a test that would mend the move after a success is right as it stands.
bool is_blameless(const Evidence& evidence, const Fork& fork, const Datum& answer,
                  const Happening& test) {
  const bool is_of_text = test.left.is(Datum::Kind::Text);
  // These two show that the answer was never kept.
  const bool is_of_another_answer = is_of_text && test.is_comparison() && !test.looks_at(answer) &&
                                    same_content(test.left, test.right);
  const bool is_of_an_unset_flag = !test.is_comparison() && answer.is(Datum::Kind::Truth) &&
                                   test.left.number == 0 && test.function == fork.function &&
                                   !test.result && !mentions(evidence.source(test.place), "!");
  const bool tells_a_route_from_the_cup =
      is_of_text && test.right.is_letter('C') && !test.left.is_letter('C') && !test.result;
  return is_of_another_answer || is_of_an_unset_flag || tells_a_route_from_the_cup;
}

}  // namespace

bool Inquiry::is_on_the_answer(const Happening& test) const {
  if (!fork_.last || test.kind != Happening::Kind::Test) return false;
  // One truth value is like another, so only the first test after the call can be of its answer.
  const Happening* first = first_where(
      fork_.since, [](const Happening& event) { return event.kind == Happening::Kind::Test; });
  if (test.is_comparison() && (&test == first || !fork_.last->value.is(Datum::Kind::Truth)))
    return test.looks_at(fork_.last->value);
  return &test == first &&
         (!fork_.last->value.is(Datum::Kind::Truth) || same_content(test.left, fork_.last->value));
}

std::optional<Blame> Inquiry::compared_by_identity() const {
  const Happening* test = first_where(fork_.since, [](const Happening& event) {
    return event.is_comparison() && event.left.is(Datum::Kind::Text) &&
           same_content(event.left, event.right) &&
           event.relation == (event.result ? Relation::NotEqual : Relation::Equal);
  });
  if (test == nullptr) return std::nullopt;
  Blame blame =
      at(test->place, "compares strings by identity",
         {at_, ", ", describe(*test),
          ": both have the same letters, but they are two objects. What does",
          sign_of(test->relation), "compare for strings, and what compares their letters?"});
  blame.is_certain = true;
  return blame;
}

// The callee's value says neither success nor failure, and the caller looks for one that does.
std::optional<Blame> Inquiry::unknown_answer() const {
  if (!fork_.last || !fork_.last->value.is(Datum::Kind::Text) || success_in(fork_.last->value))
    return std::nullopt;
  const Finished& callee = *fork_.last;
  const bool expected = std::ranges::any_of(fork_.since, [&](const Happening& test) {
    return test.is_comparison() && (test.left.is_letter('X') || test.right.is_letter('X'));
  });
  if (!expected || callee.should_succeed) return std::nullopt;
  return at(callee.returned_at, "returns the wrong answer for a dead end",
            {"The call on ", to_text(callee.square), " finds no way on and returns ",
             callee.value.shown(),
             ", which its caller takes for a route. What does the caller look for?"});
}

Blame Inquiry::wrong_value() {
  const std::string_view should = fork_.should_succeed ? "success" : "failure";
  const Happening* test = deciding(fork_.last ? fork_.last->value : fork_.here.now, true);
  // A return that comes straight after a test of the answer has not ignored it.
  const Happening* last_test = last_where(
      fork_.since, [](const Happening& event) { return event.kind == Happening::Kind::Test; });
  // Nor has one that gives a fixed `false` while the answer is in a variable.
  const bool is_kept = mentions(evidence_.source(fork_.place), "false") &&
                       std::ranges::any_of(fork_.since, [](const Happening& write) {
                         return write.variable != nullptr && write.serial == 0 &&
                                write.left.is(Datum::Kind::Truth) && write.left.number != 0;
                       });
  const bool heeded =
      test == nullptr && last_test != nullptr &&
      (is_kept || (is_on_the_answer(*last_test) &&
                   fork_.place.location.line <= last_test->place.location.line + 1));
  if (fork_.last && fork_.last->should_succeed && !heeded) return ignored_success();
  if (test != nullptr) {
    return at(test->place, "leads to the wrong answer",
              {at_, ", ", describe(*test), ", so the call returns ", fork_.value.shown(),
               " where it should return ", should, ". What is this test meant to tell apart?"});
  }
  return at(fork_.place, "returns the wrong answer",
            {call_, " returns ", fork_.value.shown(), " here, where it should return ", should,
             ". What will its caller make of that?"});
}

Blame Inquiry::misread_failure(const Happening& test) const {
  return at(test.place, "takes a dead end for a route",
            {"The call on ", to_text(fork_.last->square), " has returned ",
             fork_.last->value.shown(), ", but ", describe(test), ", so ", call_,
             " stops. Which answer means that it should go on?"});
}

Blame Inquiry::ignored_success() {
  const Finished& callee = *fork_.last;
  const Happening* misjudged = menders().empty() ? nullptr : menders().back();
  if (misjudged != nullptr && is_blameless(evidence_, fork_, callee.value, *misjudged))
    misjudged = nullptr;
  const Happening* tested =
      last_where(fork_.since, [&](const Happening& test) { return is_on_the_answer(test); });
  Place place{callee.called_at.location, callee.returned_at.lines_run};
  if (tested != nullptr) {
    // The statement that the test leads to has the answer in hand, and lets it go.
    const Happening* write = first_where(after(fork_.since, *tested), [](const Happening& event) {
      return event.kind != Happening::Kind::Line;
    });
    const bool uses_it = write != nullptr && write->kind == Happening::Kind::Write &&
                         write->left.is(Datum::Kind::Text) &&
                         write->left.text.ends_with(callee.value.text);
    const Happening& last = uses_it ? *write : *tested;
    place = uses_it ? write->place : end_of_block(*tested);
    if (last.function != fork_.function) place = own_line_at(last.place);
  }
  // A helper has passed the answer on, so it is lost where the helper was called.
  const bool passed_on = callee.asked_at.location != callee.called_at.location &&
                         misjudged == nullptr &&
                         evidence_.source(callee.asked_at).find('=') == std::string::npos &&
                         !mentions(evidence_.source(callee.asked_at), "if") &&
                         !mentions(evidence_.source(callee.asked_at), "return");
  if (passed_on) place.location = callee.asked_at.location;
  Blame blame = at(
      misjudged != nullptr ? misjudged->place : place, "ignores a route that was found",
      {"The call on ", to_text(callee.square), " has reached the cup and returned ",
       callee.value.shown(), ", but ", misjudged != nullptr ? describe(*misjudged) + ", and " : "",
       call_, fork_.their_square ? " goes on searching" : " does not pass that on",
       ". What should a call do when one of its own succeeds?"},
      "result-ignored");
  blame.is_a_cause = misjudged != nullptr && mentions(evidence_.source(misjudged->place), "'C'");
  return blame;
}

}  // namespace triwizard::program
