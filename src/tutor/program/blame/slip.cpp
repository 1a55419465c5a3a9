// Says what a slip has led to. It names the thing to look at, and never what belongs there.
#include "program/blame/blame.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

struct Wording {
  std::string_view deed;
  std::string_view thing;  // The slip's subject follows it.
  std::string_view question;
};

Wording wording_of(Slip::Kind kind) {
  switch (kind) {
    case Slip::Kind::Comparison:
      return {"has the wrong comparison", "the ", "For which values should this test be true?"};
    case Slip::Kind::Number:
      return {"has a number that is one off", "the number ", "What is that number meant to be?"};
    case Slip::Kind::Character:
      return {"has the wrong character", "the ", "What is that character meant to stand for?"};
    case Slip::Kind::Truth:
      return {"has the wrong truth value", "the ", "What is known to be so at this point?"};
    case Slip::Kind::Sign:
      return {"steps the wrong way", "a ", "Which way do rows and columns count?"};
    case Slip::Kind::Arguments:
      return {"mixes up two arguments", "the order of the arguments to ",
              "Which parameter comes first?"};
    case Slip::Kind::Connective:
      return {"joins its tests in the wrong way", "the ",
              "Must both tests be true, or is one enough?"};
    case Slip::Kind::Term:
      return {"works out the wrong number", "a ", "Which value is needed there?"};
    case Slip::Kind::Name:
      return {"uses the wrong variable", "a use of ", "Which value is needed there?"};
    case Slip::Kind::Statement:
      return {"does something that does not belong there", "a statement",
              "When should that happen, if at all?"};
    case Slip::Kind::Square:
      return {"uses the wrong square", "a row and a column", "Which square is meant here?"};
    case Slip::Kind::Size:
      return {"takes rows for columns", "", "Does that count the rows, or the columns?"};
    case Slip::Kind::Effect:
      return {"changes a variable that it should only use", "a change to ",
              "What should it hold once this line has run?"};
    case Slip::Kind::Assignment:
      return {"keeps too much or too little of a value", "the ",
              "What should become of the value that was there before?"};
    case Slip::Kind::Hiding:
      return {"makes a variable that hides another", "the new ", "Which of the two is meant here?"};
    case Slip::Kind::Copy:
      return {"works on a copy", "", "What does the original hold afterwards?"};
    case Slip::Kind::Test:
      return {"tests too much or too little", "the ", "For which values should this test be true?"};
    case Slip::Kind::Order:
      return {"has two things in the wrong order", "the order of ", "Which should come first?"};
    case Slip::Kind::Omission: return {"is next to where a statement is missing"};
    case Slip::Kind::Variables: break;
  }
  return {"mixes up two variables", "the use of ", "Which is the row, and which the column?"};
}

std::string what_is_missing(const Slip& slip) {
  const std::string place = line_text({slip.location});
  if (slip.subject.empty())
    return join(
        {"A statement is missing next to ", place, ". Where should the run go from there?"});
  return join({"A statement to do with ", slip.subject, " is missing next to ", place,
               ". What has to happen at that point?"});
}

}  // namespace

std::string consequence_of(const Evidence& evidence, const Blame& suspected) {
  const Observation& seen = evidence.seen;
  const auto& difference = evidence.report.difference;
  const Fork* fork = evidence.misprints_the_maze() ? nullptr : suspected.fork;
  if (fork != nullptr && !fork->from) {
    return join({"The search starts on ", to_text(*fork->their_square), ", but Harry is at ",
                 to_text(evidence.request.maze.start), "."});
  }
  if (fork != nullptr && fork->kind == Fork::Kind::Value) {
    return join({"The call on ", to_text(*fork->from), " returns ", fork->value.shown(),
                 ", where it should return ", fork->should_succeed ? "success." : "failure."});
  }
  if (fork != nullptr) {
    const auto move = [](std::optional<Position> to) {
      return to ? "goes to " + to_text(*to) : "returns";
    };
    return join({"At ", to_text(*fork->from), " the search ", move(fork->their_square),
                 ", where the right one ", move(fork->right_square), "."});
  }
  if (evidence.ending() != interpreter::Ending::Exited && !evidence.misprints_the_maze()) {
    return join({"The run stops on ", line_text({seen.stop->location}), ": ", seen.stop->message});
  }
  if (evidence.wrong_line() && !difference->right_line.empty()) {
    return join({"The program prints “", difference->their_line, "”, where “",
                 difference->right_line, "” belongs."});
  }
  return join({"The run goes wrong where ", line_text(suspected.place), " ", suspected.deed, "."});
}

Blame blame_slip(const Evidence& evidence, const Slip& slip, Blame suspected) {
  const bool same_line = slip.location == suspected.place.location;
  const bool guessed = suspected.why.empty() || suspected.id == "direction-order" ||
                       suspected.deed.ends_with("too soon") || suspected.deed == "crashes" ||
                       suspected.deed == "prints the wrong thing";
  if (same_line && !guessed) return suspected;
  if (slip.is_the_lack_of(suspected.unused)) {
    suspected.place = {slip.location, slip.lines_run};
    suspected.deed = wording_of(slip.kind).deed;
    return suspected;
  }
  const Wording wording = wording_of(slip.kind);
  const std::string cause = slip.kind == Slip::Kind::Omission
                                ? what_is_missing(slip)
                                : join({"That comes from ", wording.thing, slip.subject, " on ",
                                        line_text({slip.location}), ". ", wording.question});
  suspected.why = join({consequence_of(evidence, suspected), " ", cause});
  suspected.deed = wording.deed;
  if (!same_line) suspected.place = {slip.location, slip.lines_run};
  if (suspected.id == "direction-order") suspected.id = {};
  return suspected;
}

}  // namespace triwizard::program
