#include "tutor/checking/output.hpp"

#include <algorithm>

#include "tutor/checking/backtracks.hpp"
#include "tutor/checking/pictures.hpp"
#include "tutor/checking/results.hpp"

namespace triwizard::checking {
namespace {

constexpr std::size_t kMostClosingLines = 200;

void split_lines(UnderstoodLines& lines) {
  lines.starts.reserve(std::ranges::count(lines.text, '\n') + 1);
  for (std::size_t at = 0; at < lines.text.size();) {
    lines.starts.push_back(static_cast<std::uint32_t>(at));
    at = std::min(lines.text.find('\n', at), lines.text.size()) + 1;
  }
  lines.roles.assign(lines.starts.size(), LineRole::Ignored);
}

void find_crash(const Shapes& shapes, Output& output) {
  for (const Shape& shape : shapes.all) {
    if (shape.crash != Crash::None && output.crash == Crash::None)
      output.crash_line = shape.first_line;
    output.crash = std::max(output.crash, shape.crash);
  }
}

// With x and y, the column first is no mistake.
void honour_x_and_y(Shapes& shapes, Arrivals& arrivals) {
  for (std::size_t shape = 0; shape < shapes.all.size() && arrivals.flipped; ++shape) {
    if (arrivals.meanings[shape].kind == StepKind::None || !shapes.all[shape].says_x_y) continue;
    for (Shape& each : shapes.all) each.column_first = !each.column_first;
    arrivals.flipped = false;
  }
}

void collect_steps(const Shapes& shapes, Output& output) {
  for (const Sentence& sentence : shapes.sentences) {
    const Meaning meaning = output.meanings[sentence.shape];
    if (meaning.kind == StepKind::None) continue;
    output.steps.push_back(
        {shapes.square(sentence, meaning.pair), sentence.line, sentence.shape, meaning.kind});
    if (meaning.kind == StepKind::Arrival) continue;
    output.has_backtracks = true;
    output.names_callers |=
        meaning.kind == StepKind::BackTo || shapes.all[sentence.shape].numbers >= 4;
  }
}

// A line printed on every return, from the cup's down to the first call's, is a backtrack only
// where the call failed.
void drop_successful_returns(Output& output, const Expected& expected) {
  if (expected.solver == Solver::Shortest) return;
  const auto is_arrival = [](const PrintedStep& step) { return step.kind == StepKind::Arrival; };
  const auto last = std::find_if(output.steps.rbegin(), output.steps.rend(), is_arrival);
  if (last == output.steps.rend() || last == output.steps.rbegin()) return;
  if (expected.maze.at(last->at) != Square::Cup) return;
  const auto arrivals = std::ranges::count_if(output.steps, is_arrival);
  const auto returns = std::ssize(output.steps) - arrivals;
  const bool names_cup = last.base()->at == last->at;
  if (returns == arrivals && (names_cup || last.base()->kind == StepKind::Back)) {
    output.steps.erase(last.base(), output.steps.end());
  }
}

// The lines after the last arrival whose shapes are not part of the trace.
std::vector<int> closing_lines(const Shapes& shapes, const Output& output, int last_arrival) {
  std::vector<int> closing;
  for (auto sentence = shapes.sentences.rbegin(); sentence != shapes.sentences.rend(); ++sentence) {
    if (sentence->line <= last_arrival || closing.size() == kMostClosingLines) break;
    const Shape& shape = shapes.all[sentence->shape];
    const bool repeats = shape.count > (shape.has_words ? 1 : 4) && sentence->shape != 0;
    const bool after_crash =
        output.crash_line > last_arrival && sentence->line >= output.crash_line;
    if (!repeats && !after_crash && shape.crash == Crash::None &&
        output.meanings[sentence->shape].kind == StepKind::None) {
      closing.push_back(sentence->line);
    }
  }
  std::ranges::reverse(closing);
  return closing;
}

bool names_square(const Shapes& shapes, const Sentence& sentence, const Maze& maze, bool in_trace) {
  const int numbers = shapes.all[sentence.shape].numbers;
  if (numbers < 2) return false;
  const Position at = shapes.square(sentence, 0);
  return in_trace || (numbers == 2 && (at == maze.start || maze.at(at) == Square::Cup));
}

void give_roles(UnderstoodLines& lines, const Shapes& shapes, const Output& output,
                const Maze& maze) {
  const auto give = [&](int line, LineRole role) {
    if (line != 0) lines.roles[line - 1] = role;
  };
  const int first = output.steps.empty() ? 0 : output.steps.front().line;
  const int last = output.steps.empty() ? 0 : output.steps.back().line;
  for (const Sentence& sentence : shapes.sentences) {
    const Shape& shape = shapes.all[sentence.shape];
    const bool in_trace =
        first != 0 && sentence.line > first && (sentence.line < last || shape.count > 1);
    if (output.crash_line != 0 && sentence.line >= output.crash_line) {
      give(sentence.line, LineRole::Crash);
    } else if (names_square(shapes, sentence, maze, in_trace)) {
      give(sentence.line, LineRole::Remark);
    }
  }
  for (const PrintedStep& step : output.steps) {
    give(step.line, step.kind == StepKind::Arrival ? LineRole::Arrival : LineRole::Backtrack);
  }
  const Results& results = output.results;
  for (const int line :
       {results.route.line, results.answer.line, results.length.line, results.calls.line}) {
    give(line, LineRole::Result);
  }
}

}  // namespace

Output read_output(UnderstoodLines& lines, const Expected& expected) {
  split_lines(lines);
  mark_pictures(lines, expected.maze);
  Shapes shapes = find_shapes(lines);
  Output output;
  find_crash(shapes, output);

  Arrivals arrivals = find_arrivals(shapes, expected, output.crash != Crash::None);
  honour_x_and_y(shapes, arrivals);
  output.meanings = find_backtracks(shapes, arrivals, expected.maze);
  collect_steps(shapes, output);
  drop_successful_returns(output, expected);

  std::int64_t count = 0;
  int last_arrival = 0;
  for (const PrintedStep& step : output.steps) {
    if (step.kind != StepKind::Arrival) continue;
    ++count;
    last_arrival = step.line;
  }
  output.results =
      read_results(lines, closing_lines(shapes, output, last_arrival), expected, count);
  // A program that goes on to a whole run has caught its exception, as after a mistyped file name.
  if (output.crash == Crash::Unknown && output.results.first_line() > output.crash_line) {
    output.crash = Crash::None;
    output.crash_line = 0;
  }
  output.picture = read_last_picture(lines, output, expected.maze);
  give_roles(lines, shapes, output, expected.maze);
  output.shapes = std::move(shapes.all);
  return output;
}

}  // namespace triwizard::checking
