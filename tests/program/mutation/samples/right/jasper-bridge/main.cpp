#include <iostream>
#include <fstream>
#include <string>

using namespace std;

const int MAX_SIZE = 100;

class Labyrinth {
public:
    Labyrinth();
    bool read(string name);
    void draw();
    void run();

private:
    char cell[MAX_SIZE][MAX_SIZE];
    int nRows, nCols;
    int startR, startC;
    int tally;

    bool canEnter(int r, int c);
    string walk(int r, int c);
};

Labyrinth::Labyrinth() {
    nRows = 0;
    nCols = 0;
    startR = 0;
    startC = 0;
    tally = 0;
    //~ counter-uninitialised: =>
}

bool Labyrinth::read(string name) {
    ifstream source(name.c_str());
    if (source.fail())
        return false;

    string text;
    while (getline(source, text)) {
    //~ row-lost: getline(source, text) => getline(source, text) && !source.eof()
        if (text.empty())
            continue;
        nCols = text.size();
        //~ hidden-field: nCols = => int nCols =
        for (int k = 0; k < nCols; k++) {
            cell[nRows][k] = text[k];
            //~ rows-cols-exchanged: [nRows][k] => [k][nRows]
            if (text[k] == 'H') {
            //~ start-not-found: 'H' => 'S'
                startR = nRows;
                //~ start-off-by-one: nRows => nRows + 1
                startC = k;
            }
        }
        nRows++;
    }
    return true;
}

void Labyrinth::draw() {
    for (int r = 0; r < nRows; r++) {
        for (int c = 0; c < nCols; c++)
            cout << cell[r][c];
        cout << "\n";
    }
}

bool Labyrinth::canEnter(int r, int c) {
    if (r < 0 || r >= nRows)
    //~ bound: r >= nRows => r > nRows
        return false;
    if (c < 0 || c >= nCols)
    //~ bound.2: c < 0 => c <= 0
        return false;
    if (cell[r][c] == '#')
    //~ into-hedges: '#' => '*'
        return false;
    return cell[r][c] != 'o';
}

string Labyrinth::walk(int r, int c) {
    const char compass[4] = {'N', 'S', 'E', 'W'};
    //~ wrong-letter: 'N', 'S' => 'S', 'N'
    const int offset[4][2] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};

    ++tally;
    //~ counter-misplaced: =>
    cout << "enter r=" << r << " c=" << c << "\n"; // trace
    char under = cell[r][c];
    if (under == 'C')
    //~ crumb-on-cup: if (under == 'C') => cell[r][c] = 'o'; if (cell[r][c] == 'C')
        return "C";
    cell[r][c] = 'o';
    //~ crumb-on-cup: =>
    //~ counter-misplaced: 'o'; => 'o'; ++tally;
    //~ crumb-on-copy: cell[r][c] => under
    //~ no-start-crumb: cell[r][c] => if (under != 'H') cell[r][c]

    for (int i = 0; i < 4; i++) {
    //~ other-order: int i = 0; i < 4; i++ => int i = 3; i >= 0; i--
        int r2 = r + offset[i][0];
        //~ changed-parameter: r + offset => startR + offset
        int c2 = c + offset[i][1];
        //~ changed-parameter: c + offset => startC + offset
        if (canEnter(r2, c2)) {
            string tail = walk(r2, c2);
            //~ other-neighbour: r2, c2 => r, c2
            if (tail == "C")
                return string(1, compass[i]);
            if (tail != "X")
            //~ c-stripped: tail != "X" => tail.back() == 'C'
            //~ always-true: "X" => "x"
                return compass[i] + tail;
                //~ reversed: compass[i] + tail => tail + compass[i]
        }
    }

    cell[r][c] = under;
    //~ crumb-left: cell[r][c] = under => under = cell[r][c]
    cout << "undo " << r << "," << c << "\n"; // trace
    return "X";
}

void Labyrinth::run() {
    string directions = walk(startR, startC);
    //~ start-transposed: startR, startC => startC, startR
    if (directions != "X") {
        cout << "Directions: " << directions << "\n";
        cout << "Distance: " << directions.size() << " steps\n";
    } else {
        cout << "No route was found.\n";
    }
    cout << "Recursion: " << tally << " calls\n";
}

int main() {
    cout << "Please give a maze file\n";
    string name;
    getline(cin, name);

    Labyrinth lab;
    if (!lab.read(name)) {
        cout << "That file would not open.\n";
        return 1;
    }
    lab.draw();
    lab.run();
    lab.draw();
    return 0;
}
