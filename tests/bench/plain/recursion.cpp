// The plain recursive function, which records nothing: what recording is compared with.
#include <emscripten.h>

#include <array>

namespace {

constexpr int kSide = 64;

struct Search {
  std::array<std::array<char, kSide>, kSide> grid;
  int calls;

  [[nodiscard]] bool is_free(int row, int col) const {
    return grid[row][col] != '#' && grid[row][col] != '.';
  }

  bool solve(int row, int col) {
    ++calls;
    if (grid[row][col] == 'C') return true;
    grid[row][col] = '.';
    if (is_free(row - 1, col) && solve(row - 1, col)) return true;
    if (is_free(row + 1, col) && solve(row + 1, col)) return true;
    if (is_free(row, col + 1) && solve(row, col + 1)) return true;
    if (is_free(row, col - 1) && solve(row, col - 1)) return true;
    grid[row][col] = ' ';
    return false;
  }
};

}  // namespace

// Searches a square room, with no way out, from its top left corner.
extern "C" EMSCRIPTEN_KEEPALIVE int calls_in_sealed_room(int side) {
  Search search{};
  for (auto& row : search.grid) row.fill('#');
  for (int row = 1; row <= side; ++row) {
    for (int col = 1; col <= side; ++col) search.grid[row][col] = ' ';
  }
  search.solve(1, 1);
  return search.calls;
}
