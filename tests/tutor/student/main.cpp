#include <cstdio>
#include <fstream>

#include "student.hpp"

int main(int argc, char** argv) {
  if (argc < 5) return 2;
  // As on a terminal, so that a crash loses nothing.
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  student::Program program;
  program.solver = argv[2];
  program.order = argv[3];
  program.wording = argv[4];
  program.habits.insert(argv + 5, argv + argc);

  std::ifstream file(argv[1]);
  for (std::string line; std::getline(file, line);) program.grid.push_back(line);
  program.java_edition = program.grid.at(0).find_first_of("0123456789") == 0;
  if (program.java_edition) program.grid.erase(program.grid.begin());
  for (int row = 0; row < static_cast<int>(program.grid.size()); ++row) {
    for (int col = 0; col < static_cast<int>(program.grid[row].size()); ++col) {
      if (program.grid[row][col] == 'H') program.start = {row, col};
      if (program.grid[row][col] == 'C') program.cup = {row, col};
    }
  }

  say_opening(program);
  say_closing(program, search(program));
}
