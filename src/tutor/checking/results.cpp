#include "tutor/checking/results.hpp"

#include <algorithm>

#include "tutor/checking/tokens.hpp"

namespace triwizard::checking {
namespace {

constexpr std::size_t kMostTokens = 60;
constexpr std::size_t kMostNumbers = 5;

constexpr std::string_view kRouteWords = "path route solution direction* answer result way moves ";
constexpr std::string_view kGoalWords =
    "solv* solution path route way cup found find reach* exist* possible success* ";

// Steps are the route's or the search's. Tallies count something that may or may not be calls.
enum class Label : std::uint8_t { None, Calls, Length, Steps, Tally, Other };

Label label_of(std::string_view word) {
  if (is_among(word, "call* recurs* invo* times ")) return Label::Calls;
  if (is_among(word, "length long len ")) return Label::Length;
  if (is_among(word, "step* move moves ")) return Label::Steps;
  if (is_among(word, "visit* square* cell* position* spot* explor* ")) return Label::Tally;
  constexpr std::string_view kOthers =
      "ms s ns us sec* milli* micro* nano* time elapsed exit* code status process build depth "
      "deep* backtrack* dead* breadcrumb* crumb* row* col* size press enter pause task* txt ";
  return is_among(word, kOthers) ? Label::Other : Label::None;
}

struct Number : PrintedNumber {
  Label label = Label::None;
  int others =
      0;  // Numbers on its line that are not yet taken. One that is part of a name never is.
};

class ClosingLine {
 public:
  ClosingLine(std::string_view text, int number) : text_(text), number_(number) {
    Tokens tokens(text);
    for (Token token; tokens_.size() < kMostTokens && (token = tokens.next());) {
      tokens_.push_back(token);
    }
  }

  [[nodiscard]] bool says(std::string_view words) const {
    return std::ranges::any_of(tokens_,
                               [&](const Token& token) { return is_among(token.text, words); });
  }

  [[nodiscard]] bool shouts() const {
    return std::ranges::none_of(text_, [](char c) { return c >= 'a' && c <= 'z'; });
  }

  // As in "Solved maze:" and "Failed calls: 3", which are not about the outcome.
  [[nodiscard]] bool is_caption() const {
    const std::size_t end = text_.find_first_of(":.,;!");
    return end != std::string_view::npos && text_[end] == ':' &&
           made_of(text_.substr(end + 1), " 0123456789") && !closing_flag();
  }

  [[nodiscard]] std::size_t words() const {
    return std::ranges::count_if(tokens_, &Token::is_word);
  }

  [[nodiscard]] bool ends_with(const Place& place) const {
    return made_of(text_.substr(place.begin + place.size), " .!\"'");
  }

  // Every run of direction letters or words, whatever marks stand between them.
  [[nodiscard]] std::vector<PrintedRoute> routes(std::string_view right) const {
    std::vector<PrintedRoute> found;
    bool open = false;
    Tokens tokens(text_);
    while (const Token token = tokens.next()) {
      if (token.kind == Token::Kind::Mark && !made_of(token.text, ":.(=?")) continue;
      const std::string letters = token.is_word() ? letters_of(token.text, right) : "";
      if (!letters.empty() && !open) {
        if (found.size() == kMostTokens) break;
        found.push_back({{number_, offset(token)}});
      }
      open = !letters.empty();
      if (!open) continue;
      found.back().letters += letters;
      found.back().size = offset(token) + token.text.size() - found.back().begin;
    }
    return found;
  }

  [[nodiscard]] PrintedAnswer answer() const {
    const Place place{number_, 0, text_.size()};
    if (says("enter press again choose build process load* ") || text_.ends_with('?')) return {};
    if (says("unsolv* unreach* impossible false fail failed failure trapped "))
      return {place, false};
    if (const std::optional<bool> flag = closing_flag()) return {place, *flag};
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (!is_among(tokens_[at].text, "no not cannot t never unable without ")) continue;
      for (std::size_t next = at + 1; next < std::min(at + 5, tokens_.size()); ++next) {
        if (tokens_[next].kind == Token::Kind::Mark) break;
        if (is_among(tokens_[next].text, kGoalWords)) return {place, false};
      }
    }
    const bool yes = says("solved solvable true success* ") ||
                     (says("found reached exists ") && says("cup path route solution way "));
    return yes ? PrintedAnswer{place, true} : PrintedAnswer{};
  }

  [[nodiscard]] std::vector<Number> numbers(const Maze& maze) const {
    std::vector<Number> found;
    if (closing_flag() || std::ranges::count(text_, '#') > 1) return found;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (!tokens_[at].is_number()) continue;
      const std::size_t first = at;
      Number number{{{number_, offset(tokens_[at])}, tokens_[at].value}};
      const bool whole = !joined(at, '.') && !joined(at, ':');
      for (; joined(at, ',') && tokens_[at + 2].text.size() == 3 && number.value < 1'000'000'000;
           at += 2) {
        if (names_an_end(maze, tokens_[at].value, tokens_[at + 2].value)) break;
        number.value = number.value * 1000 + tokens_[at + 2].value;
      }
      number.size = offset(tokens_[at]) + tokens_[at].text.size() - number.begin;
      number.label = whole ? label_near(first, at) : Label::Other;
      if (touches_word(number)) number.others = 1;
      if (!whole) at += 2;
      found.push_back(number);
    }
    drop_squares(found, maze);
    if (found.size() > kMostNumbers) found.clear();
    for (Number& number : found) number.others += static_cast<int>(found.size()) - 1;
    return found;
  }

 private:
  [[nodiscard]] std::size_t offset(const Token& token) const {
    return token.text.data() - text_.data();
  }

  // As in "cs142" and "0m".
  [[nodiscard]] bool touches_word(const Place& place) const {
    const std::size_t end = place.begin + place.size;
    return (place.begin > 0 && is_letter(text_[place.begin - 1])) ||
           (end < text_.size() && is_letter(text_[end]));
  }

  // Small letters spell too many words, such as "new" and "seen", to be taken on sight.
  static std::string letters_of(std::string_view word, std::string_view right) {
    if (made_of(word, "NSEWCX") || (word.size() > 2 && made_of(word, "UDLR")))
      return std::string(word);
    if (const char letter = direction_letter(word)) return {letter};
    if (word.size() < 2 || !made_of(word, "nsewc")) return "";
    std::string letters(word);
    for (char& letter : letters) letter = static_cast<char>(letter - 'a' + 'A');
    return letters == right || letters.size() > 6 ? letters : "";
  }

  // "Solvable: no", or "Solved: 1" as C++ prints a bool.
  [[nodiscard]] std::optional<bool> closing_flag() const {
    std::size_t end = tokens_.size();
    while (end > 0 && tokens_[end - 1].kind == Token::Kind::Mark) --end;
    if (end == 0 || !is_among(tokens_[end - 1].text, "yes no none 0 1 ")) return std::nullopt;
    const bool yes = is_among(tokens_[end - 1].text, "yes 1 ");
    if (tokens_[end - 1].is_word())
      return end == 1 || says(kGoalWords) ? std::optional(yes) : std::nullopt;
    const bool only_number = std::ranges::count_if(tokens_, &Token::is_number) == 1;
    const bool flag = only_number && says("solved solvable found reachable result success ") &&
                      label_near(end - 1, end - 1) == Label::None;
    return flag ? std::optional(yes) : std::nullopt;
  }

  // Whether the number at `at` runs on into another across this mark, as in 1,024 and 0.5.
  [[nodiscard]] bool joined(std::size_t at, char mark) const {
    return at + 2 < tokens_.size() && tokens_[at + 2].is_number() &&
           tokens_[at + 1].text[0] == mark &&
           offset(tokens_[at + 2]) == offset(tokens_[at]) + tokens_[at].text.size() + 1;
  }

  // The nearest label in one direction, short of the next number or clause.
  [[nodiscard]] Label label_beside(std::size_t at, int step) const {
    for (at += step; at < tokens_.size() && !tokens_[at].is_number(); at += step) {
      if (made_of(tokens_[at].text, step > 0 ? ",;.()" : ",;")) break;
      if (step > 0 && is_among(tokens_[at].text, "and in after with ")) break;
      if (step < 0 && tokens_[at].text == "s") continue;  // As in "Harry's".
      if (const Label label = label_of(tokens_[at].text); label != Label::None) return label;
    }
    return Label::None;
  }

  // "Steps: 2 Calls: 4" has its labels in front, and "2 steps 4 calls" behind.
  [[nodiscard]] Label label_near(std::size_t first, std::size_t last) const {
    const Label before = label_beside(first, -1);
    const Label after = label_beside(last, 1);
    if (before == Label::None && after == Label::None && says("count counter "))
      return Label::Calls;
    if (before == Label::None || after == Label::None) return std::max(before, after);
    if (before == Label::Other && is_among(tokens_[last + 1].text, "times ")) return before;
    const bool introduced = made_of(tokens_[first - 1].text, ":=");
    return (introduced && after != Label::Other) || tokens_.back().is_number() ? before : after;
  }

  static bool names_an_end(const Maze& maze, std::int64_t row, std::int64_t col) {
    if (std::min(row, col) < 0 || std::max(row, col) >= kMaxMazeSide) return false;
    const Position at{static_cast<int>(row), static_cast<int>(col)};
    return at == maze.start || maze.at(at) == Square::Cup;
  }

  // "Found the cup at (2, 2) in 4 calls" has one result.
  void drop_squares(std::vector<Number>& numbers, const Maze& maze) const {
    for (std::size_t at = 0; at + 1 < numbers.size(); ++at) {
      Number& row = numbers[at];
      Number& col = numbers[at + 1];
      const std::size_t gap = col.begin - row.begin - row.size;
      const bool close = gap <= (row.label == Label::None && col.label == Label::None ? 12 : 2);
      const bool paired = gap <= 2 && text_[row.begin + row.size] != ' ' && row.label == col.label;
      if (close && (paired || names_an_end(maze, row.value, col.value) ||
                    names_an_end(maze, col.value, row.value))) {
        row.label = col.label = Label::Other;
      }
    }
  }

  std::string_view text_;
  int number_;
  std::vector<Token> tokens_;
};

// "WE", "N" and "left" are routes only where the line gives reason to think so.
bool is_credible(const PrintedRoute& route, const ClosingLine& line, const Expected& expected) {
  const std::string right = expected.outcome.route.value_or("X");
  const std::size_t size = route.letters.size();
  if (expected.solver == Solver::Boolean)
    return route.letters == right && (size > 1 || right == "X");
  if (size > 4 || (route.letters == right && size > 1)) return true;
  if (route.letters == "C" || (size == 1 && route.size > 1)) return route.letters == right;
  if (line.words() == 1 || (route.letters == "X" && line.ends_with(route))) return true;
  if (line.shouts()) return route.letters == right || (size > 2 && size >= right.size());
  return size > 1 || route.letters == right || line.says(kRouteWords);
}

// Takes numbers from those that are left, each at most once.
class Pool {
 public:
  void add(const Number& number) { left_.push_back(number); }

  [[nodiscard]] std::size_t count(Label label) const {
    return std::ranges::count(left_, label, &Number::label);
  }

  [[nodiscard]] bool has_alone(Label label, std::int64_t value) {
    const auto number = find(label, value);
    return number != left_.end() && number->others == 0;
  }

  void take_equal(PrintedNumber& slot, Label label, std::int64_t value) {
    take(slot, find(label, value));
  }

  // An unlabelled number is taken only if it stands alone. Line 0 is any line.
  void take_any(PrintedNumber& slot, Label label, int line = 0) {
    take(slot, std::ranges::find_if(left_, [&](const Number& number) {
           return number.label == label && (line == 0 || number.line == line) &&
                  (label != Label::None || number.others == 0);
         }));
  }

 private:
  std::vector<Number>::iterator find(Label label, std::int64_t value) {
    return std::ranges::find_if(left_, [&](const Number& number) {
      return number.label == label && number.value == value;
    });
  }

  void take(PrintedNumber& slot, std::vector<Number>::iterator number) {
    if (slot || number == left_.end()) return;
    slot = static_cast<const PrintedNumber&>(*number);
    left_.erase(number);
    for (Number& other : left_) other.others -= other.line == slot.line ? 1 : 0;
  }

  std::vector<Number> left_;
};

void take_steps_as_calls(Results& results, Pool& pool, const Expected& expected,
                         std::int64_t arrivals) {
  pool.take_equal(results.calls, Label::Steps, static_cast<std::int64_t>(expected.outcome.calls));
  for (const std::int64_t count : {arrivals, arrivals - 1, std::int64_t{0}, std::int64_t{1}}) {
    if (arrivals > 0 && (count == arrivals || !results.length))
      pool.take_equal(results.calls, Label::Steps, count);
  }
  if (expected.solver == Solver::Boolean && !results.length)
    pool.take_any(results.calls, Label::Steps);
}

// A label decides first, then a value that fits, and last the place.
void assign_numbers(Results& results, Pool& pool, const Expected& expected, std::int64_t arrivals) {
  const auto calls = static_cast<std::int64_t>(expected.outcome.calls);
  const auto steps =
      static_cast<std::int64_t>(expected.outcome.route ? expected.outcome.route->size() : 0);
  const auto letters =
      results.route ? static_cast<std::int64_t>(results.route.letters.size()) : steps;
  pool.take_equal(results.calls, Label::Calls, calls);
  pool.take_any(results.calls, Label::Calls);
  if (arrivals > 0 && !results.route) pool.take_equal(results.calls, Label::Steps, arrivals);
  for (const Label label : {Label::Length, Label::Steps}) {
    pool.take_equal(results.length, label, letters);
    pool.take_equal(results.length, label, steps);
  }
  // Some call each call a step, and may miscount them too.
  if (results.length) pool.take_equal(results.calls, Label::Length, calls);
  if (results.length || !pool.has_alone(Label::None, calls)) {
    take_steps_as_calls(results, pool, expected, arrivals);
  }
  pool.take_any(results.length, Label::Length);
  pool.take_any(results.length, Label::Steps);
  const bool repeats_count = results.calls.value == calls && results.length.value == calls;
  if (repeats_count && calls != steps && results.length.line != results.route.line)
    results.length = {};
  if (arrivals == 0 && !results.route) return;

  pool.take_equal(results.calls, Label::None, calls);
  if (expected.solver != Solver::Boolean) {
    if (results.route || results.calls || letters > 1 || pool.count(Label::None) > 1) {
      pool.take_equal(results.length, Label::None, letters);
    }
    if (results.route) pool.take_any(results.length, Label::None, results.route.line);
  }
  if (arrivals == 0) return;
  pool.take_equal(results.calls, Label::None, arrivals);
  pool.take_any(results.calls, Label::None);
  pool.take_equal(results.calls, Label::Tally, calls);
}

// From a line that only chats, nothing but the right route is taken.
void keep_best_route(Results& results, const ClosingLine& line, const Expected& expected,
                     const std::string& right, bool chats) {
  for (PrintedRoute& route : line.routes(right)) {
    const std::string& best = results.route.letters;
    const bool better =
        route.letters == right || (best != right && route.letters.size() >= best.size());
    if (better && (!chats || route.letters == right) && is_credible(route, line, expected))
      results.route = std::move(route);
  }
}

}  // namespace

int Results::first_line() const {
  int first = 0;
  for (const int line : {route.line, answer.line, length.line, calls.line}) {
    if (line != 0 && (first == 0 || line < first)) first = line;
  }
  return first;
}

Results read_results(const UnderstoodLines& lines, const std::vector<int>& closing,
                     const Expected& expected, std::int64_t arrivals) {
  const std::string right = expected.outcome.route.value_or("X");
  Results results;
  Pool pool;
  bool signed_off = false;  // After that, a bare number is a menu's and not a count.
  for (const int number : closing) {
    const ClosingLine line(lines.line(number), number);
    const bool chats = line.says("again another quit thank* key legend ");
    signed_off |= chats && (arrivals > 0 || results.first_line() != 0);
    keep_best_route(results, line, expected, right, chats);
    // "Finished successfully" does not take back a rightful no.
    const bool solvable = expected.outcome.route.has_value();
    const bool settled = line.is_caption() || (results.answer && !results.answer.solvable);
    const PrintedAnswer answer = line.answer();
    if (answer && (answer.solvable == solvable || !settled)) results.answer = answer;
    const bool of_route =
        (results.route.line == number || line.says("path route solution length long ")) &&
        !line.says("after total ");
    for (Number& found : line.numbers(expected.maze)) {
      if (of_route && found.label == Label::Steps) found.label = Label::Length;
      if (!signed_off || found.label != Label::None) pool.add(found);
    }
  }
  // The route says it better.
  if (results.route) results.answer = {};
  assign_numbers(results, pool, expected, arrivals);
  return results;
}

}  // namespace triwizard::checking
