#include "tutor/checking/arrivals.hpp"

#include <algorithm>
#include <array>

namespace triwizard::checking {
namespace {

constexpr std::size_t kMostCandidates = 24;
constexpr int kMostRounds = 12;
constexpr int kExact = 1'000'000;  // Added to the score of a reading that is the right run itself.

// What a line adds to the score of reading it as an arrival.
constexpr int kNewGround = 8;
constexpr int kNewHedge = -1;
constexpr int kLeap = -8;
constexpr int kEcho = -12;   // Another shape names the square of the line before.
constexpr int kRepeat = -2;  // The same shape does, as it may after an untold backtrack.
constexpr int kAgrees = 1;
constexpr int kShape = -4;  // For each shape in the reading, so that the simplest wins.

// Squares 64 apart share a cell, which is near enough for a score and the same size for any maze.
class Visited {
 public:
  void add(Position at) { rows_[at.row & 63] |= std::uint64_t{1} << (at.col & 63); }
  [[nodiscard]] bool has(Position at) const {
    return (rows_[at.row & 63] >> (at.col & 63) & 1U) != 0;
  }
  [[nodiscard]] bool borders(Position at) const {
    return std::ranges::any_of(kCompassOrder,
                               [&](Direction way) { return has(neighbour(at, way)); });
  }

 private:
  std::array<std::uint64_t, 64> rows_{};
};

struct Reading : Arrivals {
  int score = 0;
};

// Finds the reading that follows the right run furthest, deciding on each shape at its first line.
// A correct program's reading is therefore found however many shapes it is spread over.
class Tracker {
 public:
  Tracker(const Shapes& shapes, const std::vector<Sentence>& sample, const Expected& expected,
          bool flipped)
      : shapes_(shapes),
        sample_(sample),
        right_(expected.first_arrivals),
        flipped_(flipped),
        meanings_(shapes.all.size()),
        best_(meanings_) {}

  std::vector<Meaning> run() {
    follow(0, 0);
    return best_;
  }

 private:
  [[nodiscard]] bool is_next(const Sentence& sentence, int pair, std::size_t agreed) const {
    if (agreed == right_.size()) return false;
    return shapes_.square(sentence, pair) ==
           (flipped_ ? transposed(right_[agreed]) : right_[agreed]);
  }

  // Recurses once for each candidate shape at most.
  void follow(std::size_t at, std::size_t agreed) {
    for (; at < sample_.size() && --work_left_ > 0; ++at) {
      const Sentence& sentence = sample_[at];
      const Shape& shape = shapes_.all[sentence.shape];
      Meaning& meaning = meanings_[sentence.shape];
      if (meaning.kind == StepKind::Arrival) {
        if (!is_next(sentence, meaning.pair, agreed)) break;
        ++agreed;
      }
      for (int pair = 0; shape.first_line == sentence.line && pair + 1 < shape.numbers; ++pair) {
        if (!is_next(sentence, pair, agreed)) continue;
        meaning = {StepKind::Arrival, pair};
        follow(at + 1, agreed + 1);
        meaning = {};
      }
    }
    // Of two that get as far, the one that meets no contradiction is better.
    const std::size_t reach = 2 * agreed + (at == sample_.size() ? 1 : 0);
    if (reach <= best_reach_) return;
    best_reach_ = reach;
    best_ = meanings_;
  }

  const Shapes& shapes_;
  const std::vector<Sentence>& sample_;
  const std::vector<Position>& right_;
  bool flipped_;
  std::vector<Meaning> meanings_;
  std::vector<Meaning> best_;
  std::size_t best_reach_ = 0;
  int work_left_ = 200'000;
};

// "Starting at" and the dead ends can spell out the right arrivals on a small maze. But a solver
// may be named backtrack, and a prompt may share a line with the first call: both name the start.
std::vector<int> candidates_among(const Shapes& shapes, Position start) {
  std::vector<int> candidates = shapes.commonest(2, kMostCandidates);
  std::erase_if(candidates, [&](int candidate) {
    const Shape& shape = shapes.all[candidate];
    if (!shape.unlike_arrival) return false;
    const Sentence& first = *std::ranges::find(shapes.sentences, candidate, &Sentence::shape);
    for (int pair = 0; pair + 1 < shape.numbers; ++pair) {
      const Position at = shapes.square(first, pair);
      if (at == start || at == transposed(start)) return false;
    }
    return true;
  });
  return candidates;
}

enum class Seed : std::uint8_t { Nothing, RightRun, Everything };

class Climber {
 public:
  Climber(const Shapes& shapes, const Expected& expected, bool crashed)
      : shapes_(shapes),
        expected_(expected),
        crashed_(crashed),
        candidates_(candidates_among(shapes, expected.maze.start)) {
    std::vector<std::uint8_t> wanted(shapes.all.size());
    for (const int shape : candidates_) wanted[shape] = 1;
    for (const Sentence& sentence : shapes.sentences) {
      if (wanted[sentence.shape] != 0) sample_.push_back(sentence);
      cut_ = sample_.size() == kSampleSteps;
      if (cut_) break;
    }
  }

  // Changes one shape at a time for as long as that helps.
  [[nodiscard]] Reading climb(Seed seed, bool flipped) const {
    Reading best{{std::vector<Meaning>(shapes_.all.size()), flipped}};
    if (seed == Seed::RightRun) best.meanings = Tracker(shapes_, sample_, expected_, flipped).run();
    if (seed == Seed::Everything) {
      for (const int shape : candidates_) {
        best.meanings[shape] = {StepKind::Arrival, shapes_.all[shape].numbers - 2};
      }
    }
    best.score = score(best);
    for (int round = 0; round < kMostRounds; ++round) {
      if (!improve(best)) break;
    }
    return best;
  }

 private:
  bool improve(Reading& best) const {
    Reading trial = best;
    const int before = best.score;
    for (const int shape : candidates_) {
      const Meaning kept = trial.meanings[shape];
      for (int pair = -1; pair + 1 < shapes_.all[shape].numbers; ++pair) {
        trial.meanings[shape] = pair < 0 ? Meaning{} : Meaning{StepKind::Arrival, pair};
        if (trial.meanings[shape] == kept) continue;
        trial.score = score(trial);
        // Of "starting at" and the one arrival before a crash, the later is the call.
        const bool later_twin = crashed_ && trial.score == best.score && best.score > before &&
                                shapes_.all[shape].count == 1 && pair >= 0;
        if (trial.score > best.score || later_twin) best = trial;
      }
      trial.meanings[shape] = kept;
    }
    return best.score > before;
  }

  [[nodiscard]] int score(const Arrivals& reading) const {
    const std::vector<Position>& right = expected_.first_arrivals;
    Visited visited;
    visited.add(expected_.maze.start);
    PrintedStep previous;
    std::size_t count = 0;
    std::size_t agreed = 0;
    int total = 0;
    for (const int shape : candidates_) {
      total += reading.meanings[shape].kind == StepKind::None ? 0 : kShape;
    }
    for (const Sentence& sentence : sample_) {
      const Meaning meaning = reading.meanings[sentence.shape];
      if (meaning.kind == StepKind::None) continue;
      const Position printed = shapes_.square(sentence, meaning.pair);
      const Position at = reading.flipped ? transposed(printed) : printed;
      if (agreed == count++ && agreed < right.size() && right[agreed] == at) ++agreed;
      const PrintedStep step{at, sentence.line, sentence.shape};
      total += count > 1 ? worth(step, previous, visited) : first_worth(at);
      visited.add(at);
      previous = step;
    }
    const bool exact =
        count == agreed && (cut_ ? agreed >= kSampleSteps / 20 : agreed == expected_.outcome.calls);
    return total + kAgrees * static_cast<int>(agreed) + (exact ? kExact : 0);
  }

  [[nodiscard]] int first_worth(Position at) const {
    if (at == expected_.maze.start) return kNewGround;
    return at == transposed(expected_.maze.start) ? kNewGround - 2 : kLeap;
  }

  [[nodiscard]] int worth(const PrintedStep& step, const PrintedStep& previous,
                          const Visited& visited) const {
    const Maze& maze = expected_.maze;
    const Position at = step.at;
    if (at == previous.at) return step.shape == previous.shape ? kRepeat : kEcho;
    // A count or a depth also grows by one, but does not stay near the maze.
    const bool astray = std::min(at.row, at.col) < -1 || at.row > maze.rows || at.col > maze.cols;
    if (astray || !visited.borders(at)) return kLeap;
    if (visited.has(at)) return 0;
    return maze.at(at) == Square::Hedge ? kNewHedge : kNewGround;
  }

  const Shapes& shapes_;
  const Expected& expected_;
  bool crashed_;
  std::vector<int> candidates_;
  std::vector<Sentence> sample_;
  bool cut_ = false;
};

// "Starting at" and "found at" alone are no trace, unless they are all of it or a crash cut it off.
bool is_trace(const Reading& reading, const Shapes& shapes, bool crashed) {
  if (reading.score <= 0) return false;
  int lines = 0;
  int most = 0;
  for (std::size_t shape = 0; shape < shapes.all.size(); ++shape) {
    if (reading.meanings[shape].kind == StepKind::None) continue;
    lines += shapes.all[shape].count;
    most = std::max(most, shapes.all[shape].count);
  }
  return most > 1 || lines > 2 || crashed || reading.score > kExact / 2;
}

// A program may word its arrival on the cup differently, far beyond the sample.
void add_cup_shape(Arrivals& found, const Shapes& shapes, const Expected& expected) {
  const auto is_cup = [&](const Sentence& sentence, int pair) {
    const Position at = shapes.square(sentence, pair);
    return expected.maze.at(found.flipped ? transposed(at) : at) == Square::Cup;
  };
  if (!expected.outcome.route) return;
  std::uint64_t arrivals = 0;
  std::optional<std::pair<int, int>> choice;
  for (const Sentence& sentence : shapes.sentences) {
    const Meaning meaning = found.meanings[sentence.shape];
    if (meaning.kind != StepKind::None) {
      if (is_cup(sentence, meaning.pair)) return;
      ++arrivals;
    } else if (arrivals + 1 == expected.outcome.calls && shapes.all[sentence.shape].count == 1) {
      for (int pair = 0; !choice && pair + 1 < shapes.all[sentence.shape].numbers; ++pair) {
        if (is_cup(sentence, pair)) choice = {sentence.shape, pair};
      }
    }
  }
  if (choice) found.meanings[choice->first] = {StepKind::Arrival, choice->second};
}

}  // namespace

Arrivals find_arrivals(const Shapes& shapes, const Expected& expected, bool crashed) {
  const Climber climber(shapes, expected, crashed);
  Reading best;
  for (const bool flipped : {false, true}) {
    for (const Seed seed : {Seed::RightRun, Seed::Nothing, Seed::Everything}) {
      if (best.score > kExact / 2) break;
      Reading other = climber.climb(seed, flipped);
      if (other.score > best.score) best = std::move(other);
    }
  }
  if (!is_trace(best, shapes, crashed)) return {std::vector<Meaning>(shapes.all.size())};
  add_cup_shape(best, shapes, expected);
  return {std::move(best.meanings), best.flipped};
}

}  // namespace triwizard::checking
