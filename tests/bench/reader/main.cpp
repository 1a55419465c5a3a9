// Times the reader on each kind of text at two sizes, one ten times the other. It fails if the time
// for a byte doubles, since reading is meant to be linear.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>

#include "maze/generate.hpp"
#include "maze/read.hpp"
#include "maze/write.hpp"

namespace triwizard {
namespace {

struct Kind {
  const char* name;
  Style style;
  const char* hedge;
  const char* between;
  const char* line_end;
  bool reads;
};

std::string text_of(const Kind& kind, int side) {
  const Maze maze = generate_maze({MazeKind::Perfect, side, side, 1});
  std::string text =
      kind.style == Style::Cs142 ? std::to_string(side) + " " + std::to_string(side) + "\n" : "";
  for (const char square : write_picture(maze, kind.style)) {
    if (square == '\n') {
      text += kind.line_end;
    } else {
      text.append(square == '#' ? std::string(kind.hedge) : std::string(1, square))
          .append(kind.between);
    }
  }
  return text;
}

double best_milliseconds(const std::string& text, bool reads) {
  double best = 1e9;
  for (int round = 0; round < 15; ++round) {
    const std::clock_t started = std::clock();
    if (read_maze(text).maze.has_value() != reads) std::abort();
    best = std::min(best, 1000 * static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC);
  }
  return best;
}

bool is_linear(const Kind& kind) {
  const std::string small = text_of(kind, 317);
  const std::string large = text_of(kind, 1001);
  const double small_time = best_milliseconds(small, kind.reads);
  const double large_time = best_milliseconds(large, kind.reads);
  const double growth = large_time / small_time;
  std::printf("%-10s %9.2f ms %9.2f ms %6.1f\n", kind.name, small_time, large_time, growth);
  return growth < 20;
}

}  // namespace
}  // namespace triwizard

int main() {
  using namespace triwizard;
  std::printf("%-10s %12s %12s %6s\n", "text", "317x317", "1001x1001", "ratio");
  bool linear = true;
  for (const Kind& kind : {Kind{"cs142", Style::Cs142, "#", "", "\n", true},
                           {"comp142", Style::Comp142, "#", "", "\r\n", true},
                           {"blocks", Style::Cs142, "█", "", "\n", true},
                           {"CSV", Style::Comp142, "#", ",", "\r\n", true},
                           {"prose", Style::Comp142, "a wall\n", "", "\n", false}}) {
    linear = is_linear(kind) && linear;
  }
  return linear ? EXIT_SUCCESS : EXIT_FAILURE;
}
