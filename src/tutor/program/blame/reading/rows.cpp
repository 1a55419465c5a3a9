// Faults in putting the maze's rows into the grid.
#include <map>
#include <utility>
#include <vector>

#include "program/blame/blame.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

using Kind = Datum::Kind;

Blame misread(Place place, std::string deed, std::initializer_list<std::string_view> why) {
  return {Task::Reading, place, std::move(deed), join(why), "maze-misread"};
}

bool is_write(const Happening& event) {
  return event.kind == Happening::Kind::Write;
}

bool writes_text(const Happening& event) {
  return is_write(event) && event.left.is(Kind::Text);
}

auto reads(std::string_view row) {
  return [row](const Happening& event) { return writes_text(event) && event.left.text == row; };
}

std::string text_of(const Grid::Row& row) {
  std::string text;
  for (const Datum& cell : row.cells) {
    if (cell.is(Kind::Text)) text += cell.text;
    if (cell.is(Kind::Letter) && cell.number != 0) text += static_cast<char>(cell.number);
  }
  return text;
}

// The maze's rows, as its file has them.
std::vector<std::string_view> file_rows(const Request& request) {
  std::vector<std::string_view> lines = split(request.maze_text, '\n');
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  const auto rows = static_cast<std::size_t>(request.maze.rows);
  if (lines.size() > rows) lines.erase(lines.begin(), lines.end() - request.maze.rows);
  lines.resize(rows);
  return lines;
}

// The read from which the text of this write came.
const Happening& read_behind(const Journal& journal, const Happening& write) {
  const Happening* found = &write;
  for (std::size_t index = before(journal, write).size(); index-- > 0;) {
    const Happening& event = journal[index];
    if (!writes_text(write) || !writes_text(event)) continue;
    if (event.left.text == write.left.text) {
      found = &event;
    } else if (event.left.text.size() > 1) {
      break;
    }
  }
  return *found;
}

bool fills(const Happening& event, const Grid& grid) {
  if (!is_write(event) || event.serial == 0) return false;
  if (event.serial == grid.serial) return event.left.is(Kind::Text);
  return std::ranges::count(grid.rows, event.serial, &Grid::Row::serial) > 0;
}

// The rows are read, one after another, and go nowhere.
std::optional<Blame> unkept_rows(const Evidence& evidence) {
  const Journal& journal = evidence.seen.before_search;
  const std::vector<std::string_view> rows = file_rows(evidence.request);
  const Happening* first = first_where(journal, reads(rows[0]));
  if (first == nullptr || rows.size() < 2) return std::nullopt;
  const Happening* second = first_where(after(journal, *first), reads(rows[1]));
  if (second == nullptr) return std::nullopt;
  const Happening* last = first;
  for (const Happening& event : std::span(first, second)) {
    if (event.function == first->function && event.place.location.line > last->place.location.line)
      last = &event;
  }
  return misread(last->place, "lets a row go without keeping it",
                 {"The row ", in_quotes(rows[0]),
                  " is read, and then the next, but they do not end up in a grid. Where is each "
                  "row stored?"});
}

// Nothing was put there, so the loop that fills the grid ended too soon or began too late.
std::optional<Blame> unfilled(const Evidence& evidence, bool whole_row, const std::string& facts) {
  const Journal& journal = evidence.seen.before_search;
  const Happening* first_fill = first_where(
      journal, [&](const Happening& event) { return fills(event, *evidence.seen.grid); });
  if (first_fill == nullptr) return unkept_rows(evidence);
  const auto ends_a_loop = [&](const Happening& event) {
    const std::string_view line = evidence.source(event.place);
    return event.kind == Happening::Kind::Test && !event.result &&
           event.function == first_fill->function &&
           (mentions(line, "for") || mentions(line, "while"));
  };
  const std::span later = after(journal, *first_fill);
  const Happening* loop =
      whole_row ? last_where(later, ends_a_loop) : first_where(later, ends_a_loop);
  return misread((loop != nullptr ? loop : first_fill)->place, "leaves a part of the maze unread",
                 {facts, "How many times does this loop run, and how many should it?"});
}

// One line reads the row, and another reads the next, which takes its place.
std::optional<Blame> read_over(const Evidence& evidence, std::string_view row,
                               std::string_view held) {
  const Journal& journal = evidence.seen.before_search;
  const Happening* lost = first_where(journal, reads(row));
  const Happening* next =
      lost == nullptr ? nullptr : first_where(after(journal, *lost), writes_text);
  if (next == nullptr || next->left.text != held || next->place.location == lost->place.location)
    return std::nullopt;
  return as_a_cause(
      misread(lost->place, "reads a row that is never kept",
              {"This line reads ", in_quotes(row), ", and then ", line_text(next->place), " reads ",
               in_quotes(held), ", which goes into its place. What becomes of the first?"}));
}

std::optional<Blame> wrong_row(const Evidence& evidence, std::size_t row, std::string_view right) {
  const Journal& journal = evidence.seen.before_search;
  const Grid& grid = *evidence.seen.grid;
  const Grid::Row found = row < grid.rows.size() ? grid.rows[row] : Grid::Row{};
  const std::string text = text_of(found);
  const auto column =
      static_cast<std::size_t>(std::ranges::mismatch(text, right).in1 - text.begin());
  const std::string facts = join({"Row ", std::to_string(row), " of ", grid.name,
                                  text.empty() ? " stays empty" : " is " + in_quotes(text),
                                  ", but the file has ", in_quotes(right), ". "});
  const Happening* stored = last_where(journal, [&](const Happening& event) {
    if (!is_write(event) || found.serial == 0) return false;
    if (event.serial == found.serial) return event.slot == column || writes_text(event);
    return event.serial == grid.serial && event.slot == row &&
           (writes_text(event) || !text.empty());
  });
  // What was read is itself short, so the grid only shows it.
  const Happening* cut_read = first_where(journal, [&](const Happening& event) {
    return writes_text(event) && !event.left.text.empty() &&
           right.starts_with(event.left.text + ' ');
  });
  const bool no_blanks = right.substr(column).starts_with(' ') && text.find(' ') == text.npos &&
                         stored != nullptr && stored->slot != 0;
  if (cut_read != nullptr || no_blanks) {
    return misread((cut_read != nullptr ? cut_read : stored)->place, "drops the blanks",
                   {facts,
                    "This way of reading stops at a blank, or skips it. Which way reads a "
                    "whole line?"});
  }
  if (auto blame = read_over(evidence, right, text)) return blame;
  const bool cut_short = column == text.size() && stored != nullptr && !writes_text(*stored) &&
                         stored->serial == grid.serial;
  if (stored != nullptr && !cut_short) {
    return misread(read_behind(journal, *stored).place, "puts the wrong thing into the grid",
                   {facts, "Is each line of the file read once, and put in its own place?"});
  }
  // A crash in the loader is reason enough for an empty row.
  const bool crashed_there =
      evidence.ending() == interpreter::Ending::Crashed && !evidence.seen.searched &&
      first_where(journal, [&](const Happening& event) {
        return event.function == journal.back().function && is_write(event) &&
               (event.serial == grid.serial || event.left.number == grid.serial ||
                fills(event, grid));
      }) != nullptr;
  return crashed_there ? std::nullopt : unfilled(evidence, text.empty(), facts);
}

// The test of a while loop that turns once more than the file has lines, as it begins that turn.
const Happening* surplus_turn(const Evidence& evidence) {
  const auto lines = std::ranges::count(evidence.request.maze_text, '\n');
  std::map<std::pair<const Function*, int>, std::vector<const Happening*>> loops;
  for (const Happening& test : evidence.seen.before_search) {
    if (test.kind != Happening::Kind::Test || !test.file_is_open ||
        !mentions(evidence.source(test.place), "while"))
      continue;
    // A test's result is told before any "!", so a loop ends where that changes.
    std::vector<const Happening*>& turns = loops[{test.function, test.place.location.line}];
    if (turns.empty() || turns.back()->result == test.result) {
      turns.push_back(&test);
    } else if (std::ssize(turns) == lines + 1) {
      return turns.back();
    } else {
      turns.clear();
    }
  }
  return nullptr;
}

constexpr std::string_view kWhenIsItTested =
    ". Is the test made before the read that fails, or after it?";

// A read that fails leaves the row before it in its variable.
std::optional<Blame> doubled_row(const Evidence& evidence, const Grid& grid) {
  const Maze& maze = evidence.request.maze;
  for (int col = 0; col < maze.cols; ++col) {
    if (!same_content(grid.held({maze.rows, col}), grid.held({maze.rows - 1, col})))
      return std::nullopt;
  }
  const Happening* turn = surplus_turn(evidence);
  if (turn == nullptr) return std::nullopt;
  Blame blame = misread(turn->place, "reads one row too many",
                        {"This loop turns once more after the file's last row, ",
                         in_quotes(file_rows(evidence.request).back()),
                         ", so the grid gets that row twice", kWhenIsItTested});
  blame.is_certain = true;
  return blame;
}

// An extra row does no harm until it is printed or entered.
std::optional<Blame> surplus_row(const Evidence& evidence, const Grid& grid) {
  const Maze& maze = evidence.request.maze;
  const Journal& journal = evidence.seen.before_search;
  const Fork* fork = evidence.fork();
  const bool entered =
      fork != nullptr && fork->their_square && fork->their_square->row == maze.rows;
  const bool crashed = evidence.seen.stop && is_out_of_range(*evidence.seen.stop);
  if (entered || evidence.misprints_the_maze()) {
    if (auto blame = doubled_row(evidence, grid)) return blame;
  }
  if (std::ssize(grid.rows) != maze.rows + 1 || grid.layout.margin > 0) return std::nullopt;
  const bool is_empty = text_of(grid.rows.back()).empty();
  if (!entered && !(is_empty ? crashed : evidence.misprints_the_maze())) return std::nullopt;
  const Happening* stored = last_where(journal, [&](const Happening& event) {
    return is_write(event) && event.serial == grid.serial && event.slot + 1 == grid.rows.size();
  });
  if (stored == nullptr) return std::nullopt;
  const Happening* test = last_where(before(journal, *stored), [](const Happening& event) {
    return event.kind == Happening::Kind::Test;
  });
  return as_a_cause(misread((test != nullptr ? test : stored)->place, "reads one row too many",
                            {"The grid gets ", counted(grid.rows.size(), "row"),
                             ", the last of them ", in_quotes(text_of(grid.rows.back())),
                             ", but the maze has ", grouped(maze.rows), kWhenIsItTested}));
}

// A grid may be kept column by column, so long as the whole program knows it.
std::optional<Blame> transposed(const Evidence& evidence, const Grid& grid) {
  const Fork* fork = evidence.fork();
  const bool starts_wrongly = fork != nullptr && !fork->from;
  const Happening* stored = first_where(evidence.seen.before_search, [&](const Happening& event) {
    return fills(event, grid) && event.slot == 0 && event.serial != grid.rows[0].serial &&
           event.file_is_open;
  });
  if (stored == nullptr || !(starts_wrongly || evidence.misprints_the_maze())) return std::nullopt;
  Blame blame =
      misread(stored->place, "exchanges rows and columns",
              {"Each row of the file goes into a column of ", grid.name,
               ", but the rest of the program takes it for a row. Which index comes first?"});
  blame.id = "row-col-swapped";
  return blame;
}

}  // namespace

std::optional<Blame> blame_short_read(const Evidence& evidence) {
  const std::vector<std::string_view> rows = file_rows(evidence.request);
  const auto row =
      std::ranges::find_if(rows, [](std::string_view its) { return its.find(' ') != its.npos; });
  if (row == rows.end()) return std::nullopt;
  const Happening* word = first_where(evidence.seen.before_search, [&](const Happening& event) {
    return writes_text(event) && event.left.text == row->substr(0, row->find(' ')) &&
           mentions(evidence.source(event.place), "next");
  });
  if (word == nullptr) return std::nullopt;
  return misread(word->place, "drops the blanks",
                 {"This line reads ", word->left.shown(), " where the file has ", in_quotes(*row),
                  ". This way of reading stops at a blank. Which way reads a whole line?"});
}

std::optional<Blame> blame_rows(const Evidence& evidence) {
  const auto& grid = evidence.seen.grid;
  if (!grid) return unkept_rows(evidence);
  if (grid->faults == 0)
    return grid->layout.transposed ? transposed(evidence, *grid) : surplus_row(evidence, *grid);
  const std::vector<std::string_view> rows = file_rows(evidence.request);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row >= grid->rows.size() || !text_of(grid->rows[row]).starts_with(rows[row]))
      return wrong_row(evidence, row, rows[row]);
  }
  return std::nullopt;
}

}  // namespace triwizard::program
