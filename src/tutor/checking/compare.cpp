#include "tutor/checking/compare.hpp"

#include <algorithm>

#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace triwizard::checking {
namespace {

constexpr std::size_t kShownLetters = 40;

std::string brief(std::string_view letters) {
  return join({letters.substr(0, kShownLetters), letters.size() > kShownLetters ? "…" : ""});
}

std::string number_text(std::int64_t number) {
  return number < 0 ? std::to_string(number) : grouped(number);
}

class Comparison {
 public:
  Comparison(const Case& the, CheckReport& report)
      : the_(the), results_(the.output.results), outcome_(the.right.outcome), report_(report) {}

  void visits(const std::optional<Parting>& parting) {
    const std::vector<PrintedStep>& steps = the_.output.steps;
    if (steps.empty()) return absent("visits");
    const std::size_t arrivals = std::ranges::count(steps, StepKind::Arrival, &PrintedStep::kind);
    const std::string detail =
        join({counted(arrivals, "arrival"), ", ",
              the_.output.has_backtracks ? counted(steps.size() - arrivals, "backtrack")
                                         : "no backtracks found"});
    if (parting) {
      Difference difference = move_difference(the_, *parting);
      const std::string where = parting->step < steps.size()
                                    ? "; wrong from line " + std::to_string(difference.line)
                                    : "; they stop too soon";
      return different("visits", detail + where, std::move(difference));
    }
    outcome_.complete ? same("visits", detail) : beyond_budget("visits");
  }

  void route() {
    const bool solvable = outcome_.route.has_value();
    const std::string right = outcome_.route.value_or("X");
    const char* const yes_or_no = solvable ? "solvable" : "no route";
    if (results_.route) {
      const std::string& theirs = results_.route.letters;
      if (theirs == right) return same("route", solvable ? brief(right) : yes_or_no);
      return different("route",
                       join({brief(theirs), ", should be ", solvable ? brief(right) : yes_or_no}),
                       value_difference(the_, results_.route, right, why_route()));
    }
    if (!results_.answer) {
      // The Java edition's way of saying so is a route of no steps.
      const bool empty = !solvable && results_.length && results_.length.value == 0;
      return empty ? same("route", yes_or_no) : absent("route");
    }
    if (results_.answer.solvable == solvable) return same("route", yes_or_no);
    different("route", join({solvable ? "no route" : "solvable", ", should be ", yes_or_no}),
              value_difference(the_, results_.answer,
                               solvable ? "The maze can be solved." : "The maze cannot be solved.",
                               why_route()));
  }

  void length() {
    const PrintedNumber& theirs = results_.length;
    if (!theirs && the_.options.solver == Solver::Boolean) return;
    if (!theirs) return absent("length");
    const std::size_t right = outcome_.route ? outcome_.route->size() : 0;
    // Without a route there is no length to get wrong: "X" has one letter, and some print -1.
    const bool no_route = !outcome_.route && (theirs.value < 0 || results_.route.letters == "X");
    if (theirs.value == static_cast<std::int64_t>(right) || no_route)
      return same("length", counted(right, "step"));
    wrong_number("length", theirs, grouped(right), std::to_string(right),
                 outcome_.route ? "The length is the number of steps from the start to the cup: "
                                  "one for each letter of the route."
                                : why_route());
  }

  void calls() {
    const PrintedNumber& theirs = results_.calls;
    if (!theirs) return absent("call count");
    const std::string right = grouped(outcome_.calls);
    const char* const why =
        "Every call counts once: the first, the one on the cup, and those that fail.";
    if (!outcome_.complete) {
      if (theirs.value > the_.right.ending.calls) return beyond_budget("call count");
      return wrong_number("call count", theirs, "more than " + right, "more than " + right, why);
    }
    if (theirs.value == the_.right.ending.calls)
      return same("call count", counted(outcome_.calls, "call"));
    wrong_number("call count", theirs, right, std::to_string(outcome_.calls), why);
  }

  void picture() {
    const std::optional<Picture>& picture = the_.output.picture;
    if (!picture) return absent("last picture");
    if (picture_is_right(*picture, the_.maze, the_.right))
      return same("last picture", "the breadcrumbs are right");
    Difference difference = picture_difference(the_);
    const std::string detail = "wrong from line " + std::to_string(difference.line);
    different("last picture", detail, std::move(difference));
  }

  // Its message may be printed ahead of buffered output, so a wrong move is the better lead.
  void crash() {
    const int line = the_.output.crash_line;
    if (line == 0 || report_.difference) return;
    report_.difference =
        value_difference(the_, {line, 0, the_.lines.line(line).size()}, "",
                         "The program crashed. The right run ends normally on this maze.");
  }

 private:
  [[nodiscard]] std::string why_route() const {
    if (!outcome_.route)
      return "Every way from the start ends in a dead end, so there is no route.";
    return join({"The calls that succeed lead from the start to the cup by ",
                 brief(*outcome_.route), ": one letter for each step, the first step first."});
  }

  void add(std::string_view name, Finding finding, std::string_view detail) {
    report_.aspects.push_back({name, finding, std::string(detail)});
  }

  void absent(std::string_view name) { add(name, Finding::Absent, "not found in the output"); }
  void same(std::string_view name, std::string_view detail) { add(name, Finding::Same, detail); }

  void beyond_budget(std::string_view name) {
    add(name, Finding::Absent, "not checked beyond " + counted(outcome_.calls, "call"));
    report_.complete = false;
  }

  void different(std::string_view name, std::string_view detail, Difference difference) {
    add(name, Finding::Different, detail);
    if (!report_.difference || difference.line < report_.difference->line)
      report_.difference = std::move(difference);
  }

  void wrong_number(std::string_view name, const PrintedNumber& theirs, std::string_view right,
                    std::string_view as_printed, std::string why) {
    different(name, join({number_text(theirs.value), ", should be ", right}),
              value_difference(the_, theirs, as_printed, std::move(why)));
  }

  const Case& the_;
  const Results& results_;
  const Outcome& outcome_;
  CheckReport& report_;
};

}  // namespace

bool picture_is_right(const Picture& picture, const Maze& maze, const RightRun& right) {
  return shows(picture, maze, right.ending.marks) ||
         (!right.kept_marks.empty() && shows(picture, maze, right.kept_marks));
}

void compare(const Case& the, const std::optional<Parting>& parting, CheckReport& report) {
  Comparison comparison(the, report);
  comparison.visits(parting);
  comparison.route();
  comparison.length();
  comparison.calls();
  comparison.picture();
  comparison.crash();
  if (report.difference) report.complete = true;
}

}  // namespace triwizard::checking
