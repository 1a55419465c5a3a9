#include "tutor/checking/backtracks.hpp"

#include <algorithm>
#include <limits>
#include <span>

namespace triwizard::checking {
namespace {

constexpr std::size_t kMostCandidates = 12;
constexpr std::size_t kSampleSentences = 30'000;
constexpr std::size_t kDeepestRepair = 64;
constexpr int kMostShapes = 3;

// A gap is the lines between two arrivals.
struct Fit {
  int good_gaps = 0;
  int bad_gaps = 0;
  int score = 0;
  bool deep = false;       // Some gap unwinds more than one call.
  bool only_tips = false;  // Some gap names the tip of a dead end and not the way back.
};

class Unwinding {
 public:
  Unwinding(const Maze& maze, bool flipped) : maze_(maze), flipped_(flipped) {}

  [[nodiscard]] bool hopeless() const { return fit_.bad_gaps > fit_.good_gaps + 20; }

  void arrive(Position at) {
    if (started_) {
      if (lines_ == 0 && top_returns_unseen() && !leads_to(at)) stack_.pop_back();
      fit_.only_tips |= lines_ == 1 && sound_ && !leads_to(at);
      close_gap(leads_to(at));
      repair(at);
    }
    started_ = true;
    stack_.push_back(at);
  }

  void backtrack(StepKind kind, Position named) {
    if (!started_) ++fit_.bad_gaps;
    if (stack_.empty()) sound_ = false;
    if (!stack_.empty()) {
      if (lines_ == 0 && top_returns_unseen() && !fits(kind, named)) stack_.pop_back();
      const bool pops = kind == StepKind::Back || fits(kind, named);
      sound_ = sound_ && pops;
      // After one line that is missing or wrong, the next still fits the frame below.
      const bool skips = !pops && kind == StepKind::BackFrom && fits(StepKind::BackTo, named);
      stack_.resize(stack_.size() - (pops ? 1 : 0) - (skips ? 2 : 0));
    }
    ++lines_;
  }

  // What follows the cup may be the successful returns, so it proves nothing.
  Fit finish(bool ends_on_cup) {
    if (!ends_on_cup && lines_ > 1) close_gap(stack_.size() <= 1);
    return fit_;
  }

  [[nodiscard]] Square square(Position at) const {
    return maze_.at(flipped_ ? transposed(at) : at);
  }

 private:
  [[nodiscard]] bool leads_to(Position at) const {
    return !stack_.empty() && adjacent(stack_.back(), at);
  }

  [[nodiscard]] bool fits(StepKind kind, Position named) const {
    const std::size_t below = kind == StepKind::BackTo ? 2 : 1;
    return kind != StepKind::Back && stack_.size() >= below &&
           stack_[stack_.size() - below] == named;
  }

  // A call on the cup, on a hedge or on its caller's caller may return without a word.
  [[nodiscard]] bool top_returns_unseen() const {
    const std::size_t size = stack_.size();
    if (size < 2) return false;
    return square(stack_.back()) != Square::Floor ||
           (size > 2 && stack_[size - 3] == stack_.back());
  }

  void close_gap(bool joins) {
    if (!joins || !sound_) {
      ++fit_.bad_gaps;
      fit_.score -= 1;
    } else if (lines_ > 0) {
      ++fit_.good_gaps;
      fit_.score += lines_;
      fit_.deep |= lines_ > 1;
    }
    lines_ = 0;
    sound_ = true;
  }

  // Keeps one bad gap from spoiling those after it.
  void repair(Position next) {
    for (std::size_t drop = 0; drop < std::min(stack_.size(), kDeepestRepair); ++drop) {
      if (adjacent(stack_[stack_.size() - 1 - drop], next))
        return stack_.resize(stack_.size() - drop);
    }
  }

  const Maze& maze_;
  bool flipped_;
  std::vector<Position> stack_;
  Fit fit_;
  int lines_ = 0;
  bool sound_ = true;
  bool started_ = false;
};

Fit measure(const Shapes& shapes, const Arrivals& reading, const Maze& maze) {
  Unwinding unwinding(maze, reading.flipped);
  bool on_cup = false;
  const std::size_t size = std::min(shapes.sentences.size(), kSampleSentences);
  for (const Sentence& sentence : std::span(shapes.sentences).first(size)) {
    const Meaning meaning = reading.meanings[sentence.shape];
    if (meaning.kind == StepKind::None) continue;
    const Position at = shapes.square(sentence, meaning.pair);
    if (meaning.kind == StepKind::Arrival) {
      unwinding.arrive(at);
      on_cup = unwinding.square(at) == Square::Cup;
    } else {
      unwinding.backtrack(meaning.kind, at);
    }
    if (unwinding.hopeless()) break;
  }
  return unwinding.finish(on_cup || size < shapes.sentences.size());
}

// Lines that name the square they leave are hard to mistake, so they may have more slips.
bool convinces(const Fit& fit, StepKind kind) {
  if (fit.good_gaps == 0 || (fit.only_tips && !fit.deep)) return false;
  if (kind != StepKind::BackFrom) return fit.bad_gaps * 10 <= fit.good_gaps;
  return fit.bad_gaps * (fit.deep ? 1 : 2) <= fit.good_gaps;
}

std::vector<Meaning> meanings_to_try(const Shape& shape) {
  std::vector<Meaning> meanings;
  for (const StepKind kind : {StepKind::BackFrom, StepKind::BackTo}) {
    for (int pair = 0; pair + 1 < shape.numbers; ++pair) meanings.push_back({kind, pair});
  }
  if (shape.numbers < 2) meanings.push_back({StepKind::Back});
  return meanings;
}

int last_arrival_line(const Shapes& shapes, const Arrivals& reading) {
  const auto last = std::find_if(
      shapes.sentences.rbegin(), shapes.sentences.rend(), [&](const Sentence& sentence) {
        return reading.meanings[sentence.shape].kind == StepKind::Arrival;
      });
  return last == shapes.sentences.rend() ? 0 : last->line;
}

// Gives a meaning to the one shape that raises the score most, if any does.
bool add_best_shape(const Shapes& shapes, const Maze& maze, Arrivals& reading, Fit& fit,
                    StepKind& first_kind) {
  int best_shape = 0;
  Meaning best;
  const int last_arrival = last_arrival_line(shapes, reading);
  for (const int shape : shapes.commonest(0, kMostCandidates)) {
    // Any closing line would pass for the first call's backtrack, if it need not name a square.
    if (shapes.all[shape].numbers < 2 && shapes.all[shape].first_line > last_arrival) continue;
    if (reading.meanings[shape].kind != StepKind::None) continue;
    for (const Meaning meaning : meanings_to_try(shapes.all[shape])) {
      reading.meanings[shape] = meaning;
      const Fit trial = measure(shapes, reading, maze);
      const bool says_more =
          trial.score == fit.score && best_shape != 0 && meaning.kind < best.kind;
      if (trial.good_gaps == 0 || (trial.score <= fit.score && !says_more)) continue;
      fit = trial;
      best_shape = shape;
      best = meaning;
    }
    reading.meanings[shape] = {};
  }
  reading.meanings[best_shape] = best;
  if (first_kind == StepKind::None) first_kind = best.kind;
  return best_shape != 0;
}

// Lines that call themselves backtracks and fit no stack are wrong backtracks, not remarks.
// Only those between two arrivals count: a heading or a summary may use the word too.
void add_professed_shape(const Shapes& shapes, std::vector<Meaning>& meanings) {
  bool started = false;
  int professed = 0;
  for (const Sentence& sentence : shapes.sentences) {
    const Shape& shape = shapes.all[sentence.shape];
    if (meanings[sentence.shape].kind == StepKind::Arrival) {
      started = true;
      if (professed == 0) continue;
      meanings[professed] = {shapes.all[professed].says_to ? StepKind::BackTo : StepKind::BackFrom};
      return;
    }
    if (started && shape.says_backtrack && shape.numbers == 2) professed = sentence.shape;
  }
}

}  // namespace

std::vector<Meaning> find_backtracks(const Shapes& shapes, const Arrivals& arrivals,
                                     const Maze& maze) {
  Arrivals reading = arrivals;
  Fit fit{.score = std::numeric_limits<int>::min()};
  StepKind kind = StepKind::None;
  for (int added = 0; added < kMostShapes; ++added) {
    if (!add_best_shape(shapes, maze, reading, fit, kind)) break;
  }
  if (convinces(fit, kind)) return reading.meanings;
  reading = arrivals;
  add_professed_shape(shapes, reading.meanings);
  return reading.meanings;
}

}  // namespace triwizard::checking
