#include "trace/narration.hpp"

#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

// Reads the values and names that the sentences of one step share.
class Narrator {
 public:
  explicit Narrator(const Playback& playback, std::size_t most_letters = kValueLetters)
      : playback_(playback),
        trace_(playback.trace()),
        moment_(playback.moment()),
        solver_(trace_.options().solver),
        call_(call_text(moment_.here)),
        most_letters_(most_letters) {}

  [[nodiscard]] std::string sentence() const;
  [[nodiscard]] std::string status() const;

 private:
  [[nodiscard]] std::string way() const { return name_of(moment_.way()); }
  [[nodiscard]] Position there() const { return neighbour(moment_.here, moment_.way()); }
  [[nodiscard]] std::string value(Move move, std::uint32_t depth) const {
    return returned_value(trace_, move, depth, playback_.step(), most_letters_);
  }
  [[nodiscard]] std::string received() const {
    return value(*moment_.previous, playback_.depth() + 1);
  }
  [[nodiscard]] std::string returning() const { return value(*moment_.next, playback_.depth()); }
  [[nodiscard]] std::string kept() const { return value(*moment_.previous, playback_.depth()); }

  [[nodiscard]] std::string arrive() const;
  [[nodiscard]] std::string bound() const;
  [[nodiscard]] std::string cup_check() const;
  [[nodiscard]] std::string sort() const;
  [[nodiscard]] std::string look() const;
  [[nodiscard]] std::string receive() const;
  [[nodiscard]] std::string pick_up() const;
  [[nodiscard]] std::string return_success() const;
  [[nodiscard]] std::string finish() const;

  const Playback& playback_;
  const Trace& trace_;
  const Moment& moment_;
  Solver solver_;
  std::string call_;
  std::size_t most_letters_;
};

std::string Narrator::arrive() const {
  if (playback_.depth() == 1) return join({call_, " begins on Harry's square. It is call 1."});
  const Direction way = moment_.previous->way();
  return join({call_text(neighbour(moment_.here, opposite(way))), " waits while a new call, ",
               call_, ", begins one square ", name_of(way), ". It is call ",
               grouped(playback_.cursor().calls), "."});
}

std::string Narrator::bound() const {
  const auto best = playback_.best_route();
  if (!best) return "No route is known yet, so any route would be the best.";
  const bool pruned = moment_.next->kind() == MoveKind::Pruned;
  return join({counted(playback_.depth() - 1, "step"), " so far and at least ",
               grouped(trace_.compass().least_steps_left(moment_.here)), " to go ",
               pruned ? "cannot" : "could still", " beat the best route's ",
               grouped(trace_.routes().length_of(*best)), "."});
}

std::string Narrator::cup_check() const {
  if (moment_.next->kind() != MoveKind::Cup) {
    return join({"The cup is not at ", to_text(moment_.here), ", so the call goes on."});
  }
  const std::string found = join({"The cup is at ", to_text(moment_.here), "! "});
  if (solver_ != Solver::Shortest) return found + "This call needs to look no further.";
  return join(
      {found, "With ", counted(playback_.depth() - 1, "step"), ", this is the best route so far."});
}

std::string Narrator::sort() const {
  std::string text = "Nearest to the cup first, the ways are ";
  for (const Direction way : moment_.ways) {
    text += name_of(way) + (way == moment_.ways.back() ? "." : ", ");
  }
  return text;
}

std::string Narrator::look() const {
  const bool free = moment_.next->is_call() && moment_.next->way() == moment_.way();
  const Fate fate = obstacle(playback_, there());
  if (!free && fate == Fate::Edge) {
    return join({"Look ", way(), ": the maze ends there, so make no call."});
  }
  return join({"Look ", way(), ": ", to_text(there()), " ",
               free ? "is free." : obstacle_phrase(fate, solver_) + ", so make no call."});
}

std::string Narrator::receive() const {
  const Move move = *moment_.previous;
  std::string verdict = " leads to the cup.";
  if (move.fails()) {
    verdict =
        solver_ == Solver::Shortest && playback_.best_route() ? " is no better" : " is a dead end";
    verdict += moment_.tried < moment_.ways.size() ? ", so try the next way."
                                                   : ", and it was the last way.";
  } else if (solver_ == Solver::Shortest) {
    verdict = " gives the best route so far.";
  }
  return join(
      {call_text(there()), " returned ", received(), ". Back in ", call_, ": ", way(), verdict});
}

std::string Narrator::pick_up() const {
  if (solver_ == Solver::Shortest) {
    return "Every way is tried, so pick the breadcrumb up: another route may need this square.";
  }
  if (trace_.options().keep_marks) {
    return join({"No way worked, so mark ", to_text(moment_.here), " as a dead end for good."});
  }
  return join({"No way worked, so pick the breadcrumb up from ", to_text(moment_.here), "."});
}

std::string Narrator::return_success() const {
  if (solver_ == Solver::Boolean) {
    return join({call_, " passes the news on: it returns true and tries no other way."});
  }
  const std::string letter(1, letter_of(moment_.way()));
  if (moment_.action == Action::ReturnLetter) {
    return join(
        {call_, R"( puts its direction in place of the "C" and returns )", returning(), "."});
  }
  return join(
      {call_, " puts ", letter, " in front of ", received(), " and returns ", returning(), "."});
}

std::string Narrator::finish() const {
  const std::string ending =
      join({"The first call returned ", value(*moment_.previous, 1), " and the stack is empty. "});
  return ending + (moment_.previous->fails() ? "There is no route to the cup."
                                             : "Harry can follow the route to the cup.");
}

std::string Narrator::sentence() const {
  switch (moment_.action) {
    case Action::Ready:
      return join({"Press Play to watch ", call_, " search for the cup, or Step to go slowly."});
    case Action::Arrive: return arrive();
    case Action::Bound: return bound();
    case Action::CupCheck: return cup_check();
    case Action::Drop:
      return join({"Drop a breadcrumb on ", to_text(moment_.here),
                   ", so that no deeper call comes back here."});
    case Action::Sort: return sort();
    case Action::Look: return look();
    case Action::Call:
      return join(
          {call_, " calls ", call_text(there()), " and waits on this line for its answer."});
    case Action::Receive: return receive();
    case Action::KeepLetter:
    case Action::KeepRoute:
      return join({call_, " keeps ", kept(), " as its best, in case no other way is shorter."});
    case Action::PickUp: return pick_up();
    case Action::ReturnPruned:
      return join({call_, R"( is pruned: it returns "X" without looking around.)"});
    case Action::ReturnCup:
      return join({call_, " returns ", returning(), ". The calls beneath it are still waiting."});
    case Action::ReturnLetter:
    case Action::ReturnRoute: return return_success();
    case Action::ReturnFail:
      return join(
          {call_, " backtracks: it returns ", returning(), " and its frame leaves the stack."});
    case Action::ReturnImproved:
      return join({call_, " returns ", returning(), ", the best route from here."});
    case Action::Finish: return finish();
    case Action::Stopped: break;
  }
  return join({"The recording stops here, after ", counted(playback_.cursor().calls, "call"), "."});
}

std::string Narrator::status() const {
  if (is_return(moment_.action)) return "returns " + returning();
  switch (moment_.action) {
    case Action::Arrive: return "just called";
    case Action::Bound: return "can it win?";
    case Action::CupCheck:
      return moment_.next->kind() == MoveKind::Cup ? "on the cup" : "no cup here";
    case Action::Drop: return "drops a crumb";
    case Action::Sort: return "sorts the ways";
    case Action::Look: return "looks " + way();
    case Action::Call: return "calls " + way();
    case Action::Receive: return join({"got ", received(), " back"});
    case Action::KeepLetter:
    case Action::KeepRoute: return "keeps " + kept();
    case Action::PickUp: return "no ways left";
    default: return "stopped";
  }
}

}  // namespace

std::string call_text(Position at) {
  return "solve" + to_text(at);
}

std::string quoted(std::string_view letters, std::size_t most) {
  return join({"\"", letters.substr(0, most), letters.size() > most ? "…\"" : "\""});
}

std::string returned_value(const Trace& trace, Move move, std::uint32_t depth, Step step,
                           std::size_t most_letters) {
  if (trace.options().solver == Solver::Boolean) return move.fails() ? "false" : "true";
  if (move.fails()) return R"("X")";
  const Routes& routes = trace.routes();
  const std::string letters = routes.letters(*routes.best_at(step), depth - 1, most_letters + 1);
  return quoted(letters.empty() ? "C" : std::string_view(letters), most_letters);
}

std::string obstacle_phrase(Fate fate, Solver solver) {
  if (fate == Fate::Edge) return "is outside the maze";
  if (fate == Fate::Hedge) return "is a hedge";
  if (fate == Fate::Breadcrumb) return "holds a breadcrumb";
  return solver == Solver::Shortest ? "was reached before in as few steps"
                                    : "is marked as a dead end";
}

std::string caption(const Playback& playback) {
  return Narrator(playback).sentence();
}

std::string frame_status(const Playback& playback, const StackFrame& frame,
                         std::size_t most_letters) {
  if (frame.depth == playback.depth()) return Narrator(playback, most_letters).status();
  return "waiting on " + name_of(*frame.waiting_on);
}

std::string result_summary(const Outcome& outcome) {
  const std::string calls = join({outcome.complete ? "" : "over ", counted(outcome.calls, "call")});
  if (!outcome.route) return join({"No route: ", calls, "."});
  return join({"Route found: ", counted(outcome.route->size(), "step"), ", ", calls, "."});
}

}  // namespace triwizard
