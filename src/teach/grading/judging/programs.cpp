// Runs a student's program with each solver on each maze.
#include <algorithm>
#include <numeric>

#include "intake/paths.hpp"
#include "maze/gallery.hpp"
#include "maze/read.hpp"
#include "program/diagnose.hpp"
#include "program/finding/search_shape.hpp"
#include "teach/grading/judging/runs.hpp"
#include "text/decode.hpp"
#include "text/strings.hpp"

namespace triwizard::teach {
namespace {

using program::Diagnosed;
using program::Progress;
using program::Status;
using program::Task;

// A file that only has a source's name is a mishap in handing in, and no fault of the program.
std::optional<std::string> find_mishap(const std::vector<NamedFile>& files) {
  bool is_empty = true;
  const NamedFile* source = nullptr;
  for (const NamedFile& file : files) {
    if (!interpreter::language_of(file.name)) continue;
    source = &file;
    const Decoded decoded = decode_text(file.bytes);
    if (decoded.problem)
      return join({interpreter::last_part(file.name), ": ", decoded.problem->cause});
    is_empty &= trimmed(decoded.text).empty();
  }
  if (source == nullptr)
    return "There is no Java or C++ source that compiles, and no saved output.";
  if (is_empty) return join({interpreter::last_part(source->name), " is empty."});
  return std::nullopt;
}

// With the maze that it comes from, it shows a fixed order of directions for what it is.
Maze turned_round(Maze maze) {
  std::ranges::reverse(maze.squares);
  maze.start = {maze.rows - 1 - maze.start.row, maze.cols - 1 - maze.start.col};
  return maze;
}

class Hearings {
 public:
  Hearings(const program::Submission& submission, const Assignment& assignment,
           const std::atomic<bool>* cancelled)
      : submission_(submission),
        assignment_(assignment),
        cancelled_(cancelled),
        mazes_(assignment.mazes.size()) {
    // A fault is reported on the first maze that shows it, and is easiest to follow on a small one.
    std::iota(mazes_.begin(), mazes_.end(), 0);
    std::ranges::sort(mazes_, {}, [&](std::size_t maze) {
      return std::pair(assignment.mazes[maze].maze.squares.size(), maze);
    });
  }

  [[nodiscard]] std::vector<Run> hear_all() const {
    std::vector<Run> runs;
    for (const Solver solver :
         {Solver::Directional, Solver::Boolean, Solver::Homing, Solver::Shortest}) {
      if (std::ranges::count(assignment_.solvers, solver) == 0) continue;
      for (Run& run : hear(solver, runs.empty() ? nullptr : runs.data()))
        runs.push_back(std::move(run));
    }
    const auto first_fault = std::ranges::find_if(runs, [&](const Run& run) {
      return run.weight == Run::Weight::Counts && is_required(assignment_, run.choice.solver) &&
             program::is_a_fault(run.judgement.status);
    });
    if (first_fault != runs.end()) find_its_line(*first_fault);
    return runs;
  }

  // Whether its search, under no name that says so, passes where only this challenge would.
  [[nodiscard]] bool meets(Solver challenge) const {
    const char* name = traits_of(challenge).keeps_best ? "long-way-round" : "open-field";
    const Maze maze = *read_maze(find_gallery_maze(name)->text()).maze;
    program::Assessor assessor = assessor_for(challenge);
    return std::ranges::all_of(std::array{maze, turned_round(maze)}, [&](const Maze& one) {
      const program::Judgement judgement = assessor.judge(one).judgement;
      return judgement.status == Status::Right && judgement.solver == challenge;
    });
  }

 private:
  [[nodiscard]] program::Assessor assessor_for(Solver solver,
                                               std::uint64_t steps_for_experiments = 0) const {
    SolveOptions options = assignment_.options;
    options.solver = solver;
    return {submission_,
            {.options = options,
             .solver_is_chosen = true,
             .steps_for_experiments = steps_for_experiments,
             .cancelled = cancelled_}};
  }

  Diagnosed judge(program::Assessor& assessor, RunChoice& choice) const {
    Diagnosed found = assessor.judge(maze_of(assignment_, choice));
    if (!found.lacks_a_border) return found;
    choice.adds_a_border = true;
    return assessor.judge(maze_of(assignment_, choice));
  }

  // The experiments that find a line are slow, so only the fault that is reported gets them, and
  // fewer than in the app. They do not change what its run has earned.
  void find_its_line(Run& run) const {
    constexpr std::uint64_t kSteps = 5'000'000;
    program::Judgement closer =
        assessor_for(run.choice.solver, kSteps).judge(maze_of(assignment_, run.choice)).judgement;
    closer.tasks = run.judgement.tasks;
    if (closer.status == run.judgement.status) run.judgement = std::move(closer);
  }

  // Where there is no challenge a plain search is all that can be found, and would fail as one.
  [[nodiscard]] bool lacks_the_challenge(Solver challenge, const Diagnosed& found) const {
    const auto finds_it_too = [&](Solver plain) {
      program::Assessor assessor = assessor_for(plain);
      RunChoice choice{mazes_.front()};
      const program::Judgement other = judge(assessor, choice).judgement;
      return other.solver != challenge && other.search == found.judgement.search;
    };
    return found.judgement.solver != challenge || finds_it_too(Solver::Directional) ||
           finds_it_too(Solver::Boolean);
  }

  // A boolean search whose program prints a route, kept in a field, does give one.
  static bool lacks_a_route(const Diagnosed& found) {
    const program::Judgement& judgement = found.judgement;
    return judgement.solver == Solver::Boolean && judgement[Task::Search] == Progress::Right &&
           (judgement.status == Status::Unfinished || found.plan->staging.build->is_driven);
  }

  // A route says whether there is one, so a program needs no boolean search beside it.
  static bool is_the_same_search(const program::Judgement& boolean, const Run& directional) {
    return directional.weight == Run::Weight::Counts &&
           boolean.search == directional.judgement.search &&
           (boolean.search.empty() ? boolean.headline == directional.judgement.headline
                                   : boolean.solver == directional.judgement.solver);
  }

  [[nodiscard]] std::vector<Run> hear(Solver solver, const Run* directional) const {
    program::Assessor assessor = assessor_for(solver);
    std::vector<Run> runs;
    std::optional<Run> lack;
    for (const std::size_t maze : mazes_) {
      Run& run = runs.emplace_back(Run{{maze, solver}});
      if (lack) continue;
      const Diagnosed found = judge(assessor, run.choice);
      run.judgement = found.judgement;
      run.is_silent = found.showers.empty() && run.judgement[Task::Result] != Progress::Right;
      if (run.judgement.met_limit) run.weight = Run::Weight::TooLong;
      const bool is_first = runs.size() == 1;
      if (!is_main(assignment_, solver)) {
        if (is_first && lacks_the_challenge(solver, found)) lack = run;
      } else if (traits_of(solver).returns_route) {
        if (lacks_a_route(found)) lack = run;
      } else if (is_first && directional != nullptr &&
                 is_the_same_search(run.judgement, *directional)) {
        return {};
      }
    }
    for (Run& run : runs) {
      if (lack) run = {run.choice, lack->judgement, Run::Weight::NotWritten, lack->is_silent};
    }
    return runs;
  }

  const program::Submission& submission_;
  const Assignment& assignment_;
  const std::atomic<bool>* cancelled_;
  std::vector<std::size_t> mazes_;
};

// Its prompts may have been answered badly, so a search that was never met may well be right.
bool has_an_unmet_search(const program::Submission& submission, const std::vector<Run>& runs) {
  const program::Build& build = *submission.builds.front();
  return !build.is_driven && program::main_recurses(*build.program) &&
         std::ranges::all_of(runs, [](const Run& run) {
           return run.weight == Run::Weight::NotWritten ||
                  (run.judgement.status == Status::Unfinished &&
                   run.judgement[Task::Search] != Progress::Right);
         });
}

}  // namespace

Casebook judge_program(const std::vector<NamedFile>& files, const Assignment& assignment,
                       const std::atomic<bool>* cancelled) {
  std::vector<interpreter::SavedFile> saved;
  saved.reserve(files.size());
  for (const NamedFile& file : files) saved.push_back({file.name, file.bytes});
  const program::Submission submission(std::move(saved));
  Casebook casebook;
  for (const auto& [name, text] : submission.sources) casebook.texts.push_back({name, text});
  if (submission.builds.empty()) {
    const program::Judgement refusal =
        program::Assessor(submission, {}).judge(assignment.mazes.front().maze).judgement;
    if (refusal.bad_input) return unreadable(refusal.why);
    const std::optional<std::string> mishap = find_mishap(files);
    if (mishap && refusal.status == Status::NotCompiled) return unreadable(*mishap);
    casebook.refusal = refusal;
    casebook.standing = standing_of({.judgement = refusal});
    return casebook;
  }
  const Hearings hearings(submission, assignment, cancelled);
  casebook.runs = hearings.hear_all();
  if (has_an_unmet_search(submission, casebook.runs)) {
    return for_a_person("This program's search was not found.",
                        "It has a recursive function, but no run led to a search of the maze that "
                        "it was given. It may have a maze of its own, or prompts that could not be "
                        "answered.");
  }
  const bool is_faultless = std::ranges::all_of(casebook.runs, [&](const Run& run) {
    return run.weight != Run::Weight::Counts || !is_main(assignment, run.choice.solver) ||
           run.judgement.status == Status::Right;
  });
  for (const Solver solver : assignment.solvers) {
    const bool is_missing = std::ranges::any_of(casebook.runs, [&](const Run& run) {
      return run.choice.solver == solver && run.weight == Run::Weight::NotWritten;
    });
    if (is_faultless || !is_missing || is_main(assignment, solver) || !hearings.meets(solver))
      continue;
    return for_a_person(
        "This program has a challenge in place of the plain search.",
        join({"Its search is not the handout's, but passes as a ", name_of(solver), " solver."}));
  }
  const auto is_excused = [&](const Run& run) {
    return run.weight == Run::Weight::NotWritten && run.choice.solver == Solver::Directional;
  };
  if (!assignment.needs_a_route && std::ranges::count(assignment.solvers, Solver::Boolean) > 0 &&
      std::erase_if(casebook.runs, is_excused) > 0) {
    casebook.note = "It has no directional solver, and was judged by its boolean one.";
  }
  return casebook;
}

}  // namespace triwizard::teach
