#include <fstream>
#include <iostream>
#include <string>
#include <vector>

typedef std::vector<std::vector<char>> Field;

struct Point {
  int row;
  int col;
};

struct Move {
  std::string letter;
  int dRow;
  int dCol;
};

const char HEDGE = '#';
const char GRASS = '.';
const char CRUMB = 'o';
const char CUP = 'C';
const char HARRY = 'H';

Field load_field(const std::string &file_name) {
  Field field;
  std::ifstream source(file_name);
  //~ never-opened: source(file_name) => source
  std::string word;
  source >> word;
  while (source) {
  //~ row-lost: (source) => (source >> word)
    std::vector<char> squares(word.begin(), word.end());
    field.push_back(squares);
    source >> word;
    //~ row-lost: =>
  }
  return field;
}

void print_field(const Field &field) {
  for (const auto &squares : field) {
    for (char square : squares) {
      std::cout << square;
    }
    std::cout << std::endl;
  }
}

Point find_start(const Field &field) {
  Point p = {0, 0};
  while (field.at(p.row).at(p.col) != HARRY) {
  //~ start-not-found: != HARRY => == HARRY
    p.col++;
    if (p.col == (int)field.at(p.row).size()) {
      p.col = 0;
      p.row++;
    }
  }
  return p;
  //~ start-transposed: return p => return {p.col, p.row}
  //~ start-off-by-one: return p => return {p.row + 1, p.col + 1}
}

bool is_free(const Field &field, Point p) {
  int rows = field.size();
  //~ rows-cols-exchanged: rows => cols
  int cols = field.at(0).size();
  //~ rows-cols-exchanged: cols => rows
  if (p.row < 0 || p.col < 0 || p.row >= rows || p.col >= cols) {
  //~ bound: p.col >= cols => p.col > cols
  //~ bound.2: p.row < 0 || p.col < 0 => p.col < 0
    return false;
  }
  char square = field.at(p.row).at(p.col);
  return !(square == HEDGE || square == CRUMB);
  //~ always-true: || => &&
  //~ only-blanks: !(square == HEDGE || square == CRUMB) => square == GRASS
  //~ into-hedges: square == HEDGE || square => square
}

// Returns the directions from here, "C" when standing on the cup, "X" if stuck.
std::string wander(Field &field, Point here, int &tally) {
//~ crumb-on-copy: Field &field => Field field
//~ counter-by-value: int &tally => int tally
  std::cout << "Stepping onto r=" << here.row << " c=" << here.col << std::endl; // trace
  ++tally;
  char &square = field.at(here.row).at(here.col);
  //~ crumb-on-copy.2: char &square => char square
  char before = square;
  if (before == CUP) {
    return "C";
  }
  square = CRUMB;
  //~ no-crumb: =>

  std::vector<Move> moves = {{"N", -1, 0}, {"S", 1, 0}, {"E", 0, 1}, {"W", 0, -1}};
  //~ other-order: {"N", -1, 0}, {"S", 1, 0} => {"S", 1, 0}, {"N", -1, 0}
  //~ wrong-letter: {"N", -1, 0}, {"S", 1, 0} => {"S", -1, 0}, {"N", 1, 0}
  for (const Move &m : moves) {
    Point there = here;
    //~ changed-parameter: Point there => Point &there
    there.row += m.dRow;
    there.col += m.dCol;
    if (is_free(field, there)) {
      std::string tail = wander(field, there, tally);
      if (tail == "C") {
        return m.letter;
      }
      if (tail != "X") {
      //~ c-stripped: tail != "X" => tail.find('C') != std::string::npos
      //~ first-failure: =>
        return m.letter + tail;
        //~ first-failure: m.letter + tail => tail == "X" ? tail : m.letter + tail
        //~ reversed: m.letter + tail => tail + m.letter
        //~ rest-dropped: m.letter + tail => m.letter
        //~ called-twice: + tail => + wander(field, there, tally)
        //~ answer-ignored: return m.letter + tail => tail = m.letter + tail
      }
      //~ first-failure: =>
    }
  }
  square = before;
  //~ crumb-left: =>
  return "X";
  //~ no-return: =>
}

int main() {
  std::cout << "Name of the maze to load?" << std::endl;
  std::string file_name;
  std::cin >> file_name;
  Field field = load_field(file_name);
  std::cout << "Before:" << std::endl;
  print_field(field);

  Point start = find_start(field);
  int tally = 0;
  //~ counter-uninitialised: tally = 0 => tally
  std::string way = wander(field, start, tally);
  field.at(start.row).at(start.col) = HARRY;

  if (way != "X") {
    std::cout << "Path: " << way << std::endl;
    std::cout << "Length: " << way.size() << std::endl;
  } else {
    std::cout << "This maze has no solution." << std::endl;
  }
  std::cout << "Number of calls: " << tally << std::endl;
  std::cout << "After:" << std::endl;
  print_field(field);
  return 0;
}
