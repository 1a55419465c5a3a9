// Project 5: finding the cup with recursion
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

void print_maze(const vector<string> &maze) {
    for (size_t i = 0; i < maze.size(); i++) {
        cout << maze[i] << endl;
    }
}

string solve(vector<string> &maze, int row, int col, int &numcalls) {
//~ crumb-on-copy: &maze => maze
//~ counter-by-value: &numcalls => numcalls
    numcalls++;
    cout << "Harry is at " << row << " " << col << endl; // trace
    if (maze[row][col] == 'C') {
        return "C";
    }
    int height = maze.size();
    int width = maze[0].size();
    char before = maze[row][col];
    maze[row][col] = 'o';
    //~ no-crumb: =>
    //~ no-start-crumb: maze[row][col] = 'o'; => if (before != 'H') maze[row][col] = 'o';
    string path;

    if (row > 0 && maze[row - 1][col] != '#' && maze[row - 1][col] != 'o') {
    //~ bound: row > 0 => row > 1
        path = solve(maze, row - 1, col, numcalls);
        //~ first-failure: path = solve => return "N" + solve
        if (path != "X") {
        //~ first-failure: =>
            return "N" + path;
            //~ first-failure: =>
            //~ reversed: "N" + path => path + "N"
        }
        //~ first-failure: =>
    }
    if (row < height - 1 && maze[row + 1][col] != '#' && maze[row + 1][col] != 'o') {
    //~ else-if: if ( => else if (
    //~ bound.2: height - 1 => height
        path = solve(maze, row + 1, col, numcalls);
        //~ changed-parameter: row + 1 => ++row
        if (path != "X") {
            return "S" + path;
            //~ reversed: "S" + path => path + "S"
            //~ wrong-letter: "S" => "N"
        }
    }
    if (col < width - 1 && maze[row][col + 1] != '#' && maze[row][col + 1] != 'o') {
    //~ else-if: if ( => else if (
        path = solve(maze, row, col + 1, numcalls);
        //~ other-neighbour: row, col + 1 => row + 1, col
        if (path != "X") {
            return "E" + path;
            //~ reversed: "E" + path => path + "E"
            //~ called-twice: + path => + solve(maze, row, col + 1, numcalls)
        }
    }
    if (col > 0 && maze[row][col - 1] != '#' && maze[row][col - 1] != 'o') {
    //~ else-if: if ( => else if (
    //~ into-hedges: != '#' && maze[row][col - 1] != 'o' => != 'o'
        path = solve(maze, row, col - 1, numcalls);
        if (path != "X") {
            return "W" + path;
            //~ reversed: "W" + path => path + "W"
            //~ rest-dropped: "W" + path => "W"
        }
    }

    // dead end, so put the square back how it was
    maze[row][col] = before;
    //~ crumb-left: =>
    return "X";
    //~ no-return: =>
}

int main() {
    string filename;
    cout << "Enter the maze filename: ";
    cin >> filename;

    ifstream infile;
    infile.open(filename);
    //~ never-opened: =>
    vector<string> maze;
    string line;
    while (getline(infile, line)) {
    //~ row-doubled: getline(infile, line) => !infile.eof()
        maze.push_back(line);
        //~ row-doubled: maze.push_back(line); => infile >> line; maze.push_back(line);
    }
    infile.close();
    print_maze(maze);

    int startrow = 0;
    int startcol = 0;
    for (size_t r = 0; r < maze.size(); r++) {
        for (size_t c = 0; c < maze[r].size(); c++) {
            if (maze[r][c] == 'H') {
                startrow = r;
                //~ start-not-found: startrow => int startrow
                startcol = c;
                //~ start-not-found: startcol => int startcol
                //~ start-off-by-one: = c; => = c + 1;
            }
        }
    }

    int numcalls = 0;
    //~ counter-uninitialised: numcalls = 0 => numcalls
    string solution = solve(maze, startrow, startcol, numcalls);
    //~ start-transposed: startrow, startcol => startcol, startrow
    if (solution == "X") {
        cout << "There is no solution." << endl;
    } else {
        solution.erase(solution.find('C'), 1);
        cout << "The solution is " << solution << " and has " << solution.length() << " steps." << endl;
    }
    cout << "There were " << numcalls << " total calls." << endl;
    maze[startrow][startcol] = 'H';
    print_maze(maze);
    return 0;
}
