#include "tutor/checking/diagnose.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "tutor/checking/faulty_run.hpp"
#include "tutor/checking/mistakes.hpp"

namespace triwizard::checking {
namespace {

constexpr int kMostMistakes = 2;
constexpr unsigned kUnexplained = ~0U;

unsigned mistake_behind(Fault fault) {
  if (fault == Fault::None) return 0;
  if (fault == Fault::OtherOrder) return bit(Mistake::DirectionOrder);
  if (fault <= Fault::StartsTransposed) return bit(Mistake::RowColSwapped);
  if (fault == Fault::DropsNoCrumb) return bit(Mistake::CrumbNotDropped);
  if (fault == Fault::LeavesCrumbs) return bit(Mistake::CrumbNotPickedUp);
  if (fault <= Fault::CallsHedgesUnseen) return bit(Mistake::CallsIntoHedges);
  return bit(fault <= Fault::ReturnsFirstResult ? Mistake::ResultIgnored : Mistake::Bounds);
}

// Whether each direction always gets the same letter: its own but for one, or one for each.
bool is_relettered(std::string_view right, std::string_view theirs) {
  std::array<char, 4> letters{};
  for (std::size_t at = 0; at < right.size(); ++at) {
    char& letter = letters[index_of(direction_of(right[at]))];
    if ((letter != 0 && letter != theirs[at]) || theirs[at] == 'C' || theirs[at] == 'X')
      return false;
    letter = theirs[at];
  }
  int changed = 0;
  bool shared = false;
  for (const Direction way : kCompassOrder) {
    const char letter = letters[index_of(way)];
    changed += letter != 0 && letter != letter_of(way) ? 1 : 0;
    shared |= letter != 0 && std::ranges::count(letters, letter) > 1;
  }
  return changed == 1 || !shared;
}

// These mistakes change only what is printed at the end, so they need no run of their own.
unsigned route_mistakes(std::string right, std::string_view theirs) {
  unsigned found = 0;
  if (theirs.starts_with('C')) {
    found = bit(Mistake::CupLetterKept) | bit(Mistake::PathReversed);
    theirs.remove_prefix(1);
    std::ranges::reverse(right);
    return theirs == right ? found : kUnexplained;
  }
  if (theirs.ends_with('C')) {
    found = bit(Mistake::CupLetterKept);
    theirs.remove_suffix(1);
  }
  if (theirs.size() != right.size()) return kUnexplained;
  if (theirs == right) return found;
  const bool relettered = is_relettered(right, theirs);
  std::ranges::reverse(right);
  if (theirs == right) return found | bit(Mistake::PathReversed);
  if (relettered) return found | bit(Mistake::WrongLetters);
  if (!is_relettered(right, theirs)) return kUnexplained;
  return found | bit(Mistake::PathReversed) | bit(Mistake::WrongLetters);
}

unsigned answer_mistakes(const Results& results, const Ending& ending, const Variant& variant) {
  const std::string& letters = results.route.letters;
  if (results.answer && results.answer.solvable != ending.route.has_value()) return kUnexplained;
  if (!ending.route) {
    const bool passed_on = variant.has(Fault::ReturnsFirstResult) && letters.ends_with('X');
    if (results.route) return letters == "X" || passed_on ? 0 : kUnexplained;
    return !results.length || results.length.value <= 0 ? 0 : kUnexplained;
  }
  const auto steps = static_cast<std::int64_t>(ending.route->size());
  const unsigned found = results.route ? route_mistakes(*ending.route, letters) : 0;
  if (!results.length || results.length.value == steps) return found;
  const bool counts_cup = results.length.value == steps + 1 &&
                          (!results.route || (found & bit(Mistake::CupLetterKept)) != 0);
  return counts_cup ? found | bit(Mistake::CupLetterKept) : kUnexplained;
}

unsigned counter_mistakes(const PrintedNumber& printed, const Ending& ending) {
  const std::int64_t count = printed.value;
  const std::int64_t entered = ending.calls - ending.in_vain;
  if (!printed || count == ending.calls || count == entered) return 0;
  if (count == 0 || count == 1) return bit(Mistake::CounterByValue);
  // Counted by the caller, after the test for the cup, from one, or on both sides of a call.
  for (const std::int64_t wrong :
       {ending.calls - 1, entered - ending.cups, entered - ending.cups - ending.pruned,
        ending.calls + 1, 2 * ending.calls - 1}) {
    if (count == wrong) return bit(Mistake::CounterMisplaced);
  }
  // A copy that is printed on the cup has counted the depth.
  if (ending.route && count == std::ssize(*ending.route) + 1) return bit(Mistake::CounterByValue);
  return count == ending.backtracks || count == ending.looks ? bit(Mistake::CounterMisplaced)
                                                             : kUnexplained;
}

// How many pairs of directions the two orders put differently.
int distance(const Order& a, const Order& b) {
  int swaps = 0;
  for (std::size_t first = 0; first < a.size(); ++first) {
    for (std::size_t second = first + 1; second < a.size(); ++second) {
      swaps += std::ranges::find(b, a[first]) > std::ranges::find(b, a[second]) ? 1 : 0;
    }
  }
  return swaps;
}

// Every variant with one fault; among the orders, those nearest the right one first.
std::vector<Variant> single_variants(const Order& right) {
  std::vector<Variant> variants;
  for (int swaps = 1; swaps <= 6; ++swaps) {
    Order order = kCompassOrder;
    do {
      if (distance(order, right) == swaps)
        variants.push_back({Fault::OtherOrder, Fault::None, order});
    } while (std::next_permutation(order.begin(), order.end()));
  }
  for (auto fault = static_cast<unsigned>(Fault::PrintsColumnFirst);
       fault <= static_cast<unsigned>(Fault::BoundsTransposed); ++fault) {
    variants.push_back({static_cast<Fault>(fault), Fault::None, right});
  }
  return variants;
}

struct Explanation {
  unsigned mistakes = 0;
  std::vector<Order> orders;  // All that fit, where the order is one of the mistakes.
};

class Detective {
 public:
  Detective(const Maze& maze, const SolveOptions& options, const Output& output)
      : maze_(maze), options_(options), output_(output), runner_(maze, options, output) {}

  [[nodiscard]] const std::vector<Explanation>& best() const { return best_; }
  [[nodiscard]] int fewest() const { return fewest_; }
  [[nodiscard]] bool gave_up() const { return runner_.gave_up(); }

  void try_variant(const Variant& variant) {
    Ending ending;
    const Replay replay = runner_.run(variant, ending);
    if (replay == Replay::Ends) weigh(variant, ending);
    if (replay == Replay::Breaks) record(variant, 0);
    if (replay == Replay::MayBreak) doubtful_.push_back(variant);
  }

  void fall_back_on_doubtful() {
    if (!best_.empty()) return;
    for (const Variant& variant : doubtful_) record(variant, 0);
  }

  void weigh(const Variant& variant, const Ending& ending) {
    if (output_.crash != Crash::None || !picture_fits(variant, ending)) return;
    // Without its results, giving up looks the same as an output that was cut short.
    if (variant.has(Fault::ReturnsFirstResult) && output_.results.first_line() == 0) return;
    const unsigned counter = counter_mistakes(output_.results.calls, ending);
    // With no steps to go by, some order and some slip of the counter would fit almost any number.
    if (output_.steps.empty() && variant.first != Fault::None &&
        counter == bit(Mistake::CounterMisplaced))
      return;
    record(variant, counter | answer_mistakes(output_.results, ending, variant));
  }

 private:
  [[nodiscard]] bool picture_fits(const Variant& variant, const Ending& ending) const {
    const std::optional<Picture>& picture = output_.picture;
    if (!picture || picture->in_passing || shows(*picture, maze_, ending.marks)) return true;
    // A search that begins on a hedge draws on it.
    if (variant.has(Fault::StartsTransposed) &&
        maze_.at(transposed(maze_.start)) == Square::Hedge) {
      return picture->damaged || !output_.steps.empty();
    }
    // Marks that stay may be kept apart from the picture. A transposed route cannot be retraced.
    const bool marks_stay = options_.keep_marks || variant.has(Fault::LeavesCrumbs);
    return marks_stay && !variant.has(Fault::MovesTransposed) &&
           !variant.has(Fault::GridTransposed) && !variant.has(Fault::StartsTransposed) &&
           shows(*picture, maze_, marks_along(maze_, ending.route.value_or("")));
  }

  void record(const Variant& variant, unsigned in_results) {
    const unsigned mistakes =
        mistake_behind(variant.first) | mistake_behind(variant.second) | in_results;
    const int count = std::popcount(mistakes);
    if (count == 0 || count > fewest_) return;
    if (count < fewest_) best_.clear();
    fewest_ = count;
    auto known = std::ranges::find(best_, mistakes, &Explanation::mistakes);
    if (known == best_.end()) known = best_.insert(known, {mistakes});
    if (std::ranges::count(known->orders, variant.order) == 0)
      known->orders.push_back(variant.order);
  }

  const Maze& maze_;
  const SolveOptions& options_;
  const Output& output_;
  FaultyRunner runner_;
  std::vector<Explanation> best_;
  std::vector<Variant> doubtful_;
  int fewest_ = kMostMistakes;
};

void try_pairs(Detective& detective, const std::vector<Variant>& singles) {
  for (const Variant& first : singles) {
    for (const Variant& second : singles) {
      if (first.first < second.first &&
          mistake_behind(first.first) != mistake_behind(second.first)) {
        detective.try_variant({first.first, second.first, first.order});
      }
    }
  }
}

std::vector<Diagnosis> diagnoses_of(const Explanation& explanation, const Order& right) {
  std::vector<Diagnosis> diagnoses;
  for (unsigned number = 0; number < kMistakes; ++number) {
    const auto mistake = static_cast<Mistake>(number);
    if ((explanation.mistakes & bit(mistake)) == 0) continue;
    Diagnosis& diagnosis = diagnoses.emplace_back(diagnosis_of(mistake));
    if (mistake != Mistake::DirectionOrder) continue;
    diagnosis.orders = explanation.orders;
    diagnosis.title = join({"Directions are tried in the order ", to_text(explanation.orders[0]),
                            ", not ", to_text(right)});
    if (const std::size_t others = explanation.orders.size() - 1; others > 0) {
      diagnosis.hint +=
          join({" On this maze, ", counted(others, "other order"), " would print the same."});
    }
  }
  return diagnoses;
}

std::string note_on_others(const std::vector<Explanation>& best, const Order& right) {
  std::string note;
  for (std::size_t at = 1; at < best.size(); ++at) {
    const char* separator = at == 1 ? "On this maze the same output would also come from: " : "; ";
    for (const Diagnosis& diagnosis : diagnoses_of(best[at], right)) {
      note.append(separator).append(diagnosis.id);
      separator = " with ";
    }
  }
  return note.empty() ? note : note + ".";
}

}  // namespace

void diagnose(const Maze& maze, const SolveOptions& options, const Output& output,
              const RightRun& right, bool steps_agree, CheckReport& report) {
  Detective detective(maze, options, output);
  if (steps_agree && (right.outcome.complete || !output.results.calls)) {
    Ending ending = right.ending;
    if (output.picture && options.keep_marks && shows(*output.picture, maze, right.kept_marks)) {
      ending.marks = right.kept_marks;
    }
    detective.weigh({.order = options.order}, ending);
  }
  const std::vector<Variant> singles = single_variants(options.order);
  for (const Variant& variant : singles) detective.try_variant(variant);
  if (detective.fewest() > 1) try_pairs(detective, singles);
  detective.fall_back_on_doubtful();

  if (detective.best().empty()) {
    report.diagnosis_note = detective.gave_up()
                                ? "No known mistake was found to explain this output, but the run "
                                  "is too long to try them all. Try a smaller maze."
                                : "No known mistake, alone or with another, explains this output.";
    return;
  }
  report.diagnoses = diagnoses_of(detective.best().front(), options.order);
  report.diagnosis_note = note_on_others(detective.best(), options.order);
}

}  // namespace triwizard::checking
