// Any bytes give a sound maze that survives writing and reading, or a problem with a real place.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "maze/read.hpp"
#include "maze/write.hpp"
#include "text/decode.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace triwizard {
namespace {

void require(bool holds, const char* what) {
  if (holds) return;
  static_cast<void>(std::fprintf(stderr, "Expected %s.\n", what));
  std::abort();
}

void check_maze(Maze maze) {
  require(maze.rows <= kMaxMazeSide && maze.cols <= kMaxMazeSide, "a size within the limits");
  require(std::ssize(maze.squares) == maze.rows * maze.cols, "a full grid");
  require(maze.at(maze.start) == Square::Floor && !maze.cups().empty(), "a start and a cup");
  for (const Style style : {Style::Cs142, Style::Comp142}) {
    maze.style = style;
    require(read_maze(write_maze(maze, style)).maze == maze, "the written maze to read back");
  }
}

void check_problem(const Problem& problem, std::string_view bytes) {
  require(problem.cause.ends_with('.') && problem.remedy.ends_with('.'), "a cause and a remedy");
  if (problem.line == 0) return;
  const std::string text = decode_text(bytes).text;
  const std::vector<std::string_view> lines = split(text, '\n');
  require(problem.line <= std::ssize(lines), "a line of the text");
  require(static_cast<std::size_t>(problem.column) <= count_characters(lines[problem.line - 1]) + 1,
          "a column of that line");
}

// The user's word on every symbol and both ends always makes a maze of a draft.
void finish_draft(Draft draft, std::string_view bytes) {
  require(std::ssize(draft.symbol_at) == draft.rows * draft.cols, "a full draft");
  require(*std::max_element(draft.symbol_at.begin(), draft.symbol_at.end()) < draft.symbols.size(),
          "a symbol for each square");
  if (draft.symbol_at.size() < 2) return;
  draft.symbols[draft.symbol_at.front()].role = Role::Floor;
  draft.symbols[draft.symbol_at.back()].role = Role::Floor;
  const std::optional<Maze> maze =
      read_maze(bytes, {Position{}, Position{draft.rows - 1, draft.cols - 1}, "", draft.symbols})
          .maze;
  require(maze && maze->rows == draft.rows && maze->cols == draft.cols, "a finished draft to read");
  if (maze) check_maze(*maze);
}

void check(std::string_view bytes) {
  const Reading reading = read_maze(bytes);
  require(reading.note.find('\n') == std::string::npos, "a note of one line");
  reading.maze ? check_maze(*reading.maze) : check_problem(reading.problem, bytes);
  if (reading.draft) finish_draft(*reading.draft, bytes);
}

}  // namespace
}  // namespace triwizard

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  triwizard::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
