// Faults in building the route.
#include "program/blame/blame.hpp"
#include "text/strings.hpp"
#include "trace/mark.hpp"

namespace triwizard::program {
namespace {

std::string_view without_cup(std::string_view letters) {
  return letters.ends_with('C') ? letters.substr(0, letters.size() - 1) : letters;
}

Blame at(Place place, std::string deed, std::initializer_list<std::string_view> why,
         std::string_view id = {}) {
  return {Task::Result, place, std::move(deed), join(why), id};
}

// The route is carried down as an argument, so it is whole when the cup is reached.
std::optional<Blame> wrong_letter_going_down(const std::vector<Finished>& calls,
                                             std::string_view right) {
  const std::string_view whole = without_cup(calls.front().value.text);
  if (whole.size() != right.size() || right.size() < 2 || whole == right) return std::nullopt;
  const auto step =
      static_cast<std::size_t>(std::ranges::mismatch(whole, right).in1 - whole.begin());
  const bool reversed =
      std::ranges::equal(whole.rbegin(), whole.rend(), right.begin(), right.end());
  return at(calls[right.size() - 1 - step].called_at,
            reversed ? "builds the route backwards" : "adds the wrong letter",
            {"The route reaches the cup as ", in_quotes(whole), ", where it should be ",
             in_quotes(right), ". What should this call add to it, and at which end?"},
            reversed ? "path-reversed" : "wrong-letters");
}

// A line that has no letter of its own takes it from a table.
Place source_of_the_letter(const Evidence& evidence, Place place) {
  const auto is_its_table = [&](const Happening& event) {
    const std::string_view line = evidence.source(event.place);
    if (!lists_directions(line) || line.find('W') == line.npos ||
        line.find_first_of("'\"") == line.npos)
      return false;
    const interpreter::Variable* table =
        event.variable != nullptr ? event.variable : local_set_by(event);
    return table != nullptr && mentions(evidence.source(place), table->name);
  };
  const Happening* table = last_where(evidence.seen.first_steps, is_its_table);
  if (table == nullptr) table = last_where(evidence.seen.before_search, is_its_table);
  return table != nullptr ? table->place : place;
}

Blame wrong_piece(const Evidence& evidence, const Finished& call, const Finished& callee,
                  std::string_view right) {
  const std::string& theirs = call.value.text;
  const std::string rest(without_cup(callee.value.text));
  std::string bare = theirs;
  std::erase(bare, 'C');
  const std::string facts =
      join({"The call on ", to_text(call.square), " goes ", name_of(direction_of(right[0])),
            " and gets ", callee.value.shown(), " back. It returns ", call.value.shown(),
            ", where the route from there is ", in_quotes(right), ". "});
  if (bare == rest + right[0]) {
    Blame blame = at(call.made_at, "builds the route backwards",
                     {facts, "Which step of that route is this call's own?"}, "path-reversed");
    blame.is_certain = true;
    return blame;
  }
  const auto has_the_letter = [&](const interpreter::RoughToken& token) {
    return token.kind == interpreter::RoughToken::Kind::Literal && token.text.size() < 7 &&
           token.text.find(right[0]) != std::string_view::npos;
  };
  // The line adds a variable, which each direction is to set.
  const std::string_view line = evidence.source(call.built_at);
  const bool adds_a_variable = line.find_first_of("'\"[(") == line.npos;
  const bool builds = mentions(line, "=") || mentions(line, "+") || rest.empty();
  if (builds && adds_a_variable && bare.ends_with(rest) && !find_word(evidence, has_the_letter)) {
    const Place strange = find_word(evidence, [&](const interpreter::RoughToken& token) {
      return token.kind == interpreter::RoughToken::Kind::Literal && token.text.size() == 3 &&
             token.text[1] == theirs[0] &&
             std::string_view("NSEWC").find(theirs[0]) == std::string_view::npos;
    });
    if (strange) {
      return at({strange.location, call.built_at.lines_run}, "gives a step the wrong letter",
                {facts, "Which way did this call go?"}, "wrong-letters");
    }
    return at(callee.called_at, "takes a step that has no letter",
              {facts, "No line has that step's letter. Where should it be chosen?"});
  }
  if (bare.size() == right.size() && bare.ends_with(rest)) {
    return at(source_of_the_letter(evidence, call.built_at), "gives a step the wrong letter",
              {facts, "Which way did this call go?"}, "wrong-letters");
  }
  return as_a_cause(
      at(call.made_at,
         bare.size() < right.size() ? "loses a part of the route" : "returns the wrong route",
         {facts, "What are the two parts of a call's route?"}));
}

// Either the call beside the cup or the function that starts the search may take it off.
Blame cup_kept(const Evidence& evidence, std::string_view route) {
  const Observation& seen = evidence.seen;
  const Finished& call = seen.route[1];
  constexpr std::string_view kQuestion = ". What should become of the C?";
  if (seen.route[0].value.text == route) {
    return as_a_cause(at(seen.route[0].built_at, "adds the cup's letter to the route",
                         {"The call on the cup returns ", in_quotes(route),
                          ", so the route ends in a letter that is no step", kQuestion},
                         "cup-letter-kept"));
  }
  const auto later = seen.routes_after.find(std::string(route));
  if (later != seen.routes_after.end() && later->second.location != seen.first_call_at.location &&
      mentions(evidence.source(later->second), "=") && !seen.passed_on_at) {
    return at(later->second, "keeps the cup's letter in the route",
              {"This line gives ", in_quotes(route),
               ", so the route ends in a letter that is no step", kQuestion},
              "cup-letter-kept");
  }
  if (seen.passed_on_at) {
    return at(seen.passed_on_at, "passes the cup's letter on",
              {"The search gives ", in_quotes(route),
               ", and this line returns it as it is, so the route ends in a letter that is no step",
               kQuestion},
              "cup-letter-kept");
  }
  return at(call.built_at, "keeps the cup's letter in the route",
            {"The call on ", to_text(call.square), " gets \"C\" back and returns ",
             call.value.shown(), ", so the route ends in a letter that is no step", kQuestion},
            "cup-letter-kept");
}

std::optional<Blame> spoilt_afterwards(const Evidence& evidence, std::string_view theirs) {
  const Observation& seen = evidence.seen;
  const std::string right = evidence.right_route().value_or("");
  const std::string facts = join(
      {"The program gives ", in_quotes(theirs), ", where the route is ", in_quotes(right), ". "});
  if (seen.cut_trail && theirs.size() < right.size()) {
    return at(seen.cut_trail->changed_at, "loses a part of the route",
              {facts, "At ", to_text(seen.cut_trail->square), " this line leaves only ",
               in_quotes(seen.cut_trail->theirs), ". What has become of the steps before?"});
  }
  const auto made = seen.routes_after.find(std::string(theirs));
  if (made == seen.routes_after.end() || theirs == seen.answer.text) return std::nullopt;
  return at(made->second, "puts the route together wrongly",
            {facts, "This line gives it that form. In which order does it get the steps?"});
}

// The calls have built the route as it should be, and something has turned it round since.
std::optional<Blame> turned_round(const Evidence& evidence, std::string_view theirs) {
  const std::string right = evidence.right_route().value_or("");
  const Place place = find_word(evidence, [](const interpreter::RoughToken& token) {
    return token.text == "reverse" || token.text == "rbegin";
  });
  if (!place || !std::equal(theirs.rbegin(), theirs.rend(), right.begin(), right.end()))
    return spoilt_afterwards(evidence, theirs);
  return as_a_cause(at({place.location, evidence.seen.stopped_at.lines_run},
                       "turns the route round",
                       {"The program gives ", in_quotes(theirs), ", where the route is ",
                        in_quotes(right), ". In which order were its steps before this line?"},
                       "path-reversed"));
}

}  // namespace

std::optional<Blame> blame_leak(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  if (const auto& trail = seen.wrong_trail) {
    const std::string facts =
        join({"When the search arrives at ", to_text(trail->square), " its route is ",
              in_quotes(trail->theirs), ", but the way there is ", in_quotes(trail->right), ". "});
    if (trail->theirs.size() > trail->right.size() && seen.resumed_at) {
      return at(seen.resumed_at, "goes on with a dead end in the route",
                {facts, "All calls share that route. What must be undone when one of them fails?"});
    }
    if (trail->theirs.size() < trail->right.size() && trail->right.ends_with(trail->theirs)) {
      return at(trail->changed_at, "loses a part of the route",
                {facts, "What has become of the steps before this one?"});
    }
    const bool reversed = std::ranges::is_permutation(trail->theirs, trail->right);
    return at(reversed ? trail->changed_at : source_of_the_letter(evidence, trail->changed_at),
              reversed ? "builds the route backwards" : "adds the wrong letter",
              {facts, "What should this line add, and at which end?"},
              reversed ? "path-reversed" : "wrong-letters");
  }
  const auto& changed = seen.changed_argument;
  if (!changed) return std::nullopt;
  return as_a_cause(
      at(changed->place, "lets one direction's step leak into the next",
         {"This line changes the call's own ", changed->variable->name,
          ", so the next direction starts with the step of the one before. What should it be "
          "when each direction is tried?"}));
}

std::optional<Blame> blame_route(const Evidence& evidence, std::string_view their_route) {
  std::vector<Finished> calls = evidence.seen.route;
  for (Finished& call : calls) {
    if (call.piece.is(Datum::Kind::Text)) call.value = call.piece;
  }
  if (calls.empty() || !calls.front().value.is(Datum::Kind::Text)) {
    const std::optional<Blame> leak = blame_leak(evidence);
    return leak ? leak : turned_round(evidence, their_route);
  }
  std::string right;
  for (std::size_t at = calls.size() - 1; at > 0; --at)
    right += letter_of(*way_between(calls[at].square, calls[at - 1].square));
  if (auto blame = wrong_letter_going_down(calls, right))
    return blame_leak(evidence).value_or(*blame);
  if (without_cup(calls.front().value.text).size() > right.size()) return blame_leak(evidence);
  if (evidence.seen.wrong_trail && calls.front().value.text == calls.back().value.text &&
      !without_cup(calls.front().value.text).empty())
    return blame_leak(evidence);
  for (std::size_t steps = 1; steps < calls.size(); ++steps) {
    const std::string_view rest = std::string_view(right).substr(right.size() - steps);
    const std::string_view theirs = without_cup(calls[steps].value.text);
    if (theirs != rest && theirs != right)
      return wrong_piece(evidence, calls[steps], calls[steps - 1], rest);
  }
  if (their_route != right + "C" || calls.size() < 2) return turned_round(evidence, their_route);
  return cup_kept(evidence, their_route);
}

}  // namespace triwizard::program
