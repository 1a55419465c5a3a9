// Finds the line of a run that is known to be wrong, and says why from the values that were seen.
// Nothing here decides that a run is wrong.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "program/judging/evidence.hpp"
#include "syntax/tokens.hpp"
#include "tutor/exchange/judgement.hpp"

namespace triwizard::program {

struct Blame {
  Task task;
  Place place;
  std::string deed;  // What the line does, to follow "Line 41 ": "never steps onto the cup".
  std::string why;
  std::string_view id;
  bool is_certain = false;     // No slip on another line could look like this.
  const Fork* fork = nullptr;  // Where the fault is a move.
  // The run shows the line doing harm. A further statement might only make up for that.
  bool is_a_cause = false;
  std::string unused;  // The variable that nothing sets, or the function that nothing calls.
};

inline Blame as_a_cause(Blame blame) {
  blame.is_a_cause = true;
  return blame;
}

// Each gives none if it sees nothing amiss.
std::optional<Blame> blame_reading(const Evidence& evidence);
std::optional<Blame> blame_unopened_file(const Evidence& evidence);
std::optional<Blame> blame_unused_loader(const Evidence& evidence);
std::optional<Blame> blame_unused_finder(const Evidence& evidence, const Fork& fork);
std::optional<Blame> blame_unset_field(const Evidence& evidence);
std::optional<Blame> blame_hidden_field(const Evidence& evidence, const Journal& journal);
std::optional<Blame> blame_short_read(const Evidence& evidence);
std::optional<Blame> blame_rows(const Evidence& evidence);
std::optional<Blame> blame_unfound_start(const Evidence& evidence);
std::optional<Blame> blame_moved_call(const Evidence& evidence);
std::optional<Blame> blame_last_picture(const Evidence& evidence);
std::optional<Blame> blame_number(const Evidence& evidence);
// Where the route first goes wrong: on its way to the cup, or on its way back.
std::optional<Blame> blame_leak(const Evidence& evidence);
std::optional<Blame> blame_route(const Evidence& evidence, std::string_view their_route);

Blame blame_start(const Evidence& evidence, const Fork& fork);
Blame blame_fork(const Evidence& evidence, const Fork& fork);
// A main that has the maze and leads to a search has ended without one. It may only be unfinished,
// so this stands only if it is certain or an experiment mends it.
std::optional<Blame> suspect_early_end(const Evidence& evidence);
// The run must have crashed or met a limit.
Blame blame_stop(const Evidence& evidence);
// For a search whose calls were right. The output must differ.
Blame blame_output(const Evidence& evidence);
Blame blame_hedged_route(const Evidence& evidence);
Blame blame_hedged_start(const Evidence& evidence);
Blame blame_slip(const Evidence& evidence, const Slip& slip, Blame suspected);

// What is seen to go wrong, in a sentence, where the cause lies on another line.
std::string consequence_of(const Evidence& evidence, const Blame& suspected);

std::string_view sign_of(interpreter::Relation relation);  // " == "
// "'C' == ' ' is false"
std::string describe(const Happening& test);
std::string line_text(Place place);  // "line 41"
std::string in_quotes(std::string_view text);
// Whether the word stands in the line as a whole name.
bool mentions(std::string_view line, std::string_view name);

// The first line of the program that has such a token, as at the run's beginning. It may be none.
Place find_word(const Evidence& evidence,
                const std::function<bool(const interpreter::RoughToken&)>& is_wanted);

// Whether the program spells out N, S, E and W, each by itself.
bool has_every_letter(const Evidence& evidence);

// Whether it has a list of four, or the four letters.
bool lists_directions(std::string_view line);

// A parameter has none. C++ does not report the first value of a variable as a write.
interpreter::Location declaration_of(const Function& function, const interpreter::Local& local);
// The local variable that a write is to, or that a line declares. Null if there is none.
const interpreter::Variable* local_set_by(const Happening& event);

// Null if there is none.
template <typename Test>
const Happening* first_where(std::span<const Happening> journal, Test test) {
  const auto found = std::find_if(journal.begin(), journal.end(), test);
  return found == journal.end() ? nullptr : &*found;
}

template <typename Test>
const Happening* last_where(std::span<const Happening> journal, Test test) {
  const auto found = std::find_if(journal.rbegin(), journal.rend(), test);
  return found == journal.rend() ? nullptr : &*found;
}

inline std::span<const Happening> after(const Journal& journal, const Happening& event) {
  return {&event + 1, journal.data() + journal.size()};
}

inline std::span<const Happening> before(const Journal& journal, const Happening& event) {
  return {journal.data(), &event};
}

}  // namespace triwizard::program
