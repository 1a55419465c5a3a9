// Recursive maze project
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> readMaze(string filename) {
    vector<string> maze;
    ifstream infile;
    infile.open(filename);
    //~ never-opened: =>
    string line;
    while (infile >> line) {
    //~ row-doubled: infile >> line) { => !infile.eof()) { infile >> line;
        maze.push_back(line);
    }
    infile.close();
    return maze;
}

void printMaze(const vector<string>& maze) {
    for (size_t i = 0; i < maze.size(); i++) {
        cout << maze[i] << endl;
    }
}

void locateHarry(const vector<string>& maze, int& row, int& col) {
//~ start-not-found: int& row, int& col => int row, int col
    for (size_t i = 0; i < maze.size(); i++) {
        for (size_t j = 0; j < maze[i].length(); j++) {
        //~ start-not-found.2: j = 0 => j = 1
            if (maze[i][j] == 'H') {
                row = i;
                col = j;
            }
        }
    }
}

bool walkable(char ch) {
    return ch != '#' && ch != 'o';
    //~ always-true: && => ||
    //~ only-blanks: ch != '#' && ch != 'o' => ch == '.'
}

string solve(vector<string>& maze, int row, int col, int& numcalls) {
//~ counter-by-value: int& numcalls => int numcalls
//~ crumb-on-copy: vector<string>& maze => vector<string> maze
    numcalls++;
    cout << "Now at " << row << " " << col << endl; // trace
    if (maze[row][col] == 'C') {
        return "C";
    }

    int lastRow = maze.size() - 1;
    //~ bound: maze.size() - 1 => maze.size()
    int lastCol = maze[0].length() - 1;
    //~ rows-cols-exchanged: maze[0].length() => maze.size()
    char saved = maze[row][col];
    maze[row][col] = 'o';
    //~ no-crumb: = 'o' => == 'o'
    string attempt;

    // up
    if (row > 0 && walkable(maze[row - 1][col])) {
    //~ bound.2: row > 0 => row > 1
        attempt = solve(maze, row - 1, col, numcalls);
        if (attempt != "X") {
            return "N" + attempt;
            //~ rest-dropped: "N" + attempt => "N"
        }
    }
    // down
    if (row < lastRow && walkable(maze[row + 1][col])) {
        attempt = solve(maze, row + 1, col, numcalls);
        if (attempt != "X") {
            return "S" + attempt;
            //~ wrong-letter: "S" => "N"
        }
        //~ first-failure: } => } else return "X";
    }
    // right
    if (col < lastCol && walkable(maze[row][col + 1])) {
        attempt = solve(maze, row, col + 1, numcalls);
        //~ answer-ignored: attempt = solve => solve
        if (attempt != "X") {
            return "E" + attempt;
        }
    }
    // left
    if (col > 0 && walkable(maze[row][col - 1])) {
    //~ else-if: if (col => else if (col
    //~ other-neighbour: maze[row][col - 1] => maze[row][col + 1]
        attempt = solve(maze, row, col - 1, numcalls);
        if (attempt != "X") {
            return "W" + attempt;
            //~ called-twice: attempt => solve(maze, row, col - 1, numcalls)
        }
    }

    maze[row][col] = saved;
    //~ crumb-left: =>
    return "X";
    //~ no-return: =>
}

int main() {
    string filename;
    cout << "Maze file name: ";
    cin >> filename;
    cout << endl;

    vector<string> maze = readMaze(filename);
    printMaze(maze);

    int row = 0;
    int col = 0;
    locateHarry(maze, row, col);

    int numcalls = 0;
    //~ counter-uninitialised: numcalls = 0 => numcalls
    string path = solve(maze, row, col, numcalls);
    //~ start-transposed: row, col => col, row

    if (path == "X") {
        cout << "Harry has no route to the cup." << endl;
    } else {
        if (path.back() == 'C') {
            path.pop_back();
        }
        cout << "The path is " << path << " (" << path.length() << " steps)" << endl;
    }
    cout << "solve ran for " << numcalls << " total calls" << endl;
    printMaze(maze);
    return 0;
}
