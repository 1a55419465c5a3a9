// What the right run and a faulty one have in common, and how either is held against an output.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tutor/checking/output.hpp"

namespace triwizard::checking {

// How a run ends.
struct Ending {
  std::optional<std::string> route;
  std::vector<int> marks;  // The squares that hold a breadcrumb, as indices into the maze.
  std::int64_t calls = 0;
  std::int64_t cups = 0;  // Calls on a cup.
  std::int64_t pruned = 0;
  std::int64_t in_vain = 0;  // Reported calls on squares that cannot be entered.
  std::int64_t backtracks = 0;
  std::int64_t looks = 0;
};

// Ticks off the printed steps as a run makes them. Each answer is false at the first mismatch.
class Follower {
 public:
  explicit Follower(const Output& output)
      : steps_(output.steps),
        backtracks_(output.has_backtracks),
        names_callers_(output.names_callers) {}

  [[nodiscard]] std::size_t done() const { return done_; }
  [[nodiscard]] std::size_t left() const { return steps_.size() - done_; }

  bool arrive(Position at) {
    return steps_.empty() ||
           tick(left() > 0 && next().kind == StepKind::Arrival && next().at == at);
  }

  // The first call has no caller to go to.
  bool backtrack(Position from, const Position* to) {
    if (!backtracks_) return true;
    if (left() == 0) return to == nullptr && names_callers_;
    const StepKind kind = next().kind;
    return tick(kind == StepKind::Back || (kind == StepKind::BackFrom && next().at == from) ||
                (kind == StepKind::BackTo && (to == nullptr || next().at == *to)));
  }

 private:
  [[nodiscard]] const PrintedStep& next() const { return steps_[done_]; }
  bool tick(bool agrees) {
    done_ += agrees ? 1 : 0;
    return agrees;
  }

  std::span<const PrintedStep> steps_;
  bool backtracks_;
  bool names_callers_;
  std::size_t done_ = 0;
};

// The squares of a route but the cup's.
std::vector<int> marks_along(const Maze& maze, std::string_view route);

// Whether the picture has breadcrumbs on these squares and no others. The start may keep its H.
bool shows(const Picture& picture, const Maze& maze, const std::vector<int>& marks);

}  // namespace triwizard::checking
