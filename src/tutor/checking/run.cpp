#include "tutor/checking/run.hpp"

namespace triwizard::checking {

std::vector<int> marks_along(const Maze& maze, std::string_view route) {
  std::vector<int> marks;
  Position at = maze.start;
  for (const char letter : route) {
    marks.push_back(maze.index(at));
    at = neighbour(at, direction_of(letter));
  }
  return marks;
}

bool shows(const Picture& picture, const Maze& maze, const std::vector<int>& marks) {
  const int start = maze.index(maze.start);
  Drawn on_start = Drawn::Bare;
  std::size_t elsewhere = 0;
  for (const int mark : marks) {
    if (mark == start) {
      on_start = Drawn::Marked;
    } else if (picture.squares[mark] == Drawn::Marked) {
      ++elsewhere;
    } else {
      return false;
    }
  }
  const Drawn drawn = picture.squares[start];
  return !picture.damaged && elsewhere == picture.marks &&
         (drawn == Drawn::Start || drawn == on_start);
}

}  // namespace triwizard::checking
