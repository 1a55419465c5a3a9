// The plain recursive program, printing with cout and endl: what the console is compared with.
// It reads a bordered maze with a size line from standard input.
#include <iostream>
#include <string>
#include <vector>

namespace {

// NOLINTBEGIN(performance-avoid-endl): endl is what is being measured.
struct Search {
  std::vector<std::string> grid;
  long calls = 0;

  [[nodiscard]] bool is_free(int row, int col) const {
    return grid[row][col] != '#' && grid[row][col] != '.';
  }

  bool solve(int row, int col) {
    ++calls;
    std::cout << "Patronus has arrived at " << row << ' ' << col << std::endl;
    if (grid[row][col] == 'C') return true;
    grid[row][col] = '.';
    if (is_free(row - 1, col) && solve(row - 1, col)) return true;
    if (is_free(row + 1, col) && solve(row + 1, col)) return true;
    if (is_free(row, col + 1) && solve(row, col + 1)) return true;
    if (is_free(row, col - 1) && solve(row, col - 1)) return true;
    grid[row][col] = ' ';
    std::cout << "Patronus is backtracking from " << row << ' ' << col << std::endl;
    return false;
  }

  void print() const {
    for (const std::string& row : grid) std::cout << row << std::endl;
  }
};

}  // namespace

int main() {
  Search search;
  std::string line;
  int row = 0;
  int col = 0;
  for (std::getline(std::cin, line); std::getline(std::cin, line); search.grid.push_back(line)) {
    if (line.find('H') == std::string::npos) continue;
    row = static_cast<int>(search.grid.size());
    col = static_cast<int>(line.find('H'));
  }
  search.print();
  const bool solved = search.solve(row, col);
  std::cout << (solved ? "The maze can be solved." : "The maze cannot be solved.") << std::endl;
  std::cout << "There were " << search.calls << " total calls." << std::endl;
  search.print();
}
// NOLINTEND(performance-avoid-endl)
