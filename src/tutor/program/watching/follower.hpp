// A trial that follows the search's calls and returns beside the right search's.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "program/finding/plan.hpp"
#include "program/watching/journalist.hpp"
#include "program/watching/right_moves.hpp"
#include "program/watching/squares.hpp"
#include "program/watching/watcher.hpp"

namespace triwizard::program {

// Some programs call on any neighbour, and turn back at once from a hedge or a breadcrumb. Such a
// call is no arrival, and it takes what it does next to tell which kind a call is.
struct Running {
  Position square;
  std::size_t frames = 0;  // On the machine, its own included.
  std::vector<std::int64_t> numbers;
  Place called_at;
  bool arrived = false;
  Place moved_at;
  Place strayed_at;
  Place built_at;  // Where it last put a value together, and that value.
  Datum built;
  std::vector<std::pair<std::string, Place>> made;  // Where each text first stood since a move.
  Place asked_at;
  std::optional<Finished> last;
};

class Follower : public Journalist {
 public:
  Follower(const Plan& its_plan, const Request& its_request);

  // Whether it makes the right move where the fork's run did not.
  bool agrees_at(const Fork& fork) &&;
  // As far as the first wrong move, or as the allowance goes. It keeps no journal.
  Observation glance(Allowance allowance) &&;

  void on_call(const Function& function) override;
  void on_return(const Function& function, Value result) override;
  void on_unwind(const Function& function) override { on_return(function, {}); }
  void on_write(const interpreter::Write& write) override;
  void on_change(const Object& object) override;

 protected:
  // The call is the last of `running`.
  virtual void on_arrival() {}
  virtual void on_leaving(const Finished& /*call*/) {}

  [[nodiscard]] bool is_searching_rightly() const { return !running.empty() && !seen.fork; }
  // A search that keeps off its own breadcrumbs is never deeper than the maze has squares.
  [[nodiscard]] bool is_too_deep(std::size_t calls) const {
    return calls > 5 * request.maze.squares.size() + 50;
  }
  Observation finish();

  const Plan& plan;
  const Request& request;
  Squares squares;
  Observation seen;
  std::vector<Running> running;
  std::size_t calls_open = 0;

 private:
  void on_answer(std::string_view /*line*/) override {
    if (!seen.first_answer_at) seen.first_answer_at = here();
  }

  [[nodiscard]] Place caller() const;
  [[nodiscard]] std::vector<std::int64_t> numbers_passed() const;
  [[nodiscard]] bool is_blocked(Position square) const;
  [[nodiscard]] bool is_compared() const { return !seen.fork && !is_open_ended(plan.solver); }
  [[nodiscard]] Fork fork_at(Fork::Kind kind, Place place, const Running* call,
                             std::optional<Position> their_square) const;
  void begin_search();
  void notice_a_copy();
  void note_write(const Object& object, std::optional<std::uint32_t> slot);
  void part(Fork fork);
  void agree();
  void arrive();
  void leave(Value result);
  void compare_return(Finished& done);

  RightMoves right_;
  Datum failure_;
  std::uint64_t moves_ = 0;
  std::optional<std::uint64_t> last_move_;  // It halts after this move, and at any fork.
};

}  // namespace triwizard::program
