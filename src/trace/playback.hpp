// One moment of a recording. The stack, sentence, lit line and marks are all read from here, so
// they cannot disagree. Recording::play makes one.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "trace/recording.hpp"

namespace triwizard {

class SolverPlayback;

// The running call's attention to another square.
struct Glance {
  enum class Kind : std::uint8_t { Free, Blocked, Calling, Returning };

  Kind kind = Kind::Free;
  Position from;
  Position to;
  Verdict verdict = Verdict::Unknown;  // Of a return.
};

// A few words on the lit line: "way = north".
struct LineNote {
  std::string text;
  Verdict verdict = Verdict::Unknown;
};

// What a kind of mark means in this run, at length and in a word or two. Empty if it has none.
struct Meaning {
  std::string_view full;
  std::string_view brief;
};

struct MarkMeanings {
  Meaning on_stack;
  Meaning dead_end;
  Meaning on_route;
  Meaning known_route;
};

class Playback {
 public:
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;
  virtual ~Playback() = default;

  // Past the end is the end, and past a step's last part is that part.
  void seek(Moment moment);

  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] const Maze& maze() const { return recording_.maze(); }
  [[nodiscard]] Moment moment() const { return moment_; }
  [[nodiscard]] Step step() const { return moment_.step; }
  [[nodiscard]] const Cursor& cursor() const { return cursor_; }  // It holds the counts so far.
  [[nodiscard]] std::uint32_t depth() const { return cursor_.depth(); }
  [[nodiscard]] bool done() const {
    return recording_.ending() && step() == recording_.last_step();
  }

  // At most `count` frames, from the one at `depth` outwards. Any window is quick at any depth.
  [[nodiscard]] virtual std::vector<Frame> frames(std::uint32_t depth, std::uint32_t count,
                                                  std::size_t most_letters) const = 0;
  // The frame that has just left the stack, for as long as its value is being looked at.
  [[nodiscard]] std::optional<Frame> returned_frame(std::size_t most_letters) const;

  [[nodiscard]] virtual std::string sentence() const = 0;
  [[nodiscard]] virtual std::uint32_t line() const = 0;  // In the listing; 0 if none is lit.
  // A step may run the next few lines too.
  [[nodiscard]] virtual std::uint32_t last_line() const { return line(); }
  [[nodiscard]] virtual LineNote line_note() const { return {}; }

  // The running call's square. It may be a hedge or outside the maze.
  [[nodiscard]] std::optional<Position> walker() const { return cursor_.square(); }
  // There, or on its caller's square while a helper function runs.
  [[nodiscard]] virtual std::optional<Position> patronus() const { return walker(); }
  // False while its square is marked as on the stack but holds no breadcrumb.
  [[nodiscard]] virtual bool walker_has_breadcrumb() const { return true; }
  [[nodiscard]] virtual std::optional<Glance> glance() const { return std::nullopt; }

  [[nodiscard]] virtual std::span<const Mark> marks() const = 0;  // Row by row.
  // What a program has written on each square of its own grid, or zero; empty if it writes none.
  [[nodiscard]] virtual std::span<const char> written() const { return {}; }
  [[nodiscard]] virtual MarkMeanings mark_meanings() const = 0;

  // A route from the start that the marks do not show, such as the best so far. Its number changes
  // when it does, so that a long one need not be spelt out for every picture.
  [[nodiscard]] virtual std::optional<std::uint32_t> known_route_number() const { return {}; }
  [[nodiscard]] virtual std::string known_route() const { return {}; }

  // The reasons behind each step, which Predict needs. Only the built-in solvers have them.
  [[nodiscard]] virtual const SolverPlayback* commentary() const { return nullptr; }

 protected:
  explicit Playback(const Recording& recording)
      : recording_(recording), cursor_(recording.after_moves(0)) {}

 private:
  // Brings the source's own state up to the new moment.
  virtual void follow() = 0;

  const Recording& recording_;
  Moment moment_;
  Cursor cursor_;
};

}  // namespace triwizard
