#include <fstream>
#include <iostream>
#include <string>
#include <vector>

using std::cout;
using std::string;
using std::vector;

typedef vector<vector<char>> Grid;

const char WALL = '#';
const char FLOOR = '.';
const char CRUMB = 'o';

struct Point {
  int down;
  int across;
};

string hunt(Grid& grid, Point p, int* total);
//~ counter-by-value: int* total => int total

Grid readGrid(const string& name) {
  Grid grid;
  std::ifstream source(name);
  //~ never-opened: source(name) => source
  string text;
  //~ row-lost: string text; => string text; std::getline(source, text);
  while (std::getline(source, text)) {
    if (!text.empty()) {
      grid.push_back(vector<char>(text.begin(), text.end()));
    }
  }
  return grid;
}

void draw(const Grid& grid) {
  for (const auto& strip : grid) {
    for (char ch : strip) {
      cout << ch;
    }
    cout << '\n';
  }
}

Point whereIsHarry(const Grid& grid) {
  for (int i = 0; i < (int) grid.size(); ++i) {
    for (int j = 0; j < (int) grid[i].size(); ++j) {
      if (grid[i][j] == 'H') {
      //~ start-not-found: 'H' => 'h'
        return Point{i, j};
        //~ start-transposed: i, j => j, i
        //~ start-off-by-one: i, j => i + 1, j + 1
      }
    }
  }
  return Point{0, 0};
}

/* Anything past the edge counts as a wall. */
char peek(const Grid& grid, Point p) {
  bool rowOk = p.down >= 0 && p.down < (int) grid.size();
  //~ bound: p.down >= 0 && p.down => p.down
  if (rowOk && p.across >= 0 && p.across < (int) grid[0].size()) {
  //~ bound.2: p.across < => p.across <=
    return grid.at(p.down).at(p.across);
  }
  return WALL;
}

/* Takes one step if it is allowed, and sticks the letter on the front. */
string attempt(Grid& grid, Point to, string letter, int* total) {
//~ crumb-on-copy: Grid& grid => Grid grid
//~ counter-by-value: int* total => int total
  char there = peek(grid, to);
  if (there != WALL && there != CRUMB) {
  //~ only-blanks: there != WALL && there != CRUMB => there == FLOOR
  //~ always-true: && => ||
  //~ into-hedges: there != WALL && there => there
    string tail = hunt(grid, to, total);
    if (tail == "C") {
      return letter;
    }
    if (tail != "X") {
    //~ c-stripped: tail != "X" => tail.back() == 'C'
      return letter + tail;
      //~ reversed: letter + tail => tail + letter
      //~ rest-dropped: letter + tail => letter
      //~ called-twice: + tail => + hunt(grid, to, total)
    }
  }
  return "X";
  //~ no-return: =>
}

string hunt(Grid& grid, Point p, int* total) {
//~ counter-by-value: int* total => int total
  *total = *total + 1;
  //~ counter-by-value: *total = *total + 1 => total = total + 1
  cout << "now in square [" << p.down << "][" << p.across << "]\n"; // trace
  string way = "C";
  //~ crumb-on-cup: string way = "C"; => string way = "C"; grid[p.down][p.across] = CRUMB;
  if (peek(grid, p) != 'C') {
    grid[p.down][p.across] = CRUMB;
    //~ no-crumb: = CRUMB => == CRUMB
    //~ crumb-on-cup: =>
    way = attempt(grid, Point{p.down - 1, p.across}, "N", total);
    if (way == "X") {
      way = attempt(grid, Point{p.down + 1, p.across}, "S", total);
    }
    if (way == "X") {
    //~ else-if: if ( => else if (
      way = attempt(grid, Point{p.down, p.across + 1}, "E", total);
      //~ other-order: + 1}, "E" => - 1}, "W"
      //~ answer-ignored: way = attempt => attempt
    }
    if (way == "X") {
    //~ else-if: if ( => else if (
      way = attempt(grid, Point{p.down, p.across - 1}, "W", total);
      //~ other-order: - 1}, "W" => + 1}, "E"
      //~ wrong-letter: "W" => "E"
    }
    if (way == "X") {
    //~ crumb-lifted-on-success: =>
      grid[p.down][p.across] = FLOOR;
      //~ crumb-left: =>
    }
    //~ crumb-lifted-on-success: =>
  }
  return way;
}

int main() {
  cout << "File to load: ";
  string name;
  std::cin >> name;
  Grid grid = readGrid(name);
  draw(grid);

  Point harry = whereIsHarry(grid);
  int total = 0;
  //~ counter-uninitialised: total = 0 => total
  string way = hunt(grid, harry, &total);
  //~ counter-by-value: &total => total
  grid[harry.down][harry.across] = 'H';

  if (way != "X") {
    cout << "Directions: " << way << '\n';
    cout << "Length: " << way.size() << '\n';
  } else {
    cout << "No path exists.\n";
  }
  cout << "Number of calls: " << total << '\n';
  draw(grid);
}
