// A position in a trace. The stack, sentence, lit line, output and tree are all read from here, so
// they cannot disagree. The trace must outlive it.
#pragma once

#include <cstdint>
#include <optional>

#include "trace/trace.hpp"

namespace triwizard {

// What the current step does, in the innermost call.
struct Moment {
  Action action = Action::Ready;
  Position here;
  Order ways{};        // In the order in which this call tries them.
  unsigned tried = 0;  // How many of them it has looked at.
  bool has_breadcrumb = false;
  std::optional<Move> previous;
  std::optional<Move> next;  // Known from the first step that leads to it.

  // The way last looked at. Needs tried > 0.
  [[nodiscard]] Direction way() const { return ways[tried - 1]; }
};

class Playback {
 public:
  explicit Playback(const Trace& trace);

  // Past the end is the end.
  void seek(Step step);

  [[nodiscard]] const Trace& trace() const { return trace_; }
  [[nodiscard]] const Maze& maze() const { return trace_.maze(); }
  [[nodiscard]] const Trail& trail() const { return trail_; }
  [[nodiscard]] const Cursor& cursor() const { return cursor_; }
  [[nodiscard]] const Moment& moment() const { return moment_; }
  [[nodiscard]] Step step() const { return step_; }
  [[nodiscard]] std::uint32_t depth() const { return cursor_.depth(); }
  [[nodiscard]] bool done() const { return trace_.outcome() && step_ == trace_.last_step(); }

  // Among Trace::routes, the best found up to this step.
  [[nodiscard]] std::optional<std::size_t> best_route() const {
    return trace_.routes().best_at(step_);
  }

 private:
  [[nodiscard]] Moment read_moment() const;

  const Trace& trace_;
  Trail trail_;
  Cursor cursor_;
  Step step_ = 0;
  Moment moment_;
};

}  // namespace triwizard
