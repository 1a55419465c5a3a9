#include "check_students.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "maze/generate.hpp"
#include "maze/read.hpp"
#include "solver/search.hpp"
#include "support/mazes.hpp"

namespace triwizard::students {
namespace {

// Even a search that ignores the cup must end soon.
bool is_small(const Maze& maze) {
  Maze sealed = maze;
  for (const Position cup : maze.cups()) sealed.set(cup, Square::Hedge);
  return solve_maze(sealed, {.max_calls = 600}).complete;
}

}  // namespace

Assignment::Assignment(Maze maze, SolveOptions options)
    : maze_(std::move(maze)),
      options_(options),
      path_(std::filesystem::temp_directory_path() / "triwizard-maze-XXXXXX") {
  close(mkstemp(path_.data()));
  std::ofstream(path_) << write_maze(maze_, maze_.style);
}

Assignment::~Assignment() {
  std::remove(path_.c_str());
}

std::string Assignment::output(std::string_view wording,
                               const std::vector<std::string_view>& habits) const {
  std::string order = to_text(options_.order);
  std::string switches = options_.keep_marks ? " no-pick-up" : "";
  for (const std::string_view habit : habits) {
    if (habit.starts_with("order:")) order = habit.substr(habit.find(':') + 1);
    switches.append(" ").append(habit);
  }
  // The small stack ends an endless recursion after a few hundred calls.
  const std::string command = "exec 2>&1; ulimit -c 0; ulimit -s 96; env -i '" STUDENT_PROGRAM
                              "' '" +
                              path_ + "' " + std::string(name_of(options_.solver)) + " " + order +
                              " " + std::string(wording) + switches + "; :";
  FILE* pipe = popen(command.c_str(), "r");
  if (pipe == nullptr) throw std::runtime_error("cannot run " + command);
  std::string text(std::size_t{1} << 20, '\0');
  text.resize(std::fread(text.data(), 1, text.size(), pipe));
  pclose(pipe);
  return text;
}

CheckReport Assignment::check(std::string_view output) const {
  return check_output(maze_, options_, output, false);
}

std::string Assignment::describe(std::string_view output) const {
  const CheckReport report = check(output);
  std::string text = support::describe({maze_, options_}) + report.verdict + " " + ids_of(report) +
                     " " + report.diagnosis_note + "\n";
  for (int line = 1; line <= report.lines.count(); ++line) {
    const LineRole role = report.lines.role(line);
    if (role == LineRole::Picture || (line > 20 && line + 12 < report.lines.count())) continue;
    text.append(std::to_string(line)).append(" ").append(name_of(role));
    text.append(" | ").append(report.lines.line(line).substr(0, 100)).append("\n");
  }
  return text;
}

Maze gallery_maze(std::string_view name) {
  return read_maze(find_gallery_maze(name)->text()).maze.value();
}

std::vector<Maze> own_mazes() {
  std::vector<Maze> mazes;
  for (const GalleryMaze& entry : gallery()) mazes.push_back(gallery_maze(entry.name));
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    mazes.push_back(
        generate_maze({seed % 2 == 0 ? MazeKind::Perfect : MazeKind::Loops, 9, 11, seed}));
  }
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    support::Dice dice(seed);
    Maze maze = support::random_maze(dice);
    maze.style = Style::Comp142;
    if (maze.cups().size() == 1) mazes.push_back(maze);
  }
  std::erase_if(mazes, [](const Maze& maze) { return !is_small(maze); });
  return mazes;
}

std::string course_file(std::string_view name) {
  std::ostringstream text;
  text << std::ifstream(TRIWIZARD_ROOT "/../shared/course/" + std::string(name) + ".txt").rdbuf();
  return text.str();
}

std::vector<Maze> course_mazes() {
  std::vector<Maze> mazes;
  for (const std::string_view name : kCourseMazes) {
    const std::string text = course_file(name);
    if (!text.empty()) mazes.push_back(read_maze(text).maze.value());
  }
  return mazes;
}

std::string ids_of(const CheckReport& report) {
  std::vector<std::string_view> ids;
  ids.reserve(report.diagnoses.size());
  for (const Diagnosis& diagnosis : report.diagnoses) ids.push_back(diagnosis.id);
  std::ranges::sort(ids);
  std::string text;
  for (const std::string_view id : ids) text.append(text.empty() ? "" : " ").append(id);
  return text;
}

}  // namespace triwizard::students
