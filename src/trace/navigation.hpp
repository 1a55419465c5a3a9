// Where the debugger's commands lead. Nothing here moves the playback; each gives a step to seek.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "trace/playback.hpp"

namespace triwizard {

enum class Grain : std::uint8_t { Line, Move };
enum class Time : std::uint8_t { Forward, Backward };

struct Breakpoints {
  std::vector<Position> squares;  // A call's arrival on one of these stops playback.
  ActionSet actions = 0;

  [[nodiscard]] bool empty() const { return squares.empty() && actions == 0; }
};

Step step_by(const Playback& playback, Grain grain, Time time, std::uint32_t count = 1);

// As step_by, but a call made by the running one passes as a whole.
Step step_over(const Playback& playback, Grain grain, Time time);

// To the caller: as it gets the value back or, backwards, as it makes the call.
Step step_out(const Playback& playback, Time time);

// The first step past `from` on the way to `to`, and `to` itself, that meets a breakpoint.
std::optional<Step> first_break(const Trace& trace, const Breakpoints& breakpoints, Step from,
                                Step to);

// The arrival of the call that was at this depth at the cursor.
Step arrival_of_frame(const Trace& trace, const Cursor& cursor, std::uint32_t depth);

// The latest arrival on the square before this step or, failing that, the first from it on.
std::optional<Step> visit_of(const Playback& playback, Position square);

}  // namespace triwizard
