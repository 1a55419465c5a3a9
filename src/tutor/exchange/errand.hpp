// What the app asks of the examiner, and the reports that come back. Each report begins with the
// errand's serial and its own kind.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maze/maze.hpp"
#include "trace/frame.hpp"
#include "tutor/exchange/judgement.hpp"
#include "tutor/exchange/parcel.hpp"

namespace triwizard::program {

struct File {
  std::string name;  // A path; empty for pasted text.
  std::string bytes;

  bool operator==(const File&) const = default;
};

struct TitledMaze {
  std::string title;
  Maze maze;
};

// What the student may say in place of what would be found.
struct Corrections {
  std::optional<std::vector<std::string>> answers;  // To the prompts, a line each.
  std::string search;                               // A function's name.
  std::string grid;                                 // A variable's name.
};

struct Errand {
  std::uint32_t serial = 0;
  std::vector<File> files;
  Maze maze;
  SolveOptions options;
  bool solver_is_chosen = false;
  Corrections corrections;
  bool records_helpers = false;  // Otherwise what only draws or prints is stepped over.
  std::vector<TitledMaze> other_mazes;
};

enum class Report : std::uint8_t {
  Findings,  // Always the first.
  Events,    // A part of the run: a series of RunEvent.
  Trial,     // A MazeTrial.
  Done,      // Always the last.
};

struct Findings {
  Judgement judgement;
  std::string json;           // As the console prints it.
  std::vector<File> sources;  // In UTF-8. The run's listing is these, one after another.
  std::vector<File> data;     // What else the program may open.
  std::vector<TitledMaze> mazes;
  std::vector<std::string> answers;
  std::vector<std::string> searches;
  bool is_driven = false;
  Style style = Style::Cs142;  // Of the maze's file as the program was given it.
};

struct MazeTrial {
  TitledMaze maze;
  Status status = Status::Right;
  bool is_smallest = false;  // The smallest that was found to show the same fault.
};

// Something on the program's canvas. Its numbers are as interpreter::Figure says.
struct Figure {
  enum class Kind : std::uint8_t { Line, Rectangle, Oval, Polygon, Text, CentredText, Image };

  Kind kind = Kind::Line;
  bool filled = false;
  int thickness = 1;
  std::vector<int> numbers;
  std::string text;
};

// Each is followed by the values named.
enum class RunEvent : std::uint8_t {
  Reach,   // line
  Test,    // line, code, left, relation, right, result
  Call,    // Call, line
  Leave,   // Returned
  Assign,  // name, value or none
  Write,   // square, character
  Print,   // text, square or none
  Canvas,  // width, height, background
  Figure,  // Figure, which takes the next number
  Draw,    // a figure's number, colour
  Redraw,  // a figure's number; its colour is as before
  Clear,
  Fault,   // The latest step is the first wrong one, unless a later one says so too.
  Finish,  // kind, title, summary, Returned
};

template <typename Parcel>
void carry(Parcel& parcel, Position& it) {
  parcel(it.row, it.col);
}
template <typename Parcel>
void carry(Parcel& parcel, Maze& it) {
  parcel(it.rows, it.cols, it.squares, it.start, it.style);
}
template <typename Parcel>
void carry(Parcel& parcel, Argument& it) {
  parcel(it.name, it.value);
}
template <typename Parcel>
void carry(Parcel& parcel, Call& it) {
  parcel(it.name, it.arguments, it.square);
}
template <typename Parcel>
void carry(Parcel& parcel, Returned& it) {
  parcel(it.text, it.verdict);
}
template <typename Parcel>
void carry(Parcel& parcel, File& it) {
  parcel(it.name, it.bytes);
}
template <typename Parcel>
void carry(Parcel& parcel, TitledMaze& it) {
  parcel(it.title, it.maze);
}
template <typename Parcel>
void carry(Parcel& parcel, Errand& it) {
  parcel(it.serial, it.files, it.maze, it.options.solver, it.options.order, it.options.keep_marks,
         it.solver_is_chosen, it.corrections.answers, it.corrections.search, it.corrections.grid,
         it.records_helpers, it.other_mazes);
}
template <typename Parcel>
void carry(Parcel& parcel, SourceLine& it) {
  parcel(it.file, it.line, it.lines_run);
}
template <typename Parcel>
void carry(Parcel& parcel, Judgement& it) {
  parcel(it.status, it.bad_input, it.met_limit, it.uses_a_maze, it.solver, it.place, it.crash,
         it.headline, it.why, it.ids, it.tasks, it.from, it.their_square, it.right_square,
         it.repeating, it.calls, it.search, it.grid);
}
template <typename Parcel>
void carry(Parcel& parcel, Findings& it) {
  parcel(it.judgement, it.json, it.sources, it.data, it.mazes, it.answers, it.searches,
         it.is_driven, it.style);
}
template <typename Parcel>
void carry(Parcel& parcel, MazeTrial& it) {
  parcel(it.maze, it.status, it.is_smallest);
}
template <typename Parcel>
void carry(Parcel& parcel, Figure& it) {
  parcel(it.kind, it.filled, it.thickness, it.numbers, it.text);
}

}  // namespace triwizard::program
