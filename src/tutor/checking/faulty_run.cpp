#include "tutor/checking/faulty_run.hpp"

#include <algorithm>

namespace triwizard::checking {
namespace {

// In turns of Attempt's loop: a look or a return each.
constexpr std::int64_t kWorkForAll = 30'000'000;
constexpr std::int64_t kWorkWithoutSteps = 1'000'000;

constexpr std::uint8_t kTouched = 1;
constexpr std::uint8_t kCrumb = 2;

constexpr Direction transposed(Direction way) {
  return static_cast<Direction>(3 - index_of(way));
}

struct Frame {
  Position at;
  Order ways;
  std::uint8_t tried = 0;
  bool succeeded = false;
  bool stops = false;
};

}  // namespace

class FaultyRunner::Attempt {
 public:
  Attempt(FaultyRunner& runner, const Variant& variant, Ending& ending)
      : runner_(runner),
        maze_(runner.maze_),
        output_(runner.output_),
        variant_(variant),
        ending_(ending),
        follower_(output_),
        shortest_(runner.options_.solver == Solver::Shortest),
        turned_(has(Fault::MovesTransposed) || has(Fault::GridTransposed)),
        flipped_(has(Fault::PrintsColumnFirst) || has(Fault::GridTransposed)),
        blind_(has_one_of(Fault::CallsBlindly, Fault::CallsBlindlyUnseen)),
        calls_hedges_(has_one_of(Fault::CallsBlindly, Fault::CallsHedgesUnseen)),
        compass_(runner.compass_for(real_order())) {}

  Replay run(std::int64_t& work) {
    const Position start =
        has(Fault::StartsTransposed) ? checking::transposed(maze_.start) : maze_.start;
    if (maze_.contains(start)) {
      call(start);
    } else {
      const bool crashed = follower_.arrive(start) && crashes(Crash::Index) == Replay::Breaks;
      const Replay breaks = output_.steps.empty() ? Replay::MayBreak : Replay::Breaks;
      verdict_ = crashed ? breaks : Replay::Differs;
    }
    for (; !verdict_ && !stack_.empty() && work > 0; --work) advance();
    for (const int index : touched_) {
      if ((runner_.state_[index] & kCrumb) != 0) ending_.marks.push_back(index);
      runner_.state_[index] = 0;
    }
    if (verdict_) return *verdict_;
    runner_.gave_up_ |= !stack_.empty();
    if (!succeeded_) ending_.route.reset();
    // The shortest solver picks every breadcrumb up and draws its route afterwards.
    if (shortest_ && ending_.marks.empty() && ending_.route) ending_.marks = best_marks_;
    return stack_.empty() && follower_.left() == 0 ? Replay::Ends : Replay::Differs;
  }

 private:
  [[nodiscard]] bool has(Fault fault) const { return variant_.has(fault); }

  [[nodiscard]] bool has_one_of(Fault from, Fault to) const {
    return (variant_.first >= from && variant_.first <= to) ||
           (variant_.second >= from && variant_.second <= to);
  }

  [[nodiscard]] Order real_order() const {
    Order order = variant_.order;
    for (Direction& way : order) way = turned_ ? transposed(way) : way;
    return order;
  }

  [[nodiscard]] Position printed(Position at) const {
    return flipped_ ? checking::transposed(at) : at;
  }

  [[nodiscard]] bool unfinished() const { return output_.results.first_line() == 0; }

  [[nodiscard]] Replay crashes(Crash how) const {
    const bool fits = output_.crash == how || output_.crash == Crash::Unknown ||
                      (output_.crash == Crash::None && !output_.steps.empty());
    return fits && unfinished() && follower_.left() == 0 ? Replay::Breaks : Replay::Differs;
  }

  // An output that is cut off may have half a line at its end, and half a line may look like a
  // count.
  void mismatch() {
    const Results& results = output_.results;
    const bool cut_off =
        follower_.left() <= 1 && !results.route && !results.answer && output_.crash != Crash::Index;
    verdict_ = circling_ && cut_off ? Replay::Breaks : Replay::Differs;
  }

  // A crash may lose the last steps in a buffer, so the run goes on to see if it crashes too.
  [[nodiscard]] bool steps_lost() const {
    return follower_.left() == 0 && output_.crash != Crash::None && !circling_;
  }

  void report_arrival(Position at) {
    past_output_ = steps_lost() && !output_.steps.empty();
    if (!steps_lost() && !follower_.arrive(printed(at))) mismatch();
  }

  void report_backtrack(Position from) {
    ++ending_.backtracks;
    const Position caller = printed(stack_.empty() ? from : stack_.back().at);
    const Position* to = stack_.empty() ? nullptr : &caller;
    if (!verdict_ && !steps_lost() && !follower_.backtrack(printed(from), to)) mismatch();
  }

  void advance() {
    Frame& frame = stack_.back();
    if (frame.stops || frame.tried == frame.ways.size()) return leave();
    const Position there = neighbour(frame.at, frame.ways[frame.tried++]);
    ++ending_.looks;
    const bool allowed = passes_bounds_test(there);
    if (allowed && !maze_.contains(there) && leaves_grid(there)) return;
    if (!allowed || maze_.at(there) == Square::Hedge) {
      if (calls_hedges_ && (blind_ || (allowed && maze_.contains(there)))) call_in_vain(there);
    } else if (is_spent(maze_.index(there))) {
      if (blind_) call_in_vain(there);
    } else {
      call(there);
    }
  }

  [[nodiscard]] bool passes_bounds_test(Position at) const {
    if (!has_one_of(Fault::NoBounds, Fault::BoundsTransposed)) return maze_.contains(at);
    if (has(Fault::NoBounds)) return true;
    if (has(Fault::BoundsTransposed)) return maze_.contains(checking::transposed(at));
    const int low = has(Fault::SkipsLastLines) ? 0 : 1;
    const int high = has(Fault::SkipsFirstLines) ? 0 : 1;
    return std::min(at.row, at.col) >= low && at.row < maze_.rows - high &&
           at.col < maze_.cols - high;
  }

  // What lies outside depends on the language: a crash, something like hedge, or something like
  // floor, after which anything may follow. Says whether the look is over.
  bool leaves_grid(Position there) {
    const unsigned edge = 1U << index_of(stack_.back().ways[stack_.back().tried - 1]);
    if (calls_hedges_) call_in_vain(there, true);
    if (verdict_) return true;
    const bool walks_out = !calls_hedges_ && !runner_.enters_hedges_ && follower_.left() > 0 &&
                           !maze_.contains(printed(there)) && follower_.arrive(printed(there));
    // With no message to show for it, a crash is believed only at the first look past an edge,
    // and only where no second fault is needed to get there.
    const bool credible = output_.crash != Crash::None ||
                          ((edges_passed_ & edge) == 0 && variant_.second == Fault::None);
    edges_passed_ |= edge;
    if (credible && crashes(Crash::Index) == Replay::Breaks) verdict_ = Replay::Breaks;
    if (walks_out && !verdict_) verdict_ = Replay::MayBreak;
    return verdict_ || calls_hedges_;
  }

  [[nodiscard]] bool is_spent(int index) const {
    const std::uint8_t state = runner_.state_[index];
    if ((state & kCrumb) != 0) return true;
    return !runner_.least_depth_.empty() && state != 0 &&
           runner_.least_depth_[index] <= stack_.size() + 1;
  }

  void call_in_vain(Position at, bool may_crash = false) {
    ++ending_.calls;
    hand_back(false);
    if (has(Fault::CallsBlindlyUnseen) || has(Fault::CallsHedgesUnseen)) return;
    ++ending_.in_vain;
    report_arrival(at);
    if (may_crash && follower_.left() == 0) return;
    if (has(Fault::CallsBlindlyAndBacktracks) || has(Fault::CallsHedgesAndBacktracks))
      report_backtrack(at);
  }

  void call(Position at) {
    ++ending_.calls;
    report_arrival(at);
    if (shortest_ && ending_.route &&
        stack_.size() + compass_.least_steps_left(at) >= ending_.route->size()) {
      ++ending_.pruned;
      report_backtrack(at);
      return hand_back(false);
    }
    if (maze_.at(at) == Square::Cup) return take_cup();
    const int index = maze_.index(at);
    std::uint8_t& state = runner_.state_[index];
    if (state == 0) touched_.push_back(index);
    stack_.push_back({at, compass_.ways(at)});
    if (!runner_.least_depth_.empty())
      runner_.least_depth_[index] = static_cast<std::uint32_t>(stack_.size());
    state = has(Fault::DropsNoCrumb) ? kTouched : kTouched | kCrumb;
    // A stack deeper than the squares it has touched holds one of them twice.
    circling_ |= stack_.size() > touched_.size();
    if (circling_ && follower_.left() == 0 && output_.crash != Crash::None && !verdict_) {
      // An endless run fills any buffer, so a bare segmentation fault must follow some circling.
      const bool unseen = past_output_ && output_.crash != Crash::Overflow;
      verdict_ = unseen ? Replay::Differs : crashes(Crash::Overflow);
    }
    if (circling_ && output_.steps.empty() && !verdict_) verdict_ = Replay::Differs;
  }

  void take_cup() {
    ++ending_.cups;
    if (ending_.route && has(Fault::SearchesOnWithFirstRoute)) return hand_back(true);
    ending_.route.emplace();
    best_marks_.clear();
    for (const Frame& frame : stack_) {
      const Direction way = frame.ways[frame.tried - 1];
      *ending_.route += letter_of(turned_ ? transposed(way) : way);
      if (shortest_) best_marks_.push_back(maze_.index(frame.at));
    }
    runner_.work_left_ -= static_cast<std::int64_t>(stack_.size());
    hand_back(true);
  }

  void leave() {
    const Position at = stack_.back().at;
    const bool succeeded = stack_.back().succeeded;
    const bool gives_up = has(Fault::ReturnsFirstResult) && stack_.back().stops;
    stack_.pop_back();
    if ((!succeeded || shortest_) && !gives_up) {
      const bool stays = has(Fault::LeavesCrumbs) || (runner_.options_.keep_marks && !shortest_);
      if (!stays) runner_.state_[maze_.index(at)] = kTouched;
      report_backtrack(at);
    }
    hand_back(succeeded);
  }

  void hand_back(bool succeeded) {
    succeeded_ = succeeded;

    if (stack_.empty()) return;
    Frame& caller = stack_.back();
    caller.succeeded |= succeeded && !has(Fault::IgnoresSuccess);
    caller.stops = has(Fault::ReturnsFirstResult) ||
                   (caller.succeeded && !shortest_ &&
                    !has_one_of(Fault::SearchesOnAfterSuccess, Fault::SearchesOnWithFirstRoute));
  }

  FaultyRunner& runner_;
  const Maze& maze_;
  const Output& output_;
  const Variant& variant_;
  Ending& ending_;
  Follower follower_;
  bool shortest_;
  bool turned_;
  bool flipped_;
  bool blind_;
  bool calls_hedges_;
  Compass compass_;
  std::vector<Frame> stack_;
  std::vector<int> touched_;
  std::vector<int> best_marks_;
  std::optional<Replay> verdict_;
  bool succeeded_ = false;  // The latest return.

  bool circling_ = false;
  bool past_output_ = false;
  unsigned edges_passed_ = 0;
};

FaultyRunner::FaultyRunner(const Maze& maze, const SolveOptions& options, const Output& output)
    : maze_(maze),
      options_(options),
      output_(output),
      state_(maze.squares.size()),
      work_left_(kWorkForAll) {
  if (options.keep_marks && options.solver == Solver::Shortest) least_depth_.resize(state_.size());
  enters_hedges_ = std::ranges::any_of(output.steps, [&](const PrintedStep& step) {
    return step.kind == StepKind::Arrival && maze.contains(step.at) &&
           maze.at(step.at) == Square::Hedge;
  });
}

// Making a compass scans the maze for cups.
const Compass& FaultyRunner::compass_for(const Order& order) {
  for (const Compass& compass : compasses_) {
    if (compass.order() == order) return compass;
  }
  SolveOptions options = options_;
  options.order = order;
  return compasses_.emplace_back(maze_, options);
}

Replay FaultyRunner::run(const Variant& variant, Ending& ending) {
  gave_up_ |= work_left_ <= 0;
  if (work_left_ <= 0) return Replay::Differs;
  const auto steps = static_cast<std::int64_t>(output_.steps.size());
  // Printed steps end a run at its first mismatch. Without them one run must not take all the time.
  const std::int64_t reserve =
      std::max<std::int64_t>(0, work_left_ - kWorkWithoutSteps - 8 * steps);
  work_left_ -= reserve;
  const Replay replay = Attempt(*this, variant, ending).run(work_left_);
  work_left_ += reserve;
  return replay;
}

}  // namespace triwizard::checking
