#include "tutor/checking/difference.hpp"

#include <algorithm>

#include "solver/compass.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "tutor/checking/tokens.hpp"

namespace triwizard::checking {
namespace {

constexpr std::size_t kShownBytes = 200;

// The line with the numbers at `pair` replaced by this square's.
std::string with_square(std::string_view line, int pair, Position at) {
  std::string text;
  const char* copied = line.data();
  Tokens tokens(line);
  int index = 0;
  while (const Token token = tokens.next()) {
    if (!token.is_number() || index++ < pair) continue;
    text.append(copied, token.text.data())
        .append(std::to_string(index == pair + 1 ? at.row : at.col));
    copied = token.text.data() + token.text.size();
    if (index == pair + 2) break;
  }
  return text.append(copied, line.data() + line.size());
}

// One of their own lines, changed to report the right move. A line that also names a direction or
// a depth would then say something false, so plain words are used in its place.
std::string right_line(const Case& the, const Parting& parting, Position subject, Position target) {
  const bool arrival = parting.move->is_call();
  const std::vector<PrintedStep>& steps = the.output.steps;
  const PrintedStep* model = nullptr;
  for (std::size_t at = 0; at < steps.size() && (model == nullptr || at <= parting.step); ++at) {
    const Shape& shape = the.output.shapes[steps[at].shape];
    const bool plain = !shape.has_direction && (shape.numbers <= 2 || at == parting.step);
    const bool usual = model == nullptr || shape.count >= the.output.shapes[model->shape].count;
    if (plain && usual && (steps[at].kind == StepKind::Arrival) == arrival) model = &steps[at];
  }
  if (model == nullptr) return join({arrival ? "Arrive at " : "Backtrack from ", to_text(subject)});
  std::string line = shortened(the.lines.line(model->line));
  if (model->kind == StepKind::Back) return line;
  const Position named = model->kind == StepKind::BackTo ? target : subject;
  return with_square(line, the.output.meanings[model->shape].pair,
                     the.output.shapes[model->shape].column_first ? transposed(named) : named);
}

std::string obstacle(const Case& the, const Parting& parting, Position at) {
  if (!the.maze.contains(at)) return " is outside the maze";
  if (the.maze.at(at) == Square::Hedge) return " is hedge";
  if (std::ranges::count(parting.stack, at) > 0) return " holds a breadcrumb";
  return " has been tried";
}

std::string why_right(const Case& the, const Parting& parting) {
  if (!parting.move) {
    return the.right.outcome.route && the.options.solver != Solver::Shortest
               ? "The call on the cup succeeds, and so does each caller in turn, at once: nothing "
                 "more is tried and nothing backtracks."
               : "The first call has tried every direction and returned, so the search is over.";
  }
  if (parting.stack.empty()) {
    return join({"The first call is on the start, ", to_text(the.maze.start),
                 ": row first, then column, both counted from 0."});
  }
  const Position from = parting.stack.back();
  if (parting.move->kind() == MoveKind::Pruned) {
    return join({"No route through ", to_text(from),
                 " can beat the best so far, so the call backtracks at once."});
  }
  const Order ways = Compass(the.maze, the.options).ways(from);
  std::string why = join({"From ", to_text(from), " the order is ", to_text(ways), ": "});
  for (const Direction way : ways) {
    if (parting.move->is_call() && way == parting.move->way()) {
      return why + join({way == ways[0] ? "" : "and ", name_of(way), " is open, so ",
                         to_text(neighbour(from, way)), " is called next."});
    }
    why += join({name_of(way), obstacle(the, parting, neighbour(from, way)), ", "});
  }
  return why + "so the call backtracks.";
}

// Where their trace stops short, the fault lies with whatever comes in its place.
int line_after_steps(const Case& the) {
  int line = the.output.steps.back().line + 1;
  const auto is_fault = [&](LineRole role) {
    return role == LineRole::Result || role == LineRole::Crash || role == LineRole::LastPicture;
  };
  while (line <= the.lines.count() && !is_fault(the.lines.role(line))) ++line;
  return line;
}

Difference at_line(const Case& the, int line) {
  return {.line = line,
          .their_line = line <= the.lines.count() ? shortened(the.lines.line(line)) : "",
          .moves = the.right.moves};
}

}  // namespace

std::string shortened(std::string_view text) {
  if (text.size() <= kShownBytes) return std::string(text);
  text.remove_prefix(std::min(text.find_first_not_of(" \t|"), text.size()));
  std::size_t size = 0;
  while (size < std::min(text.size(), kShownBytes))
    size += first_character(text.substr(size)).size();
  return join({text.substr(0, size), size < text.size() ? "…" : ""});
}

Difference move_difference(const Case& the, const Parting& parting) {
  const std::vector<PrintedStep>& steps = the.output.steps;
  const PrintedStep* step = parting.step < steps.size() ? &steps[parting.step] : nullptr;
  Difference difference = at_line(the, step != nullptr ? step->line : line_after_steps(the));
  difference.moves = parting.moves;
  difference.why = why_right(the, parting);

  const std::vector<Position>& stack = parting.stack;
  const auto caller = stack.size() > 1 ? std::optional(stack[stack.size() - 2]) : std::nullopt;
  if (!stack.empty()) difference.from = stack.back();
  if (step != nullptr) {
    const bool retreats = step->kind == StepKind::Back ||
                          (step->kind == StepKind::BackFrom && step->at == difference.from);
    difference.their_square = retreats ? caller : step->at;
  }
  if (!parting.move) return difference;
  if (parting.move->is_call()) {
    const Position at =
        stack.empty() ? the.maze.start : neighbour(stack.back(), parting.move->way());
    difference.right_square = at;
    difference.right_line = right_line(the, parting, at, at);
  } else {
    difference.right_square = caller;
    difference.right_line = right_line(the, parting, stack.back(), caller.value_or(stack.back()));
  }
  return difference;
}

Difference value_difference(const Case& the, const Place& place, std::string_view right,
                            std::string why) {
  Difference difference = at_line(the, place.line);
  const std::string_view line = the.lines.line(place.line);
  difference.right_line =
      shortened(join({line.substr(0, place.begin), right, line.substr(place.begin + place.size)}));
  difference.why = std::move(why);
  return difference;
}

Difference picture_difference(const Case& the) {
  const Picture& picture = *the.output.picture;
  const Maze& maze = the.maze;
  std::vector<Drawn> right(maze.squares.size());
  for (const int mark : the.right.ending.marks) right[mark] = Drawn::Marked;
  const auto differs = [&](int index) {
    return picture.squares[index] != Drawn::Start && picture.squares[index] != right[index];
  };
  int index = 0;
  while (!differs(index)) ++index;
  const Position at = maze.position(index);

  Difference difference = at_line(the, picture.lines[at.row]);
  std::string row(picture.offset + (maze.cols - 1) * picture.stride + 1, ' ');
  for (int col = 0; col < maze.cols; ++col) {
    const int square = maze.index({at.row, col});
    char drawn = right[square] == Drawn::Marked ? picture.mark : picture.floor;
    if (maze.squares[square] != Square::Floor)
      drawn = maze.squares[square] == Square::Cup ? 'C' : '#';
    if (picture.squares[square] == Drawn::Start) drawn = 'H';
    row[picture.offset + col * picture.stride] = is_ascii(drawn) ? drawn : ' ';
  }
  difference.right_line = shortened(row);
  const char* why =
      " is not on the route, so it holds no breadcrumb: a call that fails picks its own up.";
  if (right[index] == Drawn::Marked) why = " is on the route, so its breadcrumb stays.";
  if (maze.at(at) == Square::Cup) why = " is the cup, and the call on the cup drops no breadcrumb.";
  if (maze.at(at) == Square::Hedge) why = " is hedge, which the search never changes.";
  difference.why = join({"Square ", to_text(at), why});
  return difference;
}

}  // namespace triwizard::checking
