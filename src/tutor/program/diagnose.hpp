// Judges a student's program on mazes, in whichever edition's form it reads them.
//
//   const Submission submission(files);
//   Assessor assessor(submission, {.options = options});
//   for (const Maze& maze : mazes) show(assessor.judge(maze).judgement);
//
// A run is wrong only by what the assignment asks for: its calls, its answer, what it prints, and
// that it ends. What its variables hold is used afterwards, to find the line.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "program/finding/grid.hpp"
#include "program/finding/plan.hpp"
#include "text/json.hpp"
#include "tutor/exchange/judgement.hpp"

namespace triwizard::program {

struct Terms {
  SolveOptions options;
  bool solver_is_chosen = false;  // Otherwise the directional search is judged if there is one.
  Corrections corrections;
  // The edition to try first. By default, that of the program's own mazes or of its language.
  std::optional<Style> style;
  bool style_is_chosen = false;  // The other edition is not tried.
  // With fewer a fault is found sooner, but less often its own line.
  std::uint64_t steps_for_experiments = 20'000'000;
  const std::atomic<bool>* cancelled = nullptr;  // Once it is set, runs throw Cancelled.
};

struct Diagnosed {
  Judgement judgement;
  Style style = Style::Cs142;  // In which the program was given the maze.
  // The maze has no border, which this program may count on. The status is Unsupported.
  bool lacks_a_border = false;
  std::optional<Plan> plan;  // How to have that run again. None if nothing ran.
  std::optional<Grid> grid;
  std::uint64_t steps_run = 0;
  std::set<const Function*> showers;  // They have printed or drawn, or called what has.
};

class Assessor {
 public:
  // The submission must outlive it.
  Assessor(const Submission& submission, Terms terms);

  // The edition, the answers to the prompts and the search are found on the first maze, and once
  // more on the first that shows a fault. Any other maze takes one run.
  Diagnosed judge(const Maze& maze);

  // One run like that of the latest `judge`, which must have had a plan.
  [[nodiscard]] Diagnosed judge_alike(const Maze& maze) const;

 private:
  struct Hearing;

  [[nodiscard]] Style first_style() const;
  [[nodiscard]] Request request_for(Maze maze, Style style) const;
  [[nodiscard]] std::unique_ptr<Hearing> hear(const Maze& maze, Style style) const;
  [[nodiscard]] Diagnosed judge_afresh(const Maze& maze) const;
  [[nodiscard]] Diagnosed conclude(const Hearing& hearing) const;

  const Submission& submission_;
  Terms terms_;
  std::optional<Diagnosed> known_;
};

// Inside a ring of hedges, as the Java edition promises.
Maze with_border(const Maze& maze);

// Wrong, crashed or endless.
bool is_a_fault(Status status);

// What `triwizard diagnose --json` prints.
JsonObject to_json_object(const Judgement& judgement);

}  // namespace triwizard::program
