#include "tutor/checking/pictures.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "text/utf8.hpp"
#include "tutor/checking/tokens.hpp"

namespace triwizard::checking {
namespace {

constexpr std::size_t kWidestStride = 5;  // "['#', '#']"
constexpr std::size_t kSpareLines = 2;    // Rules and frames that look like rows.
constexpr int kSampleRows = 24;

bool looks_like_row(std::string_view line, const Maze& maze) {
  bool drawn = false;
  bool hedge = false;
  bool arrows = false;
  for (const char c : line) {
    if (is_digit(c)) return false;
    if (is_letter(c) && !made_of({&c, 1}, "HCoOxXPv")) {
      if (!made_of({&c, 1}, "NSEW")) return false;
      arrows = true;
    }
    hedge |= c == '#';
    drawn |= c == '.' || c == 'o' || c == 'H' || c == 'C' || c == '*' || !is_ascii(c);
  }
  if (hedge) return true;
  const auto cols = static_cast<std::size_t>(maze.cols);
  if (drawn) return !arrows && count_characters(line) >= cols;
  return line.size() == cols && maze.style == Style::Cs142 && made_of(line, " ");
}

// One byte for each character, so that columns can be counted.
std::string narrowed(std::string_view line) {
  std::string row;
  while (!line.empty()) {
    const std::string_view character = first_character(line);
    row += character.size() == 1 ? character[0] : static_cast<char>(character.back() | '\x80');
    line.remove_prefix(character.size());
  }
  return row;
}

// Rows of text laid over the maze in one way.
struct Overlay {
  std::span<const std::string> rows;
  std::size_t offset = 0;
  std::size_t stride = 1;
  char hedge = '#';

  [[nodiscard]] char at(Position square) const {
    const std::size_t column = offset + square.col * stride;
    return column < rows[square.row].size() ? rows[square.row][column] : ' ';
  }
};

// The character that most of these squares show, among the first rows.
char commonest_on(Square kind, const Overlay& overlay, const Maze& maze) {
  std::array<int, 256> counts{};
  for (Position at; at.row < std::min(maze.rows, kSampleRows); ++at.row) {
    for (at.col = 0; at.col < maze.cols; ++at.col) {
      if (maze.at(at) == kind) ++counts[static_cast<unsigned char>(overlay.at(at))];
    }
  }
  return static_cast<char>(std::ranges::max_element(counts) - counts.begin());
}

// How many in a thousand of the first rows' squares agree with the maze; 0 if the widths do not.
int agreement(const Overlay& overlay, const Maze& maze) {
  if (overlay.hedge == ' ') return 0;
  const std::size_t width = overlay.offset + (maze.cols - 1) * overlay.stride + 1;
  const int rows = std::min(maze.rows, kSampleRows);
  int agreed = 0;
  for (Position at; at.row < rows; ++at.row) {
    const std::size_t drawn = overlay.rows[at.row].find_last_not_of(' ') + 1;
    const bool ends_in_floor = maze.at({at.row, maze.cols - 1}) == Square::Floor;
    if (drawn > width + overlay.offset || (drawn < width && !ends_in_floor)) return 0;
    for (at.col = 0; at.col < maze.cols; ++at.col) {
      agreed += (overlay.at(at) == overlay.hedge) == (maze.at(at) == Square::Hedge) ? 1 : 0;
    }
  }
  return agreed * 1000 / (rows * maze.cols);
}

// A picture and the text that its overlay points into.
struct Located {
  std::vector<std::string> text;
  std::vector<int> lines;
  Overlay overlay;
};

// `numbers` are the picture's lines, and perhaps a few to spare.
std::optional<Located> locate(const UnderstoodLines& lines, const std::vector<int>& numbers,
                              const Maze& maze) {
  const auto rows = static_cast<std::size_t>(maze.rows);
  Located found;
  std::size_t indent = std::string::npos;
  for (const int number : numbers) {
    found.text.push_back(narrowed(lines.line(number)));
    indent = std::min(indent, found.text.back().find_first_not_of(" \t"));
  }
  int best = 800;
  for (std::size_t top = 0; top + rows <= numbers.size() && indent != std::string::npos; ++top) {
    // The plainest layout comes last, and wins a tie.
    for (const std::size_t offset : {indent + 2, indent + 1, indent, std::size_t{0}}) {
      for (std::size_t stride = kWidestStride; stride > 0; --stride) {
        Overlay overlay{std::span(found.text).subspan(top, rows), offset, stride};
        if (const char hedge = commonest_on(Square::Hedge, overlay, maze)) overlay.hedge = hedge;
        const int agreed = agreement(overlay, maze);
        if (agreed < best) continue;
        best = agreed;
        found.overlay = overlay;
        found.lines.assign(&numbers[top], &numbers[top] + rows);
      }
    }
  }
  if (found.lines.empty()) return std::nullopt;
  return found;
}

// The picture lines nearest one end of the output, with nothing but empty lines between them.
std::vector<int> outermost_rows(const UnderstoodLines& lines, const Maze& maze, bool last) {
  const auto rows = static_cast<std::size_t>(maze.rows);
  std::vector<int> numbers;
  for (int count = 1; count <= lines.count() && numbers.size() < rows + kSpareLines; ++count) {
    const int number = last ? lines.count() + 1 - count : count;
    if (lines.role(number) == LineRole::Picture) {
      numbers.push_back(number);
    } else if (!numbers.empty() && !lines.line(number).empty()) {
      if (numbers.size() >= rows || numbers.size() > kSpareLines) break;
      numbers.clear();
    }
  }
  if (last) std::ranges::reverse(numbers);
  return numbers;
}

// A period is floor in one edition and a breadcrumb in the other.
char floor_character(const Overlay& last, const std::optional<Located>& first, const Maze& maze) {
  if (first) {
    const char floor = commonest_on(Square::Floor, first->overlay, maze);
    if (floor != 0 && floor != 'H') return floor;
  }
  bool other_mark = false;
  for (int index = 0; index < maze.rows * maze.cols; ++index) {
    const Position at = maze.position(index);
    if (maze.at(at) != Square::Floor) continue;
    if (last.at(at) == ' ' && at != maze.start) return ' ';
    other_mark |= !made_of(std::string{last.at(at)}, ".H ");
  }
  return other_mark || maze.style == Style::Comp142 ? '.' : ' ';
}

Drawn drawn_on(Position at, const Overlay& overlay, char floor, const Maze& maze) {
  const char c = overlay.at(at);
  if ((c == overlay.hedge) != (maze.at(at) == Square::Hedge)) return Drawn::Wrong;
  if (maze.at(at) == Square::Hedge) return Drawn::Bare;
  if (maze.at(at) == Square::Cup) return made_of({&c, 1}, " .o") ? Drawn::Wrong : Drawn::Bare;
  if (c == floor || c == ' ') return Drawn::Bare;
  return at == maze.start && c != '.' && c != 'o' ? Drawn::Start : Drawn::Marked;
}

Picture picture_of(const Located& last, char floor, const Maze& maze) {
  Picture picture{.lines = last.lines,
                  .floor = floor,
                  .mark = floor == '.' ? 'o' : '.',
                  .offset = last.overlay.offset,
                  .stride = last.overlay.stride};
  picture.squares.reserve(maze.squares.size());
  for (Position at; at.row < maze.rows; ++at.row) {
    for (at.col = 0; at.col < maze.cols; ++at.col) {
      const Drawn drawn = drawn_on(at, last.overlay, floor, maze);
      picture.squares.push_back(drawn);
      picture.damaged |= drawn == Drawn::Wrong;
      if (drawn != Drawn::Marked || at == maze.start) continue;
      ++picture.marks;
      if (is_ascii(last.overlay.at(at))) picture.mark = last.overlay.at(at);
    }
  }
  return picture;
}

}  // namespace

void mark_pictures(UnderstoodLines& lines, const Maze& maze) {
  for (int number = 1; number <= lines.count(); ++number) {
    if (looks_like_row(lines.line(number), maze)) lines.roles[number - 1] = LineRole::Picture;
  }
}

std::optional<Picture> read_last_picture(const UnderstoodLines& lines, const Output& output,
                                         const Maze& maze) {
  const std::optional<Located> last = locate(lines, outermost_rows(lines, maze, true), maze);
  if (!last) return std::nullopt;
  const int top = last->lines.front();
  const bool traced = !output.steps.empty();
  if (traced && top < output.steps.back().line) return std::nullopt;

  std::optional<Located> first = locate(lines, outermost_rows(lines, maze, false), maze);
  if (first && first->lines.back() >= (traced ? output.steps.front().line : top)) first.reset();
  Picture picture = picture_of(*last, floor_character(last->overlay, first, maze), maze);

  // "Found the cup" may be printed during the search; a route or a count comes after it.
  for (const int line : {output.results.route.line, output.results.calls.line}) {
    if (line != 0 && line < top) return picture;
  }
  const auto from = lines.roles.begin() + (traced ? output.steps.front().line : 0);
  const auto earlier_rows = std::count(from, lines.roles.begin() + (top - 1), LineRole::Picture);
  // The maze as it was read is not a result.
  if (!traced && earlier_rows == 0 && picture.marks == 0) return std::nullopt;
  // From a boxed-in start, a picture for every step is only one picture.
  const bool boxed_in = std::ranges::all_of(kCompassOrder, [&](Direction way) {
    return maze.at(neighbour(maze.start, way)) == Square::Hedge;
  });
  picture.in_passing =
      boxed_in || output.steps.size() == 1 || earlier_rows >= (traced ? 1 : 2) * maze.rows;
  return picture;
}

}  // namespace triwizard::checking
