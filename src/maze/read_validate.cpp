#include "maze/read_validate.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

// The grid with each cell replaced through a table.
template <typename Value>
std::vector<Value> translated(const Grid& grid, const std::array<Value, 256>& table) {
  std::vector<Value> values(grid.rows.size() * grid.rows[0].cells.size());
  Value* next = values.data();
  for (const Row& row : grid.rows) {
    next = std::transform(row.cells.begin(), row.cells.end(), next,
                          [&](unsigned char cell) { return table[cell]; });
  }
  return values;
}

class Validator {
 public:
  Validator(Source& source, const Grid& grid, const std::vector<Tile>& marks,
            const ReadOptions& options)
      : source_(source), grid_(grid), marks_(marks), options_(options) {
    std::array<Square, 256> squares{};
    for (const Tile& mark : marks) {
      if (mark.symbol.role == Role::Hedge) squares[mark.cell] = Square::Hedge;
      if (mark.symbol.role == Role::Cup && !options.cup) squares[mark.cell] = Square::Cup;
    }
    maze_ = {static_cast<int>(grid.rows.size()), static_cast<int>(grid.rows[0].cells.size()),
             translated(grid, squares)};
  }

  Reading reading() {
    if (auto problem = check_drawing()) return {.problem = std::move(*problem)};
    std::optional<Problem> problem = check_legend();
    if (!problem) problem = place_cup();
    if (!problem) problem = place_start();
    if (problem) return {.problem = std::move(*problem), .draft = draft()};
    return {.maze = std::move(maze_)};
  }

 private:
  // The first square that holds the mark, from the index `from` on.
  [[nodiscard]] std::optional<Position> find(const Tile& mark, int from = 0) const {
    for (Position at = maze_.position(from); at.row < maze_.rows; at = {at.row + 1, 0}) {
      const std::size_t col = grid_.rows[at.row].cells.find(static_cast<char>(mark.cell), at.col);
      if (col != std::string::npos) return Position{at.row, static_cast<int>(col)};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Position> find(Role role, int from = 0) const {
    std::optional<Position> first;
    for (const Tile& mark : marks_) {
      const std::optional<Position> at = mark.symbol.role == role ? find(mark, from) : std::nullopt;
      if (at && (!first || maze_.index(*at) < maze_.index(*first))) first = at;
    }
    return first;
  }

  [[nodiscard]] Problem problem_at(Position at, std::string_view cause,
                                   std::string_view remedy) const {
    return source_.problem_at(grid_.place(grid_.rows[at.row], at.col), cause, remedy);
  }

  [[nodiscard]] Problem problem_at(const Tile& mark, std::string_view cause,
                                   std::string_view remedy) const {
    return problem_at(find(mark).value_or(Position{}), cause, remedy);
  }

  // The mark for this character, if the grid is partly drawn with it and the user has not spoken.
  [[nodiscard]] const Tile* stroke(char character) const {
    const auto mark = std::find_if(marks_.begin(), marks_.end(), [&](const Tile& each) {
      return each.cell == character && each.count > 2 && each.basis != Basis::User;
    });
    return mark == marks_.end() ? nullptr : &*mark;
  }

  // No legend can make squares of these.
  [[nodiscard]] std::optional<Problem> check_drawing() const {
    constexpr std::string_view kRedraw =
        "Redraw it as a square grid in which each character is either hedge or floor.";
    if (const Tile* slash = stroke('/'); slash != nullptr && stroke('\\') != nullptr) {
      return problem_at(*slash, "The walls are slanted, as in a hexagonal maze.", kRedraw);
    }
    if (const Tile* low = stroke('_'); low != nullptr && stroke('|') != nullptr) {
      return problem_at(*low, "An underscore is both a square and the wall below it.", kRedraw);
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Problem> check_legend() const {
    for (const Tile& mark : marks_) {
      if (mark.basis != Basis::Unknown) continue;
      return problem_at(mark,
                        join({"It is not clear what ", name_of(mark.symbol),
                              mark.cell == ' ' ? " stand for" : " stands for", " in this maze."}),
                        mark.count > 2 ? "Say which characters are hedge, floor, start and cup."
                                       : "Replace it with a hedge or floor, or say what it is.");
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Problem> check_given(Position at, std::string_view end) const {
    if (maze_.at(at) == Square::Floor) return std::nullopt;
    const std::string subject = join({"The ", end, " ", to_text(at)});
    if (!maze_.contains(at)) {
      return Problem{join({subject, " is outside the maze."}),
                     join({"Choose a square from (0, 0) to ",
                           to_text(Position{maze_.rows - 1, maze_.cols - 1}), "."})};
    }
    return problem_at(
        at, join({subject, maze_.at(at) == Square::Cup ? " is on the cup." : " is on a hedge."}),
        "Choose a floor square; rows and columns count from 0.");
  }

  std::optional<Problem> place_cup() {
    if (options_.cup) {
      if (auto problem = check_given(*options_.cup, "cup")) return problem;
      maze_.set(*options_.cup, Square::Cup);
      return std::nullopt;
    }
    std::size_t cups = 0;
    for (const Tile& mark : marks_) cups += mark.symbol.role == Role::Cup ? mark.count : 0;
    if (cups > 1) {
      source_.assume(join({"there are ", cups == 2 ? "two" : grouped(cups),
                           " cups, and the first one reached ends the search"}));
    }
    if (cups > 0) return std::nullopt;
    if (options_.start || find(Role::Start)) {
      return Problem{"The maze has no cup.", "Put a C on a floor square, or say where the cup is."};
    }
    return Problem{"The maze has no start and no cup.",
                   "Put an H and a C on floor squares, or say where they are."};
  }

  std::optional<Problem> place_start() {
    if (options_.start) {
      maze_.start = *options_.start;
      return check_given(maze_.start, "start");
    }
    const std::optional<Position> start = find(Role::Start);
    if (!start) {
      return Problem{"The maze has no start.",
                     "Put an H on a floor square, or say where the start is."};
    }
    if (const std::optional<Position> second = find(Role::Start, maze_.index(*start) + 1)) {
      const Problem first = problem_at(*start, "", "");
      return problem_at(
          *second,
          join({"This is a second start; the first is at line ", std::to_string(first.line),
                ", column ", std::to_string(first.column), "."}),
          "Keep one of them, or say where the start is.");
    }
    maze_.start = *start;
    return check_given(maze_.start, "start");
  }

  [[nodiscard]] std::optional<Position> known(const std::optional<Position>& given,
                                              Role role) const {
    return given && maze_.at(*given) != Square::Hedge ? given : find(role);
  }

  [[nodiscard]] Draft draft() const {
    Draft draft{maze_.rows, maze_.cols};
    std::array<std::uint8_t, 256> indices{};
    for (const Tile& mark : marks_) {
      indices[mark.cell] = static_cast<std::uint8_t>(draft.symbols.size());
      draft.symbols.push_back(mark.symbol);
    }
    draft.symbol_at = translated(grid_, indices);
    draft.start = known(options_.start, Role::Start);
    draft.cup = known(options_.cup, Role::Cup);
    return draft;
  }

  Source& source_;
  const Grid& grid_;
  const std::vector<Tile>& marks_;
  const ReadOptions& options_;
  Maze maze_;
};

}  // namespace

Reading validate(Source& source, const Grid& grid, const std::vector<Tile>& marks,
                 const ReadOptions& options) {
  return Validator(source, grid, marks, options).reading();
}

}  // namespace triwizard
