// A student's solution, whose mistakes and wording are chosen on its command line:
//
//   student MAZE SOLVER ORDER WORDING [HABIT...]
//
// It uses nothing from src/, recurses on the machine's stack and crashes for real.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace student {

struct Spot {
  int row = 0;
  int col = 0;
};

struct Program {
  std::vector<std::string> grid;
  bool java_edition = true;
  Spot start;
  Spot cup;
  std::string solver;
  std::string order;
  std::string wording;
  std::set<std::string> habits;

  [[nodiscard]] bool has(const char* habit) const { return habits.contains(habit); }
  [[nodiscard]] char floor() const { return java_edition ? ' ' : '.'; }
  [[nodiscard]] char crumb() const { return java_edition ? '.' : 'o'; }
};

struct Answer {
  bool solved = false;
  std::string path;  // "X" without a route.
  int calls = 0;
};

Answer search(Program& program);

// One call, as the program's print statements see it.
struct Visit {
  Spot at;
  Spot caller;
  char way = 0;  // 0 for the first call.
  int depth = 0;
  int number = 0;
};

void say_opening(const Program& program);
void say_arrival(const Program& program, const Visit& visit);
void say_look(const Program& program, char way, Spot there, bool open);
void say_backtrack(const Program& program, const Visit& visit);
void say_success(const Program& program, const Visit& visit);
void say_closing(const Program& program, const Answer& answer);

}  // namespace student
