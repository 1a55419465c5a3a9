// Project: getting Harry to the cup with recursion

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
    //~ row-doubled: infile >> line => !infile.eof()
        maze.push_back(line);
        //~ row-doubled: maze.push_back => infile >> line; maze.push_back
    }
    infile.close();
    return maze;
}

void printMaze(const vector<string>& maze) {
    for (int i = 0; i < maze.size(); i++) {
        cout << maze[i] << endl;
    }
}

void findHarry(const vector<string>& maze, int& row, int& col) {
//~ start-not-found: int& row, int& col => int row, int col
    for (int i = 0; i < maze.size(); i++) {
        for (int j = 0; j < maze[i].size(); j++) {
            if (maze[i][j] == 'H') {
                row = i;
                //~ start-transposed: = i => = j
                col = j;
                //~ start-transposed: = j => = i
                //~ start-off-by-one: = j => = j + 1
            }
        }
    }
}

// true if Harry is allowed to step on this character
bool walkable(char ch) {
    return ch == '.' || ch == 'C';
    //~ only-blanks: '.' || ch == 'C' => '.'
    //~ always-true: ch == 'C' => 'C'
    //~ no-start-crumb: ch == '.' || ch == 'C' => ch != '#' && ch != 'o'
    //~ into-hedges: ch == '.' || ch == 'C' => ch != 'o' && ch != 'H'
}

string solve(vector<string>& maze, int row, int col, int& numcalls) {
//~ counter-by-value: int& numcalls => int numcalls
//~ crumb-on-copy: vector<string>& maze => vector<string> maze
    numcalls++;
    cout << "Harry is at " << row << " " << col << endl; // trace
    if (maze[row][col] == 'C') {
        return "C";
    }
    if (maze[row][col] != 'H') {
        maze[row][col] = 'o';
        //~ no-crumb: = 'o' => == 'o'
    }

    int lastRow = maze.size() - 1;
    //~ bound: maze.size() - 1 => maze.size()
    int lastCol = maze[row].size() - 1;
    //~ rows-cols-exchanged: maze[row].size() => maze.size()
    string path;
    if (row > 0 && walkable(maze[row - 1][col])) {
    //~ bound.2: row > 0 => row > 1
        path = solve(maze, row - 1, col, numcalls);
        if (path != "X") {
            return "N" + path;
            //~ called-twice: + path => + solve(maze, row - 1, col, numcalls)
        }
    }
    if (row < lastRow && walkable(maze[row + 1][col])) {
    //~ else-if: if => else if
        path = solve(maze, row + 1, col, numcalls);
        if (path != "X") {
            return "S" + path;
            //~ wrong-letter: "S" => "N"
        }
    }
    if (col < lastCol && walkable(maze[row][col + 1])) {
    //~ else-if: if => else if
    //~ other-neighbour: [col + 1] => [col - 1]
        path = solve(maze, row, col + 1, numcalls);
        //~ changed-parameter: col + 1 => ++col
        if (path != "X") {
            return "E" + path;
        }
    }
    if (col > 0 && walkable(maze[row][col - 1])) {
    //~ else-if: if => else if
        path = solve(maze, row, col - 1, numcalls);
        if (path != "X") {
            return "W" + path;
            //~ rest-dropped: "W" + path => "WC"
        }
    }

    if (maze[row][col] != 'H') {
        maze[row][col] = '.';
        //~ crumb-left: =>
    }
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
    findHarry(maze, row, col);
    int numcalls = 0;
    //~ counter-uninitialised: numcalls = 0 => numcalls
    string solution = solve(maze, row, col, numcalls);
    if (solution == "X") {
        cout << "There is no solution, the cup cannot be reached." << endl;
    } else {
        // the C on the end is not a step
        solution = solution.substr(0, solution.find('C'));
        cout << "The solution is " << solution << " and has " << solution.length() << " steps." << endl;
    }
    cout << "There were " << numcalls << " total calls." << endl;
    printMaze(maze);
    return 0;
}
