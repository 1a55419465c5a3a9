#include "program/slips/search.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "maze/generate.hpp"
#include "program/slips/laboratory.hpp"
#include "program/slips/listing.hpp"
#include "program/slips/variants.hpp"
#include "syntax/tokens.hpp"

namespace triwizard::program {
namespace {

using interpreter::Location;
using Kind = Slip::Kind;
using Odds = Slip::Odds;
using Turn = std::tuple<int, double, std::uint64_t>;

constexpr std::uint64_t kMostStepsToCover = 2'000'000;
// What takes as long.
constexpr std::uint64_t kStepsToCompile = 80'000;
constexpr std::uint64_t kStepsInAByte = 10;

// Listing the slips takes time with the square of a program's length.
constexpr std::size_t kMostTokens = 20'000;
constexpr std::size_t kMostTokensForOmissions = 6'000;

std::size_t tokens_in(const Build& build) {
  std::size_t tokens = 0;
  for (const interpreter::SourceFile& source : build.project.sources)
    tokens += interpreter::rough_tokens(source.text).size();
  return tokens;
}

// Notes when each line last ran, up to a moment of the run.
class Coverage : public Trial {
 public:
  Coverage(const Staging& staging, std::uint64_t last_line)
      : Trial(staging), last_line_(last_line) {
    advance(kMostStepsToCover);
  }

  void on_line(const interpreter::Site& site) override {
    lines_[{site.location.file, site.location.line}] = lines_run;
    if (lines_run >= last_line_) halt();
  }
  void on_call(const Function& function) override {
    lines_[{function.location.file, function.location.line}] = lines_run + 1;
  }

  // 0 if none of these lines has run.
  [[nodiscard]] std::uint64_t latest(int file, int first, int last) const {
    std::uint64_t found = 0;
    for (auto line = lines_.lower_bound({file, first});
         line != lines_.end() && line->first <= std::pair(file, last); ++line)
      found = std::max(found, line->second);
    return found;
  }

 private:
  std::map<std::pair<int, int>, std::uint64_t> lines_;
  std::uint64_t last_line_;
};

bool borders_on(const Slip& omission, Location place) {
  return omission.location.file == place.file && omission.line_before <= place.line &&
         place.line <= omission.line_after;
}

class Experiments {
 public:
  Experiments(const Evidence& evidence, const Blame& suspected, std::uint64_t most_steps)
      : evidence_(evidence),
        build_(*evidence.plan.staging.build),
        most_steps_(most_steps),
        suspect_(suspected.place),
        unused_(suspected.unused),
        script_(build_),
        coverage_(evidence.plan.staging, evidence.shown_at()),
        laboratory_(evidence),
        // A change may make up for a fault wherever there is a route, as a counter that starts at 1
        // does.
        requests_{evidence.request, on_a_mistake_finder(evidence.request),
                  with_no_route(evidence.request)} {
    // Most changes fail on any maze, so a large one comes last.
    if (requests_[0].maze.squares.size() > requests_[1].maze.squares.size())
      std::rotate(requests_.begin(), requests_.begin() + 1, requests_.end());
    if (requests_[0].maze == requests_[1].maze) requests_.erase(requests_.begin());
    further_ = {with_no_route(evidence.request),
                on_maze(evidence.request, generate_maze({MazeKind::Loops, 9, 7, 1})),
                on_maze(evidence.request, generate_maze({MazeKind::Perfect, 7, 11, 2}))};
  }

  std::optional<Slip> find(Odds worst) {
    std::vector<Slip> slips = list_changes(script_);
    const auto has_run = [&](Node function) {
      return coverage_.latest(file_of(function.file()), function.line(), function.last_line()) > 0;
    };
    if (worst != Odds::Likely && tokens_in(build_) <= kMostTokensForOmissions)
      std::ranges::move(list_omissions(script_, has_run), std::back_inserter(slips));
    for (Slip& slip : slips) locate(slip);
    std::erase_if(slips,
                  [&](const Slip& slip) { return slip.odds > worst || !could_matter(slip); });
    std::multimap<Turn, const Slip*> queue;
    for (const Slip& slip : slips) queue.emplace(turn_of(slip), &slip);
    std::vector<const Slip*> turns;
    for (const auto& [turn, slip] : queue) turns.push_back(slip);
    const std::vector<const Slip*> found = mending(turns, 1);
    if (found.empty()) return std::nullopt;
    Slip slip = *found.front();
    slip.undone = rewritten(build_, slip.rewrite);
    if (!slip.undone) return std::nullopt;
    if (slip.kind != Kind::Omission) return slip;
    std::erase_if(turns, [&](const Slip* other) {
      const bool is_a_rival = other->is_the_lack_of(slip.subject) && other->odds <= slip.odds;
      return other->kind != Kind::Omission ||
             !(is_a_rival || other->rewrite.text == slip.rewrite.text);
    });
    place_among(mending(turns, turns.size()), slip);
    return slip;
  }

 private:
  [[nodiscard]] int file_of(std::size_t source) const {
    const std::vector<std::string>& files = build_.program->files;
    const std::string& name = build_.project.sources[source].name;
    return static_cast<int>(std::ranges::find(files, name) - files.begin());
  }

  void locate(Slip& slip) const {
    slip.location.file = file_of(slip.rewrite.source);
    slip.lines_run = slip.last_line == 0
                         ? std::max<std::uint64_t>(suspect_.lines_run, 1)
                         : coverage_.latest(slip.location.file, slip.first_line, slip.last_line);
  }

  [[nodiscard]] bool could_matter(const Slip& slip) const {
    // A program may leave out what it likes from its output.
    const auto prints_there = [&](const auto& print) {
      return print.second.location == slip.location;
    };
    return slip.lines_run > 0 && (slip.kind != Kind::Statement ||
                                  std::ranges::none_of(evidence_.seen.prints, prints_there));
  }

  // A named constant stands on each line that uses it.
  [[nodiscard]] bool is_at_the_suspect(const Slip& slip) const {
    if (slip.kind == Kind::Omission) return borders_on(slip, suspect_.location);
    const auto is_used_there = [&](const Name& name) {
      return name.is_constant && name.value.line() == slip.location.line &&
             mentions(evidence_.source(suspect_), name.text);
    };
    return slip.location == suspect_.location ||
           (slip.kind == Kind::Character && slip.last_line == 0 &&
            std::ranges::any_of(script_.names, is_used_there));
  }

  // Of the less likely changes, all those of the suspected line come before any other.
  [[nodiscard]] Turn turn_of(const Slip& slip) const {
    if (slip.is_the_lack_of(unused_)) return {-1, -slip.fit, ~slip.lines_run};
    const bool is_there = is_at_the_suspect(slip);
    const bool goes_first = is_there && slip.kind != Kind::Omission &&
                            slip.kind != Kind::Statement && slip.kind != Kind::Order;
    const int odds = static_cast<int>(slip.odds);
    return {odds == 0 ? 0 : (goes_first ? odds : odds + 4), -slip.fit - (is_there ? 0.75 : 0),
            ~slip.lines_run};
  }

  std::vector<const Slip*> mending(const std::vector<const Slip*>& slips, std::size_t most) {
    std::vector<const Rewrite*> rewrites;
    rewrites.reserve(slips.size());
    for (const Slip* slip : slips) rewrites.push_back(&slip->rewrite);
    Variants variants(build_, std::move(rewrites));
    std::vector<const Slip*> found;
    std::vector<const Slip*> partly;  // A program may have a second fault, which shows less often.
    laboratory_.steps = 0;
    for (std::size_t at = 0; at < slips.size() && found.size() < most; ++at) {
      const std::uint64_t compiling =
          kStepsToCompile * variants.compilations + kStepsInAByte * variants.bytes_compiled;
      if (compiling + laboratory_.steps > most_steps_) break;
      const auto version = variants.with(at);
      if (version && laboratory_.is_right_on(version, requests_))
        (laboratory_.does_no_harm(further_) ? found : partly).push_back(slips[at]);
    }
    return found.empty() ? partly : found;
  }

  // A statement often mends from several gaps. The line to name is beside the likeliest of them.
  void place_among(std::vector<const Slip*> gaps, Slip& slip) const {
    // The best that fits comes first, and stands for its gap.
    std::ranges::stable_sort(gaps, std::greater(), &Slip::fit);
    std::set<std::pair<std::size_t, std::uint32_t>> known;
    std::erase_if(gaps, [&](const Slip* gap) {
      return !known.emplace(gap->rewrite.source, gap->rewrite.begin).second;
    });
    // What runs more often than it need is in the wrong place.
    std::uint64_t fewest = UINT64_MAX;
    for (const Slip* gap : gaps) fewest = std::min<std::uint64_t>(fewest, gap->loops);
    const auto weight_of = [&](const Slip* gap) {
      return std::exp(1.5 * gap->fit) * (gap->loops > fewest ? 0.1 : 1);
    };
    double best = 0;
    for (const Slip* gap : gaps) {
      for (const int line : {gap->line_after, gap->line_before}) {
        const Location place{gap->location.file, line};
        double weight = 0;
        for (const Slip* other : gaps) weight += borders_on(*other, place) ? weight_of(other) : 0;
        if (place == suspect_.location) weight *= 2;
        if (weight <= best) continue;
        best = weight;
        slip.location = place;
        slip.lines_run = gap->lines_run;
        std::tie(slip.line_before, slip.line_after) = std::tie(gap->line_before, gap->line_after);
      }
    }
  }

  const Evidence& evidence_;
  const Build& build_;
  std::uint64_t most_steps_;
  Place suspect_;
  std::string unused_;
  Script script_;
  Coverage coverage_;
  Laboratory laboratory_;
  std::vector<Request> requests_;
  std::vector<Request> further_;
};

}  // namespace

std::optional<Slip> find_slip(const Evidence& evidence, const Blame& suspected, Slip::Odds worst,
                              std::uint64_t most_steps) {
  if (tokens_in(*evidence.plan.staging.build) > kMostTokens) return std::nullopt;
  return Experiments(evidence, suspected, most_steps).find(worst);
}

bool explains(const Evidence& evidence, const Slip& slip) {
  return Laboratory(evidence).is_right_on(slip.undone, std::span(&evidence.request, 1));
}

}  // namespace triwizard::program
