#include "trace/navigation.hpp"

#include <algorithm>

namespace triwizard {
namespace {

Step return_to_depth(const Trace& trace, const Cursor& from, std::uint32_t depth) {
  const auto back = trace.next_as_shallow(from, depth);
  return back ? back->step : trace.last_step();
}

// Tests the steps of one move's passage against the breakpoints.
class BreakTest {
 public:
  BreakTest(const Trace& trace, const Breakpoints& breakpoints, Step first, Step last)
      : trace_(trace), breakpoints_(breakpoints), first_(first), last_(last) {}

  // `before` is the cursor that the passage sets out from.
  [[nodiscard]] std::optional<Step> hit(const Cursor& before, Time time) const {
    const Passage& passage = trace_.passage(before.moves);
    ActionSet wanted = breakpoints_.actions;
    if (arrives_on_a_square(before)) wanted |= set_of(Action::Arrive);
    // The first call's return resumes no line.
    if (before.depth() == 1) wanted &= ~set_of(Action::Receive);
    if ((passage.all & wanted) == 0) return std::nullopt;
    for (unsigned count = 0; count < passage.length; ++count) {
      const unsigned at = time == Time::Forward ? count : passage.length - 1 - count;
      const Step step = before.step + at + 1;
      if (step < first_ || step > last_) continue;
      if ((set_of(passage.actions[at]) & wanted) != 0) return step;
    }
    return std::nullopt;
  }

  // True if the cursor is at the near edge of a block in which nothing can hit.
  [[nodiscard]] bool faces_quiet_block(const Cursor& cursor, Time time) const {
    if (cursor.moves % Trace::kBlockMoves != 0) return false;
    const std::uint32_t block = cursor.moves / Trace::kBlockMoves - (time == Time::Forward ? 0 : 1);
    return !trace_.block_does(block, breakpoints_.actions) &&
           std::ranges::none_of(breakpoints_.squares, [&](Position square) {
             return trace_.block_reaches(block, square);
           });
  }

 private:
  [[nodiscard]] bool arrives_on_a_square(const Cursor& before) const {
    const std::vector<Position>& squares = breakpoints_.squares;
    const Position there = neighbour(before.at, trace_.move(before.moves).heading());
    return std::find(squares.begin(), squares.end(), there) != squares.end();
  }

  const Trace& trace_;
  const Breakpoints& breakpoints_;
  Step first_;
  Step last_;
};

std::optional<Step> break_ahead(const Trace& trace, const Breakpoints& breakpoints, Step from,
                                Step to) {
  const BreakTest test(trace, breakpoints, from + 1, to);
  for (Cursor cursor = trace.at_step(from); cursor.moves < trace.end().moves && cursor.step < to;) {
    if (test.faces_quiet_block(cursor, Time::Forward)) {
      cursor = trace.after_moves(cursor.moves + Trace::kBlockMoves);
      continue;
    }
    if (const auto step = test.hit(cursor, Time::Forward)) return step;
    trace.advance(cursor);
  }
  return std::nullopt;
}

std::optional<Step> break_behind(const Trace& trace, const Breakpoints& breakpoints, Step from,
                                 Step to) {
  const BreakTest test(trace, breakpoints, to, from - 1);
  Cursor cursor = trace.at_step(from);
  if (cursor.moves < trace.end().moves) trace.advance(cursor);
  while (cursor.moves > 0 && cursor.step >= to) {
    if (test.faces_quiet_block(cursor, Time::Backward)) {
      cursor = trace.after_moves(cursor.moves - Trace::kBlockMoves);
      continue;
    }
    trace.retreat(cursor);
    if (const auto step = test.hit(cursor, Time::Backward)) return step;
  }
  return std::nullopt;
}

}  // namespace

Step step_by(const Playback& playback, Grain grain, Time time, std::uint32_t count) {
  const Trace& trace = playback.trace();
  const Step step = playback.step();
  if (grain == Grain::Line) {
    return time == Time::Forward ? step + std::min(count, trace.last_step() - step)
                                 : step - std::min(count, step);
  }
  const Cursor& cursor = playback.cursor();
  if (time == Time::Forward) {
    if (count > trace.end().moves - cursor.moves) return trace.last_step();
    return trace.after_moves(cursor.moves + count).step;
  }
  const std::uint32_t from = cursor.moves + (step > cursor.step ? 1 : 0);
  return trace.after_moves(from - std::min(count, from)).step;
}

Step step_over(const Playback& playback, Grain grain, Time time) {
  const Trace& trace = playback.trace();
  const std::uint32_t depth = std::max(playback.depth(), 1U);
  const Step target = step_by(playback, grain, time);
  const Cursor there = trace.at_step(target);
  if (there.depth() <= depth) return target;
  if (time == Time::Forward) return return_to_depth(trace, there, depth);
  const Step call = arrival_of_frame(trace, there, depth + 1) - 1;
  return grain == Grain::Line ? call : trace.at_step(call).step;
}

Step step_out(const Playback& playback, Time time) {
  const Trace& trace = playback.trace();
  if (playback.depth() == 0) return time == Time::Forward ? trace.last_step() : 0;
  if (time == Time::Forward) return return_to_depth(trace, playback.cursor(), playback.depth() - 1);
  return arrival_of_frame(trace, playback.cursor(), playback.depth()) - 1;
}

std::optional<Step> first_break(const Trace& trace, const Breakpoints& breakpoints, Step from,
                                Step to) {
  if (breakpoints.empty() || from == to) return std::nullopt;
  return to > from ? break_ahead(trace, breakpoints, from, to)
                   : break_behind(trace, breakpoints, from, to);
}

Step arrival_of_frame(const Trace& trace, const Cursor& cursor, std::uint32_t depth) {
  Cursor before = trace.previous_as_shallow(cursor, depth - 1);
  trace.advance(before);
  return before.step;
}

std::optional<Step> visit_of(const Playback& playback, Position square) {
  const Trace& trace = playback.trace();
  const Breakpoints arrival{{square}};
  if (const auto past = first_break(trace, arrival, playback.step(), 0)) return past;
  return first_break(trace, arrival, std::max(playback.step(), 1U) - 1, trace.last_step());
}

}  // namespace triwizard
