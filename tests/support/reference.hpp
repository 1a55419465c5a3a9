// The search as a student would write it: plain recursion on a grid of characters. It shares only
// the option and maze types with the product, so the two can be held against each other.
//
//   const reference::Run run = reference::solve(maze, options);
//   run.route, run.calls, run.events, run.transcript
//
// It recurses on the machine's stack, so keep its mazes to a few thousand squares deep.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "maze/maze.hpp"
#include "solver/options.hpp"

namespace triwizard::reference {

// A call's arrival or, with a value, its return. The boolean solver's values are strings too.
struct Event {
  Position at;
  std::optional<std::string> value;  // "C", "X", "NE".

  bool operator==(const Event&) const = default;
};

// A run that meets the budget has no route, and its transcript ends with the last move.
struct Run {
  std::optional<std::string> route;
  std::uint64_t calls = 0;
  std::uint32_t max_depth = 0;
  bool complete = true;
  std::vector<Event> events;
  std::string transcript;
};

inline Position towards(Position at, char way) {
  return {at.row + (way == 'S') - (way == 'N'), at.col + (way == 'E') - (way == 'W')};
}

// "E" before "C" is "E"; "N" before "E" is "NE".
inline std::string prefixed(char way, const std::string& rest) {
  return rest == "C" ? std::string(1, way) : way + rest;
}

// What the solvers know before they set out.
class Bearings {
 public:
  Bearings(const Maze& maze, const SolveOptions& options)
      : homing_(options.solver == Solver::Homing) {
    for (const Direction way : options.order) order_ += letter_of(way);
    for (Position at; at.row < maze.rows; ++at.row) {
      for (at.col = 0; at.col < maze.cols; ++at.col) {
        if (maze.at(at) == Square::Cup) cups_.push_back(at);
      }
    }
    aim_ = *std::min_element(cups_.begin(), cups_.end(), [&](Position a, Position b) {
      return squared_distance(a, maze.start) < squared_distance(b, maze.start);
    });
  }

  // The letters in the order in which a call on this square tries them.
  [[nodiscard]] std::string ways(Position at) const {
    std::string ways = order_;
    if (!homing_) return ways;
    std::stable_sort(ways.begin(), ways.end(), [&](char a, char b) {
      return squared_distance(towards(at, a), aim_) < squared_distance(towards(at, b), aim_);
    });
    return ways;
  }

  // Shortest's bound: the steps to the smallest rectangle that holds every cup.
  [[nodiscard]] int least_steps_left(Position at) const {
    return gap(at, &Position::row) + gap(at, &Position::col);
  }

 private:
  static int squared_distance(Position a, Position b) {
    return (a.row - b.row) * (a.row - b.row) + (a.col - b.col) * (a.col - b.col);
  }

  [[nodiscard]] int gap(Position at, int Position::*axis) const {
    int least = std::numeric_limits<int>::max();
    int most = std::numeric_limits<int>::min();
    for (const Position cup : cups_) {
      least = std::min(least, cup.*axis - at.*axis);
      most = std::max(most, cup.*axis - at.*axis);
    }
    return std::max(least, 0) - std::min(most, 0);
  }

  bool homing_;
  std::string order_;
  std::vector<Position> cups_;
  Position aim_;
};

class Searcher {
 public:
  Searcher(const Maze& maze, const SolveOptions& options)
      : maze_(maze),
        options_(options),
        bearings_(maze, options),
        java_(maze.style == Style::Cs142),
        floor_(java_ ? ' ' : '.'),
        crumb_(java_ ? '.' : 'o'),
        fewest_steps_(maze.squares.size(), kNever) {
    for (const Square square : maze.squares) {
      grid_ += square == Square::Hedge ? '#' : square == Square::Cup ? 'C' : floor_;
    }
    cell(maze.start) = 'H';
  }

  Run run() {
    print_grid();
    try {
      const std::string value = call(maze_.start, 0);
      if (value != "X") run_.route = value;
      print_closing();
    } catch (const BudgetMet&) {
      run_.complete = false;
    }
    return run_;
  }

 private:
  struct BudgetMet {};
  static constexpr int kNever = std::numeric_limits<int>::max();

  std::string call(Position at, int steps) {
    if (options_.max_calls != 0 && run_.calls == options_.max_calls) throw BudgetMet{};
    ++run_.calls;
    run_.max_depth = std::max<std::uint32_t>(run_.max_depth, steps + 1);
    run_.events.push_back({at, std::nullopt});
    print(java_ ? "Patronus has arrived at " : "Harry is at ", at);
    std::string value =
        options_.solver == Solver::Shortest ? shortest(at, steps) : first_found(at, steps);
    run_.events.push_back({at, value});
    return value;
  }

  std::string first_found(Position at, int steps) {
    if (cell(at) == 'C') return "C";
    cell(at) = crumb_;
    for (const char way : bearings_.ways(at)) {
      if (!is_free(towards(at, way))) continue;
      const std::string rest = call(towards(at, way), steps + 1);
      if (rest != "X") return prefixed(way, rest);
    }
    if (!options_.keep_marks) cell(at) = floor_;
    return backtrack(at, "X");
  }

  std::string shortest(Position at, int steps) {
    if (steps + bearings_.least_steps_left(at) >= best_) return backtrack(at, "X");
    if (cell(at) == 'C') {
      best_ = steps;
      return "C";
    }
    cell(at) = crumb_;
    if (options_.keep_marks) fewest_steps_[maze_.index(at)] = steps;
    std::string mine = "X";
    for (const char way : bearings_.ways(at)) {
      const Position there = towards(at, way);
      if (!is_free(there) || fewest_steps_[maze_.index(there)] <= steps + 1) continue;
      const std::string rest = call(there, steps + 1);
      if (rest != "X") mine = prefixed(way, rest);
    }
    cell(at) = floor_;
    return backtrack(at, mine);
  }

  char& cell(Position at) { return grid_[maze_.index(at)]; }
  bool is_free(Position at) { return maze_.contains(at) && cell(at) != '#' && cell(at) != crumb_; }

  std::string backtrack(Position at, const std::string& value) {
    if (java_) print("Patronus is backtracking from ", at);
    return value;
  }

  void print(const char* words, Position at) {
    run_.transcript += words + std::to_string(at.row) + " " + std::to_string(at.col) + "\n";
  }

  void print_grid() {
    for (int row = 0; row < maze_.rows; ++row) {
      run_.transcript += grid_.substr(maze_.index({row, 0}), maze_.cols) + "\n";
    }
  }

  void print_closing() {
    const std::string route = run_.route.value_or("");
    if (options_.solver == Solver::Boolean) {
      run_.transcript += run_.route ? "The maze can be solved.\n" : "The maze cannot be solved.\n";
    } else if (run_.route || java_) {
      run_.transcript +=
          "The solution is " + route + " and has " + std::to_string(route.size()) + " steps.\n";
    } else {
      run_.transcript += "The solution is X: the cup cannot be reached.\n";
    }
    run_.transcript += "There were " + std::to_string(run_.calls) + " total calls.\n";
    if (options_.keep_marks || options_.solver == Solver::Shortest) leave_crumbs_only_on(route);
    if (!java_) cell(maze_.start) = 'H';
    print_grid();
  }

  // The last picture shows the route, whichever way it was found.
  void leave_crumbs_only_on(const std::string& route) {
    std::replace(grid_.begin(), grid_.end(), crumb_, floor_);
    Position at = maze_.start;
    for (const char way : route) {
      cell(at) = crumb_;
      at = towards(at, way);
    }
  }

  const Maze& maze_;
  SolveOptions options_;
  Bearings bearings_;
  bool java_;
  char floor_;
  char crumb_;
  std::string grid_;
  std::vector<int> fewest_steps_;
  int best_ = kNever;
  Run run_;
};

inline Run solve(const Maze& maze, const SolveOptions& options = {}) {
  return Searcher(maze, options).run();
}

}  // namespace triwizard::reference
