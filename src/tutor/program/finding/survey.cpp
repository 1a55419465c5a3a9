#include "program/finding/survey.hpp"

#include <algorithm>
#include <cstdlib>

#include "text/strings.hpp"
#include "trace/mark.hpp"

namespace triwizard::program {
namespace {

constexpr std::size_t kMostSamples = 120;  // Of each function.
constexpr std::size_t kEndless = 1500;     // Calls deep.

bool is_named(const NumberPath& path, std::string_view word) {
  const std::string name = lowercase(path.name.substr(path.name.rfind('.') + 1));
  return name == word.substr(0, 1) || name.find(word) != std::string::npos;
}

bool are_side_by_side(const NumberPath& row, const NumberPath& col) {
  return row.is_parameter() ? col.is_parameter()
                            : row.parameter == col.parameter && !col.is_parameter();
}

bool are_in_order(const NumberPath& row, const NumberPath& col) {
  return std::tie(row.parameter, row.fields) < std::tie(col.parameter, col.fields);
}

// What speaks for a pair of numbers when there are too few calls to tell.
int likelihood(const NumberPath& row, const NumberPath& col) {
  return (row.is_parameter() ? 3 : 0) + (are_in_order(row, col) ? 1 : 0) +
         (is_named(row, "row") && is_named(col, "col") ? 9 : 0);
}

// For a first call that is not where the right one is.
bool rules_out(const SearchShape& shape, Position square, const Maze& maze) {
  // Any counter moves by one, so a single number must begin as Harry's index and no other's. A
  // border of the program's own is believed only if it puts the first call at Harry.
  return shape.width > 0 || (shape.margin > 0 && !way_between(maze.start, square));
}

// A faulty search may fit another pair of numbers better than its own, but never all the way.
int for_starting_on_harry(const SearchShape& shape, const Maze& maze) {
  const bool is_passed = shape.row.is_parameter() ||
                         (shape.margin == 0 && shape.row.name.find('.') != std::string::npos);
  const bool is_usual = is_passed && (shape.width > 0 || are_in_order(shape.row, shape.col));
  return is_usual && maze.start.row != maze.start.col ? 150 - 50 * shape.margin : 0;
}

// A faulty search may go anywhere, so nothing counts against it.
int for_the_step(std::optional<Position> from, Position to, const Maze& maze) {
  if (!from || !maze.contains(*from) || !way_between(from, to)) return 0;
  return maze.at(*from) == Square::Hedge ? 1 : 2;
}

std::string as_typed(const Datum& datum) {
  if (datum.is(Datum::Kind::Letter)) return std::string(1, static_cast<char>(datum.number));
  return datum.is(Datum::Kind::Number) ? std::to_string(datum.number) : datum.text;
}

}  // namespace

Survey::Survey(const Staging& staging)
    : Trial(staging), groups_(recursive_groups(*staging.build->program)) {
  constexpr std::uint64_t kSlice = 20'000;
  constexpr std::uint64_t kMostSteps = 3'000'000;
  while (advance(kSlice) && machine().steps() < kMostSteps && running_.size() < kEndless) {
  }
}

bool Survey::is_stuck() const {
  return running_.size() >= kEndless ||
         (stop() != nullptr && stop()->ending == interpreter::Ending::Crashed && !running_.empty());
}

void Survey::on_line(const interpreter::Site& site) {
  reached_.emplace(site.location.file, site.location.line);
}

void Survey::note_starter() {
  const auto& frames = machine().frames();
  const interpreter::Frame& caller = frames[frames.size() - 2];
  Sample starter{caller.function, static_cast<int>(samples_.size())};
  for (const NumberPath& path : recursive_.at(frames.back().function).paths)
    starter.numbers.push_back(path.follow(machine(), caller));
  starters_.emplace(frames.back().function, std::move(starter));
}

void Survey::on_call(const Function& function) {
  const int group = groups_[machine().frames().back().id];
  if (group == 0) return;
  Recursive& known = recursive_[&function];
  if (known.calls++ == 0) {
    known = {group, number_paths(machine()), 1};
    called_.push_back(&function);
    if (running_.empty()) note_starter();
  }
  if (running_.empty() && known.paths.size() > 1) enter(Phase::Searching);
  const int caller = running_.empty() ? -1 : running_.back();
  running_.push_back(known.calls > kMostSamples ? caller : static_cast<int>(samples_.size()));
  hears_steps = false;
  if (known.calls > kMostSamples) return;
  Sample& sample = samples_.emplace_back(Sample{&function, caller});
  for (const NumberPath& path : known.paths) {
    sample.numbers.push_back(path.follow(machine(), machine().frames().back()));
  }
}

void Survey::on_return(const Function& function, Value result) {
  const auto known = recursive_.find(&function);
  if (known == recursive_.end()) return;
  running_.pop_back();
  hears_steps = running_.empty();
  if (running_.empty() && known->second.paths.size() > 1) enter(Phase::Closing);
  if (result.tag == Tag::Bool) known->second.answer = SearchShape::Answer::Truth;
  if (text_in(result)) known->second.answer = SearchShape::Answer::Route;
}

void Survey::on_test(const interpreter::Test& test) {
  constexpr std::size_t kMostRivals = 12;
  constexpr std::uint64_t kLinesThatCheckAnAnswer = 3;
  if (!test.right.is_set() || prompts().empty()) return;
  const std::string left = as_typed(Datum(test.left));
  const std::string right = as_typed(Datum(test.right));
  const bool equality = test.relation == interpreter::Relation::Equal ||
                        test.relation == interpreter::Relation::NotEqual;
  const bool is_fresh = lines_run < answered_at_ + kLinesThatCheckAnAnswer;
  for (std::size_t prompt = 0; prompt < prompts().size(); ++prompt) {
    const std::string answer = lowercase(prompts()[prompt].answer);
    std::set<std::string>& rivals = rivals_[prompt];
    if (rivals.size() >= kMostRivals) continue;
    // Only the latest answer is taken to be in a test of order, since every loop makes those.
    if (!equality && (prompt + 1 < prompts().size() || !is_fresh)) continue;
    if (lowercase(left) == answer) rivals.insert(right);
    if (lowercase(right) == answer && equality) rivals.insert(left);
  }
}

std::set<std::string> Survey::rivals_of(std::size_t prompt) const {
  const auto found = rivals_.find(prompt);
  return found == rivals_.end() ? std::set<std::string>() : found->second;
}

std::optional<Position> Survey::square_of(const SearchShape& shape,
                                          const std::vector<NumberPath>& paths,
                                          const Sample& sample) {
  const auto number = [&](const NumberPath& path) -> std::optional<int> {
    const auto same =
        std::ranges::find_if(paths, [&](const auto& its) { return its.leads_like(path); });
    return same == paths.end() ? std::nullopt : sample.numbers[same - paths.begin()];
  };
  const auto row = number(shape.row);
  const auto col = number(shape.col);
  if (!row || !col) return std::nullopt;
  return shape.square_for(*row, *col);
}

// A function that nothing calls back may stand on Harry's square and make the first moves.
void Survey::add_starter(SearchShape& shape, const Maze& maze) const {
  const auto starter = starters_.find(shape.functions.front());
  if (starter == starters_.end() || starter->second.function->library) return;
  const std::vector<NumberPath>& paths = recursive_.at(starter->first).paths;
  const Sample& first_call = samples_[starter->second.caller];
  if (square_of(shape, paths, starter->second) == maze.start &&
      way_between(maze.start, square_of(shape, paths, first_call))) {
    shape.functions.push_back(starter->second.function);
  }
}

int Survey::weigh(const SearchShape& shape, const Maze& maze,
                  std::span<const Position> arrivals) const {
  constexpr int kForTheRightSearch = 400;
  constexpr std::size_t kLongAgreement = 20;
  std::vector<std::optional<Position>> squares(samples_.size());
  int evidence = 0;
  std::size_t agreed = 0;
  for (std::size_t at = 0; at < samples_.size(); ++at) {
    const Sample& sample = samples_[at];
    const auto from = sample.caller < 0 ? std::nullopt : squares[sample.caller];
    squares[at] = from;
    if (!shape.has(*sample.function)) continue;
    const auto known = square_of(shape, recursive_.at(sample.function).paths, sample);
    if (!known) return 0;
    const Position square = *known;
    squares[at] = square;
    // Of two functions that stand on one square, one is only a helper.
    if (square == from && samples_[sample.caller].function != sample.function &&
        shape.has(*samples_[sample.caller].function)) {
      return 0;
    }
    if (agreed < arrivals.size() && square == arrivals[agreed]) evidence += ++agreed == 1 ? 6 : 3;
    if (!from && agreed == 0 && rules_out(shape, square, maze)) return 0;
    if (at == 0 && agreed == 1) evidence += for_starting_on_harry(shape, maze);
    evidence += for_the_step(from, square, maze);
  }
  if (agreed >= std::min(arrivals.size(), kLongAgreement)) evidence += kForTheRightSearch;
  return evidence + likelihood(shape.row, shape.col) - 4 * shape.margin;
}

std::optional<SearchShape> Survey::best_shape(std::vector<const Function*> functions,
                                              const Maze& maze,
                                              std::span<const Position> arrivals) const {
  // A first call that crashes leaves nothing to go by but its parameters.
  const bool crashed_at_once = stop() != nullptr && !running_.empty() && samples_.size() == 1;
  const int least_evidence = crashed_at_once ? 4 : 10;
  const Recursive& first = recursive_.at(functions.front());
  std::optional<SearchShape> best;
  SearchShape shape{std::move(functions)};
  shape.answer = first.answer;
  const auto consider = [&] {
    shape.evidence = weigh(shape, maze, arrivals);
    if (shape.evidence >= (best ? best->evidence + 1 : least_evidence)) best = shape;
  };
  for (const NumberPath& row : first.paths) {
    for (const NumberPath& col : first.paths) {
      for (int margin = 0; margin < 2 && &row != &col && are_side_by_side(row, col); ++margin) {
        std::tie(shape.row, shape.col, shape.margin) = std::tie(row, col, margin);
        consider();
      }
    }
  }
  if (maze.start.row == 0 || maze.start.col == 0) return best;
  // A single index may count the ends of the lines too.
  for (const NumberPath& index : first.paths) {
    for (int width = maze.cols; width < maze.cols + 2 && index.is_parameter(); ++width) {
      std::tie(shape.row, shape.col, shape.margin, shape.width) =
          std::tuple(index, index, 0, width);
      consider();
    }
  }
  return best;
}

std::vector<SearchShape> Survey::searches(const Maze& maze,
                                          std::span<const Position> arrivals) const {
  std::map<int, std::vector<const Function*>> groups;
  for (const Function* function : called_)
    groups[recursive_.at(function).group].push_back(function);
  std::vector<SearchShape> found;
  // Other recursions have numbers that move by one too, as in Pascal's triangle.
  if (!has_got_the_maze()) return found;
  for (const auto& [group, functions] : groups) {
    // One function may be the search and the others its helpers, or they may take turns.
    std::optional<SearchShape> best;
    for (std::size_t at = 0; at < functions.size() + (functions.size() > 1 ? 1 : 0); ++at) {
      auto shape = best_shape(at < functions.size() ? std::vector{functions[at]} : functions, maze,
                              arrivals);
      // A helper is called only once the search has been.
      constexpr int kForComingFirst = 100;
      if (shape && functions.size() > 1 && shape->has(*functions.front()))
        shape->evidence += kForComingFirst;
      if (shape && (!best || shape->evidence >= best->evidence + (at < functions.size() ? 1 : 0)))
        best = std::move(shape);
    }
    if (!best) continue;
    add_starter(*best, maze);
    found.push_back(std::move(*best));
  }
  return found;
}

}  // namespace triwizard::program
