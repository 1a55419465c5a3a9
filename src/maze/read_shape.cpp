#include "maze/read_shape.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "maze/maze.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

constexpr std::size_t kNowhere = std::string::npos;
constexpr std::string_view kFixTheSize =
    "Check that the whole maze was copied, or correct the size line.";

// "Ink" is any cell but a blank.
std::size_t ink_start(const Row& row) {
  return row.cells.find_first_not_of(' ');
}

std::size_t ink_end(const Row& row) {
  return row.cells.find_last_not_of(' ') + 1;
}

bool is_blank(const Row& row) {
  return ink_start(row) == kNowhere;
}

// Where the ink lies in the rows that have any.
struct Outline {
  std::size_t rows = 0;
  std::size_t left = kNowhere;
  std::size_t right = 0;
  std::size_t usual_right = 0;
  std::size_t length = 0;  // What all of those rows measure with their blanks; 0 if they differ.
  bool straight_left = false;  // Most rows start at `left`, so blanks before it are indentation.
  bool straight_right = false;
  bool blank_floor = false;
  std::string border;  // The characters that stand at `left`.
};

Outline outline_of(const Grid& grid) {
  Outline outline;
  std::vector<std::size_t> ends;
  for (const Row& row : grid.rows) {
    if (is_blank(row)) continue;
    outline.length = ends.empty() || outline.length == row.cells.size() ? row.cells.size() : 0;
    ends.push_back(ink_end(row));
    outline.left = std::min(outline.left, ink_start(row));
    outline.right = std::max(outline.right, ends.back());
  }
  outline.rows = ends.size();
  outline.usual_right = commonest(ends);
  for (const Row& row : grid.rows) {
    if (is_blank(row)) continue;
    if (ink_start(row) == outline.left) outline.border += row.cells[outline.left];
    outline.blank_floor = outline.blank_floor || row.cells.find(' ', outline.left) < ink_end(row);
  }
  outline.straight_left = outline.border.size() * 2 > outline.rows;
  outline.straight_right =
      static_cast<std::size_t>(std::count(ends.begin(), ends.end(), outline.usual_right)) * 2 >
      outline.rows;
  return outline;
}

// The file as it is meant to be written, in which every blank is a square.
bool take_exactly(const SizeLine& size, Grid& grid) {
  std::size_t rows = 0;
  for (const Row& row : grid.rows) {
    if (row.cells.size() != size.cols && !is_blank(row)) return false;
    rows += row.cells.size() == size.cols ? 1 : 0;
  }
  if (rows != size.rows || rows * size.cols == 0) return false;
  std::erase_if(grid.rows, [&](const Row& row) { return row.cells.size() != size.cols; });
  return true;
}

// Under a size line, what follows the last row and an empty line is not the maze.
void stop_at_size(const SizeLine& size, Grid& grid, Source& source) {
  if (size.rows == 0 || grid.rows.size() <= size.rows) return;
  const Line& last = grid.rows[size.rows - 1].line;
  const Row& next = grid.rows[size.rows];
  if (last.number + 1 - grid.rows[0].line.number != static_cast<int>(size.rows) ||
      next.line.number == last.number + 1 || is_blank(next) || is_blank(grid.rows[0])) {
    return;
  }
  source.assume(
      join({"stopped after line ", std::to_string(last.number), ", as the size line says"}));
  grid.rows.resize(size.rows);
}

// The greatest step that reaches all of a row's ink from the column `from`.
std::size_t step_of(const Row& row, std::size_t from, std::size_t step) {
  for (std::size_t at = from; at < row.cells.size() && step != 1; ++at) {
    if (row.cells[at] != ' ') step = std::gcd(step, at - from);
  }
  return step;
}

// Cells with blanks between them, every other row shifted by half a cell.
bool is_staggered(const Grid& grid, const Outline& outline) {
  std::size_t previous = kNowhere;
  bool has_full_row = false;
  for (const Row& row : grid.rows) {
    if (is_blank(row)) continue;
    const std::size_t start = ink_start(row);
    if (step_of(row, start, 2) != 2 || (previous != kNowhere && (previous + start) % 2 == 0)) {
      return false;
    }
    previous = start;
    has_full_row =
        has_full_row || (ink_end(row) > start + 2 && row.cells.find("  ", start) >= ink_end(row));
  }
  return outline.rows > 2 && has_full_row;
}

// More than 1 when blanks only separate the cells, as in "1 0 1".
std::size_t stride_of(const Grid& grid, const Outline& outline) {
  std::size_t stride = 0;
  for (const Row& row : grid.rows) stride = step_of(row, outline.left, stride);
  if (stride < 2) return 1;
  // Sparse hedges can line up by chance. A row with every cell filled is the evidence.
  const std::size_t cells = (outline.right - outline.left - 1) / stride + 1;
  for (const Row& row : grid.rows) {
    const std::size_t ink = row.cells.size() - std::count(row.cells.begin(), row.cells.end(), ' ');
    if (ink == cells && ((cells > 2 && outline.rows > 1) || has_any(row.cells, ".0")))
      return stride;
  }
  return 1;
}

void keep_cells(Grid& grid, std::size_t first, std::size_t stride) {
  if (first == 0 && stride == 1) return;
  for (Row& row : grid.rows) {
    std::size_t kept = 0;
    for (std::size_t at = first; at < row.cells.size(); at += stride)
      row.cells[kept++] = row.cells[at];
    row.cells.resize(kept);
  }
  grid.first += first * grid.stride;
  grid.stride *= stride;
}

// Whether the row ends in a character of the border, so that nothing can be missing after it.
bool is_closed(const Row& row, const Outline& outline) {
  return !is_blank(row) && ink_end(row) > ink_start(row) + 1 &&
         outline.border.find(row.cells[ink_end(row) - 1]) != kNowhere;
}

bool is_walled(const Grid& grid, const Outline& outline) {
  const std::size_t closed = std::count_if(grid.rows.begin(), grid.rows.end(),
                                           [&](const Row& row) { return is_closed(row, outline); });
  return outline.straight_left && closed * 2 > outline.rows;
}

// Settles a grid that does not follow a size line to the letter.
class Shaper {
 public:
  Shaper(Source& source, const std::optional<SizeLine>& size, Grid& grid)
      : source_(source), size_(size), grid_(grid), outline_(outline_of(grid)) {}

  std::optional<Problem> shape() {
    if (outline_.rows == 0) {
      return Problem{"The maze's cells are all empty.", "Put hedges, an H and a C in them.",
                     grid_.rows[0].line.number};
    }
    if (grid_.wrapping.separator == 0 && is_staggered(grid_, outline_)) {
      return Problem{"Every other row is shifted by half a square, as in a hexagonal maze.",
                     "Only square grids can be solved: line the rows up.",
                     grid_.rows[1].line.number};
    }
    drop_separating_blanks();
    swap_size_if_needed();
    walled_ = is_walled(grid_, outline_);
    drop_indentation();
    choose_width();
    if (width_ > kMaxMazeSide) return past_the_limit("columns", grid_.rows[0].line.number);
    drop_blank_lines();
    if (auto problem = size_ ? check_size() : check_gaps()) return problem;
    return even_rows();
  }

 private:
  [[nodiscard]] std::size_t ink_width() const { return outline_.right - outline_.left; }

  void keep(std::size_t first, std::size_t stride) {
    keep_cells(grid_, first, stride);
    outline_ = outline_of(grid_);
  }

  void drop_separating_blanks() {
    if (grid_.wrapping.separator != 0 || (size_ && ink_width() <= size_->cols)) return;
    const std::size_t stride = stride_of(grid_, outline_);
    if (stride == 1) return;
    keep(outline_.left, stride);
    source_.assume("took the blanks between characters as spacing");
  }

  void swap_size_if_needed() {
    if (!size_ || size_->rows == size_->cols) return;
    if (outline_.rows != size_->cols || ink_width() != size_->rows) return;
    std::swap(size_->rows, size_->cols);
    source_.assume("read the size line as columns first, then rows");
  }

  void drop_indentation() {
    std::size_t indent = outline_.straight_left ? outline_.left : 0;
    if (size_ && ink_width() >= size_->cols) {
      indent = outline_.left;
    } else if (size_ && !walled_) {
      indent = std::min(outline_.left, size_->line.text.find_first_not_of(' '));
    }
    if (indent == 0) return;
    keep(indent, 1);
    source_.assume("counted columns from the end of the indentation");
  }

  void choose_width() {
    if (outline_.length > 0) {
      const bool padded = outline_.straight_right && outline_.usual_right == outline_.right;
      width_ = padded ? outline_.right : outline_.length;
    } else {
      const bool firm = outline_.straight_right && (walled_ || !outline_.blank_floor);
      width_ = firm ? outline_.usual_right : outline_.right;
    }
    // Editors trim the blanks of an open right side, so there the size line knows better.
    const bool open = outline_.blank_floor && !walled_;
    if (size_ && (open || outline_.right == size_->cols || outline_.usual_right == size_->cols)) {
      width_ = size_->cols;
    }
  }

  // A line of blanks is a row only if it is as wide as the maze, and the maze has no wall that it
  // would lie outside of or cut through.
  void drop_blank_lines() {
    const bool may_be_rows =
        !walled_ && (size_ ? outline_.rows < size_->rows : outline_.blank_floor);
    std::erase_if(grid_.rows, [&](const Row& row) {
      return is_blank(row) && (!may_be_rows || row.cells.size() < width_);
    });
  }

  // Rows that were all blanks until an editor trimmed them.
  void restore_empty_rows() {
    std::vector<Row> rows;
    for (Row& row : grid_.rows) {
      while (!rows.empty() && rows.back().line.number + 1 < row.line.number) {
        const Line above = rows.back().line;
        rows.push_back({{above.text.substr(above.text.size()), above.number + 1}, {}});
      }
      rows.push_back(std::move(row));
    }
    grid_.rows = std::move(rows);
  }

  std::optional<Problem> check_size() {
    const std::size_t span = grid_.rows.back().line.number - grid_.rows[0].line.number + 1;
    if (!walled_ && outline_.blank_floor && span == size_->rows) restore_empty_rows();
    const bool rows_differ = grid_.rows.size() != size_->rows;
    if (!rows_differ && width_ == size_->cols) return std::nullopt;
    return Problem{
        join({"The size line says ",
              rows_differ ? counted(size_->rows, "row") : counted(size_->cols, "column"),
              ", but the maze has ", grouped(rows_differ ? grid_.rows.size() : width_), "."}),
        std::string(kFixTheSize), size_->line.number};
  }

  // Empty lines after every row are spacing. One here and there could be a row, or part two mazes.
  std::optional<Problem> check_gaps() {
    const std::vector<Row>& rows = grid_.rows;
    if (rows.size() > kMaxMazeSide) return past_the_limit("rows", rows[kMaxMazeSide].line.number);
    std::size_t gaps = 0;
    int first_gap = 0;
    for (std::size_t at = rows.size() - 1; at > 0; --at) {
      if (rows[at].line.number == rows[at - 1].line.number + 1) continue;
      ++gaps;
      first_gap = rows[at - 1].line.number + 1;
    }
    if (gaps == 0) return std::nullopt;
    if (gaps + 1 < rows.size()) {
      return Problem{"An empty line interrupts the maze.",
                     "Remove it, fill it with a row of floor, or keep only one maze.", first_gap};
    }
    source_.assume("skipped the empty lines between the rows");
    return std::nullopt;
  }

  std::optional<Problem> even_rows() {
    bool filled = false;
    for (Row& row : grid_.rows) {
      const std::size_t end = ink_end(row);
      const bool is_short = row.cells.size() < width_;
      const bool may_fill = outline_.blank_floor && !(walled_ && is_closed(row, outline_));
      if (end > width_ || (is_short && !may_fill) ||
          (end < width_ && !outline_.blank_floor && !size_)) {
        return uneven(row, end);
      }
      filled = filled || is_short;
      row.cells.resize(width_, ' ');
    }
    if (filled) source_.assume("filled the ends of short rows with floor");
    return std::nullopt;
  }

  [[nodiscard]] Problem uneven(const Row& row, std::size_t squares) const {
    const bool lost_blanks = squares < width_ && outline_.blank_floor;
    return source_.problem_at(
        grid_.place(row, std::min(squares, width_)),
        join({"This row has ", counted(squares, "square"), ", but the maze is ", grouped(width_),
              " wide."}),
        lost_blanks ? "Blanks may have been lost in copying: put them back, or use the file itself."
                    : "Make all rows equally long.");
  }

  Source& source_;
  std::optional<SizeLine> size_;
  Grid& grid_;
  Outline outline_;
  bool walled_ = false;  // Has a border on both sides.
  std::size_t width_ = 0;
};

}  // namespace

std::optional<Problem> shape_grid(Source& source, const std::optional<SizeLine>& size, Grid& grid) {
  if (size) stop_at_size(*size, grid, source);
  if (size && take_exactly(*size, grid)) return std::nullopt;
  return Shaper(source, size, grid).shape();
}

}  // namespace triwizard
