#include "tutor/checking/exact.hpp"

#include <algorithm>

#include "maze/write.hpp"
#include "solver/search.hpp"
#include "text/decode.hpp"
#include "trace/transcript.hpp"
#include "tutor/checking/difference.hpp"

namespace triwizard::checking {
namespace {

// A terminal shows each answer and its line end; a program that reads from a pipe shows neither.
std::size_t prompts_size(std::string_view bytes) {
  const bool echoed = !bytes.starts_with("Enter a filename: Enter");
  std::size_t at = 0;
  for (const std::string_view prompt :
       {"Enter a filename: ", "Enter a pause time: ",
        "Do you want to run (1) the boolean solver or (2) the directional solver? "}) {
    if (!bytes.substr(at).starts_with(prompt)) return 0;
    at = echoed ? bytes.find('\n', at) + 1 : at + prompt.size();
  }
  return at;
}

std::string_view line_around(std::string_view text, std::size_t at) {
  const std::size_t begin = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
  return text.substr(begin, text.find('\n', at) - begin);
}

// `right` is whole lines, of which `agreed` bytes were the same as those before `at`.
Difference difference_at(std::string_view bytes, std::size_t at, std::string_view right,
                         std::size_t agreed) {
  Difference difference{.line = 1 + static_cast<int>(std::ranges::count(bytes.substr(0, at), '\n')),
                        .their_line = shortened(decode_text(line_around(bytes, at)).text),
                        .right_line = shortened(line_around(right, agreed))};
  if (difference.their_line.ends_with('\n')) difference.their_line.pop_back();
  if (right.empty()) {
    difference.why = "Nothing follows the last picture, not even an empty line.";
  } else if (difference.their_line == difference.right_line) {
    difference.why =
        "The lines differ in what cannot be seen: each must be plain ASCII and end in a single "
        "line feed.";
  } else {
    difference.why = "Every character must be as in the transcript, blanks included.";
  }
  return difference;
}

}  // namespace

std::optional<Difference> exact_difference(const Maze& maze, const SolveOptions& options,
                                           std::string_view bytes) {
  std::size_t at = prompts_size(bytes);
  std::uint64_t moves = 0;
  std::optional<Difference> difference;
  const auto expect = [&](std::string_view right) {
    const std::size_t agreed = std::ranges::mismatch(right, bytes.substr(at)).in1 - right.begin();
    at += agreed;
    if (agreed < right.size()) difference = difference_at(bytes, at, right, agreed);
  };

  expect(write_picture(maze, maze.style));
  Search search(maze, options);
  Position patronus = before_start(maze.start);
  std::string line;
  while (!difference && !search.finished()) {
    for (const Move move : search.advance()) {
      line.clear();
      append_move_lines(line, maze.style, {&move, 1}, patronus);
      ++moves;
      expect(line);
      if (difference) break;
    }
  }
  if (!difference && search.outcome().complete) {
    expect(transcript_closing(maze, options.solver, search.outcome()));
    if (!difference && at < bytes.size()) difference = difference_at(bytes, at, "", 0);
  }
  if (difference) difference->moves = moves;
  return difference;
}

}  // namespace triwizard::checking
