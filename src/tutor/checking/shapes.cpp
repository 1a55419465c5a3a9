#include "tutor/checking/shapes.hpp"

#include <algorithm>
#include <utility>

#include "tutor/checking/tokens.hpp"

namespace triwizard::checking {
namespace {

constexpr std::size_t kMostShapes = 2048;
constexpr std::size_t kSlots = 2 * kMostShapes;
constexpr std::size_t kDescribedBytes = 400;

bool is_direction(std::string_view word) {
  return made_of(word, "NSEWC") || direction_letter(word) != 0;
}

// What programs indent with. The last three are the bytes of the box-drawing bar.
bool is_indentation(const Token& token) {
  return token.kind == Token::Kind::Mark && made_of(token.text, "|.-=_*:\xE2\x94\x82");
}

// Hashes the shape, keeps the numbers, and returns 0 for a line with nothing on it.
std::uint64_t scan(std::string_view line, Sentence& sentence) {
  std::uint64_t hash = 0;
  const auto mix = [&](char c) {
    hash = (hash + 1 + static_cast<unsigned char>(c)) * 0x9E3779B97F4A7C15;
  };
  Tokens tokens(line);
  Token token = tokens.next();
  while (is_indentation(token)) token = tokens.next();
  char last_mark = 0;
  for (int numbers = 0; token; token = tokens.next()) {
    const char mark = token.kind == Token::Kind::Mark ? token.text[0] : '\0';
    if (token.is_number()) {
      const auto kept =
          static_cast<std::int16_t>(std::clamp<std::int64_t>(token.value, -32000, 32000));
      if (numbers < kNumbersKept) sentence.numbers[numbers++] = kept;
      mix('0');
    } else if (token.is_word() && is_direction(token.text)) {
      mix('1');
    } else if (mark == 0 || mark != last_mark || *(token.text.data() - 1) != mark) {
      for (const char c : token.text) mix(c);
    }
    last_mark = mark;
  }
  return hash;
}

// These words are the runtimes' and the shells', not the student's.
Crash crash_named_by(std::string_view word) {
  if (is_among(word, "stackoverflow* recursionerror ")) return Crash::Overflow;
  if (is_among(word, "arrayindexout* stringindexout* indexoutof* indexerror ")) return Crash::Index;
  const bool other = word.ends_with("Exception") ||
                     is_among(word,
                              "segmentation segfault sigsegv sigabrt traceback addresssanitizer "
                              "dumped panicked assertion ");
  return other ? Crash::Unknown : Crash::None;
}

Crash crash_in(std::string_view line) {
  const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
  if (has("stack overflow") || has("Stack overflow") || has("stack-overflow") ||
      has("call stack size") || has("0xC00000FD")) {
    return Crash::Overflow;
  }
  if (has("out_of_range") || has("buffer-overflow")) return Crash::Index;
  return has("terminate called") || has("0xC0000005") ? Crash::Unknown : Crash::None;
}

Shape describe_shape(std::string_view line, int number) {
  Shape shape{.first_line = number};
  line = line.substr(0, kDescribedBytes);
  shape.crash = crash_in(line);
  bool row_seen = false;
  bool column_seen = false;
  Tokens tokens(line);
  while (const Token token = tokens.next()) {
    if (token.is_number()) shape.numbers = std::min(shape.numbers + 1, kNumbersKept);
    if (!token.is_word()) continue;
    shape.has_words = true;
    shape.has_direction |= is_direction(token.text);
    shape.says_backtrack |= is_among(token.text, "backtrack* ");
    shape.says_to |= is_among(token.text, "to ");
    shape.unlike_arrival |= is_among(token.text, "backtrack* dead stuck again ");
    shape.says_x_y |= is_among(token.text, "y ");
    shape.crash = std::max(shape.crash, crash_named_by(token.text));
    if (is_among(token.text, "row r ") && !std::exchange(row_seen, true)) {
      shape.column_first = column_seen;
    }
    column_seen |= token.text == "c" || is_among(token.text, "col column ");
  }
  return shape;
}

}  // namespace

std::vector<int> Shapes::commonest(int least_numbers, std::size_t most) const {
  std::vector<int> found;
  for (int shape = 1; shape < static_cast<int>(all.size()); ++shape) {
    if (all[shape].numbers < least_numbers || all[shape].crash != Crash::None) continue;
    const auto rarer = [&](int other) { return all[other].count < all[shape].count; };
    found.insert(std::ranges::find_if(found, rarer), shape);
    if (found.size() > most) found.pop_back();
  }
  return found;
}

Shapes find_shapes(const UnderstoodLines& lines) {
  Shapes shapes{.all = {Shape{}}};
  std::vector<std::uint64_t> hashes{0};
  std::vector<std::uint16_t> slots(kSlots);
  for (int number = 1; number <= lines.count(); ++number) {
    if (lines.role(number) != LineRole::Ignored) continue;
    Sentence sentence{number};
    const std::string_view line = lines.line(number);
    const std::uint64_t hash = scan(line, sentence);
    if (hash == 0) continue;
    std::size_t slot = (hash >> 40U) % kSlots;
    while (slots[slot] != 0 && hashes[slots[slot]] != hash) slot = (slot + 1) % kSlots;
    if (slots[slot] == 0 && hashes.size() < kMostShapes) {
      slots[slot] = static_cast<std::uint16_t>(hashes.size());
      hashes.push_back(hash);
      shapes.all.push_back(describe_shape(line, number));
    }
    sentence.shape = slots[slot];
    ++shapes.all[sentence.shape].count;
    shapes.sentences.push_back(sentence);
  }
  return shapes;
}

}  // namespace triwizard::checking
