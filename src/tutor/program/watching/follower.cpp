#include "program/watching/follower.hpp"

#include <algorithm>
#include <utility>

#include "trace/mark.hpp"

namespace triwizard::program {

Follower::Follower(const Plan& its_plan, const Request& its_request)
    : Journalist(its_plan.staging),
      plan(its_plan),
      request(its_request),
      squares(request.maze),
      right_(request.maze, request.options) {}

bool Follower::agrees_at(const Fork& fork) && {
  constexpr std::uint64_t kStepsPastTheFork = 200'000;
  stop_writing();
  last_move_ = fork.moves;
  while (advance(kStepsPastTheFork / 4) &&
         here().lines_run < fork.place.lines_run + kStepsPastTheFork) {
  }
  const bool odd_now = seen.odd_value && seen.odd_value->moves == fork.moves;
  return moves_ > fork.moves && !odd_now;
}

Observation Follower::glance(Allowance allowance) && {
  stop_writing();
  last_move_ = UINT64_MAX;
  constexpr std::uint64_t kSlice = 2'000;
  std::uint64_t stalled = 0;
  for (std::uint64_t moves = 0; !seen.is_endless && advance(kSlice);) {
    stalled = std::exchange(moves, moves_) == moves_ ? stalled + kSlice : 0;
    const bool is_stuck =
        plan.search && is_compared() &&
        stalled > (running.empty() ? allowance.around_the_search : allowance.in_a_move);
    seen.is_endless =
        is_stuck || machine().steps() >= allowance.in_all || is_too_deep(machine().frames().size());
  }
  return finish();
}

Observation Follower::finish() {
  if (stop() != nullptr) seen.stop = *stop();
  seen.stopped_at = here();
  seen.steps_run = machine().steps();
  seen.opened_a_file = machine().files.any_opened();
  seen.got_the_maze = has_got_the_maze();
  (seen.searched ? seen.last_events : seen.before_search) = std::move(journal);
  seen.transcript = transcript();
  seen.showers = std::move(showers);
  seen.prints = std::move(prints);
  return std::move(seen);
}

void Follower::on_call(const Function& function) {
  Journalist::on_call(function);
  if (!plan.search || !plan.search->has(function)) return;
  set_quiet(false);
  ++calls_open;
  const auto square = plan.search->square_of(machine(), machine().frames().back());
  if (seen.search_ended && calls_open == 1 && !seen.second_search_at) {
    seen.second_search_at = caller();
    seen.next_search_begins = transcript().size();
  }
  if (seen.search_ended || !square) return;
  ++seen.calls;
  if (!seen.searched) begin_search();
  Running call{*square, machine().frames().size(), numbers_passed(), caller()};
  if (!running.empty() && *square == running.back().square &&
      call.numbers != running.back().numbers) {
    seen.stays_on_squares = true;
    return;
  }
  if (!running.empty()) {
    if (!running.back().arrived) arrive();
    call.asked_at = {machine().frames()[running.back().frames - 1].site().location, lines_run};
    if (const auto way = way_between(running.back().square, square))
      seen.called_towards[index_of(*way)] = call.called_at.location;
  }
  running.push_back(std::move(call));
  notice_a_copy();
  if (running.size() == 1 || !is_blocked(*square)) arrive();
}

void Follower::on_return(const Function& function, Value result) {
  const bool is_search = seen.searched && plan.search->has(function);
  end_call(seen.searched && !is_search && !result.is_set());
  if (is_search && calls_open > 0) --calls_open;
  if (!running.empty() && running.back().frames == machine().frames().size()) leave(result);
}

void Follower::on_write(const interpreter::Write& write) {
  Journalist::on_write(write);
  if (write.object != nullptr) note_write(*write.object, write.slot);
}

void Follower::on_change(const Object& object) {
  Journalist::on_change(object);
  note_write(object, std::nullopt);
}

Place Follower::caller() const {
  const auto& frames = machine().frames();
  const auto own = std::find_if(frames.rbegin() + 1, frames.rend(),
                                [](const auto& frame) { return !frame.function->library; });
  return {own == frames.rend() ? interpreter::Location{} : own->site().location, here().lines_run};
}

std::vector<std::int64_t> Follower::numbers_passed() const {
  const interpreter::Frame& frame = machine().frames().back();
  std::vector<std::int64_t> numbers{frame.id};
  for (int parameter = 0; parameter < frame.function->parameters; ++parameter) {
    const Value value = machine().register_of(frame, static_cast<interpreter::Reg>(parameter));
    if (!value.has_object()) numbers.push_back(value.integer);
  }
  return numbers;
}

bool Follower::is_blocked(Position square) const {
  return request.maze.at(square) == Square::Hedge || squares.story(square).on_stack ||
         (request.options.keep_marks && squares.story(square).given_up_at);
}

void Follower::begin_search() {
  seen.grid = find_grid(machine(), request.maze, request.corrections.grid);
  seen.before_search = take_journal();
  seen.searched = true;
  seen.steps_before_search = machine().steps();
  seen.search_begins = transcript().size();
  seen.first_call_at = caller();
  if (seen.grid && seen.grid->faults == 0) squares.follow(*seen.grid);
  enter(Phase::Searching);
}

void Follower::notice_a_copy() {
  if (!seen.grid || seen.calls != 2) return;
  auto grid = find_grid(machine(), request.maze, seen.grid->name);
  if (!grid || grid->serial == seen.grid->serial) return;
  seen.copied_grid = std::move(grid);
  squares.stop_following();
}

void Follower::note_write(const Object& object, std::optional<std::uint32_t> slot) {
  if (seen.search_ended && seen.grid && slot && *slot < object.size &&
      Datum(object.slots[*slot]).is_letter('#') &&
      seen.grid->square_at(&object, *slot) == request.maze.start)
    seen.hedge_on_start_at = here();
  if (!is_searching_rightly()) return;
  const auto square = squares.note_write(object, slot, here());
  if (!square) return;
  if (!running.back().arrived) arrive();
  const bool own = running.back().square == square || squares.story(*square).on_stack;
  if (!own && !seen.stray_write)
    seen.stray_write = {Happening::Kind::Write, here(), nullptr, squares.story(*square).now};
}

Fork Follower::fork_at(Fork::Kind kind, Place place, const Running* call,
                       std::optional<Position> their_square) const {
  Fork fork{kind, moves_, place, nullptr, {}, their_square, right_.next_square()};
  fork.should_succeed = right_.next_succeeds();
  fork.since = journal;
  if (their_square) fork.theirs = squares.story(*their_square);
  if (fork.right_square) fork.right = squares.story(*fork.right_square);
  if (call == nullptr) return fork;
  fork.function = machine().frames()[call->frames - 1].function;
  fork.from = call->square;
  fork.last = call->last;
  fork.moved_at = call->moved_at;
  fork.strayed_at = call->strayed_at;
  fork.here = squares.story(call->square);
  for (const Running& open : running) {
    if (open.arrived && (open.square == their_square || !fork.loop.empty()))
      fork.loop.push_back(open.square);
  }
  return fork;
}

void Follower::part(Fork fork) {
  seen.fork = std::move(fork);
  stop_writing();
  if (last_move_) halt();
}

void Follower::agree() {
  Journal done = take_journal();
  if (!is_compared()) return;
  if (moves_ == 1) seen.first_steps = std::move(done);
  right_.advance();
  ++moves_;
  if (last_move_ && moves_ > *last_move_) halt();
}

void Follower::arrive() {
  Running& call = running.back();
  if (is_compared() && right_.next_square() != call.square) {
    const Running* from = running.size() > 1 ? &running[running.size() - 2] : nullptr;
    part(fork_at(Fork::Kind::Call, call.called_at, from, call.square));
  }
  call.arrived = true;
  ++seen.arrivals;
  squares.arrive(call.square);
  if (!seen.fork) on_arrival();
  agree();
}

void Follower::leave(Value result) {
  Datum value(result);
  const Running& call = running.back();
  const bool arrived = call.arrived;
  const bool was_built = call.built_at && same_content(call.built, value);
  Finished done{call.square,      call.called_at, here(),     was_built ? call.built_at : here(),
                std::move(value), false,          call.frames};
  const auto made =
      std::ranges::find(call.made, done.value.text, &std::pair<std::string, Place>::first);
  done.made_at = made != call.made.end() ? made->second : done.built_at;
  done.asked_at = call.asked_at;
  done.piece = text_within(result);
  if (arrived) {
    compare_return(done);
    if (!seen.fork) on_leaving(done);
    squares.leave(call.square, here());
    agree();
  } else if (!seen.first_turned_back) {
    seen.first_turned_back = done;
  }
  running.pop_back();
  if (!running.empty()) {
    if (arrived) running.back().last = std::move(done);
    running.back().built_at = {};
    running.back().made.clear();
    return;
  }
  seen.search_ended = true;
  seen.search_ends = transcript().size();
  seen.answer = done.value;
  seen.answered_at = done.returned_at;
  stop_writing();
  enter(Phase::Closing);
}

void Follower::compare_return(Finished& done) {
  if (!is_compared()) return;
  const auto fork = [&](Fork::Kind kind) {
    Fork its = fork_at(kind, here(), &running.back(), std::nullopt);
    its.value = done.value;
    return its;
  };
  if (right_.next_square()) return part(fork(Fork::Kind::Return));
  done.should_succeed = right_.next_succeeds();
  const bool extends_failure =
      !done.should_succeed && done.value.text.size() > 1 && done.value.text.ends_with('X');
  // A program has its own word for failure, and its dead ends show it.
  if (!done.should_succeed && failure_.is(Datum::Kind::None)) failure_ = done.value;
  const bool fails =
      done.should_succeed && failure_.is(Datum::Kind::Text) && same_content(done.value, failure_);
  if (!seen.odd_value &&
      (extends_failure || fails || success_in(done.value) == !done.should_succeed))
    seen.odd_value = fork(Fork::Kind::Value);
  if (done.should_succeed) seen.route.push_back(done);
}

}  // namespace triwizard::program
