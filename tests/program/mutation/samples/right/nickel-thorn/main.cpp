/* Third task: get Harry to the cup.
   Uses recursion and leaves breadcrumbs along the way. */
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

struct Point {
    int y;
    int x;
};

struct Score {
    int calls;
    int steps;
};

typedef std::vector<std::vector<char>> Field;

void load_field(const std::string &file_name, Field &field) {
    std::ifstream input(file_name);
    //~ never-opened: (file_name) => ("file_name")
    std::string word;
    input >> word;
    while (input) {
    //~ row-lost: (input) => (!input.eof())
        std::vector<char> strip(word.begin(), word.end());
        field.push_back(strip);
        input >> word;
    }
}

void print_field(const Field &field) {
    for (const auto &strip : field) {
        for (char symbol : strip) {
            std::cout << symbol;
        }
        std::cout << std::endl;
    }
}

Point find_symbol(const Field &field, char wanted) {
    for (int y = 0; y < (int)field.size(); y++) {
    //~ start-not-found: field.size() => field.size() - 1
        for (int x = 0; x < (int)field[y].size(); x++) {
        //~ rows-cols-exchanged: field[y].size() => field.size()
            if (field.at(y).at(x) == wanted) {
                return {y, x};
                //~ start-transposed: {y, x} => {x, y}
            }
        }
    }
    return {-1, -1};
}

// Anything off the edge counts as hedge.
char peek(const Field &field, Point p) {
    bool y_ok = p.y >= 0 && p.y < (int)field.size();
    //~ bound: p.y >= 0 && p.y < => p.y <
    bool x_ok = p.x >= 0 && p.x < (int)field[0].size();
    //~ bound.2: p.x < => p.x <=
    if (y_ok && x_ok) {
        return field.at(p.y).at(p.x);
    }
    return '#';
}

bool is_open(const Field &field, Point p) {
    char symbol = peek(field, p);
    return symbol == '.' || symbol == 'C';
    //~ only-blanks: '.' || symbol == 'C'; => '.';
    //~ always-true: symbol == 'C' => 'C'
}

std::string hunt(Field &field, Point at, Score &score) {
//~ counter-by-value: Score &score => Score score
    score.calls = score.calls + 1;
    std::cout << "Harry tries <" << at.y << ", " << at.x << ">" << std::endl; // trace
    char original = field.at(at.y).at(at.x);
    if (original == 'C') {
        return "C";
    }
    field[at.y][at.x] = 'o';
    //~ no-crumb: =>
    score.steps++;

    Point above = {at.y - 1, at.x};
    Point below = {at.y + 1, at.x};
    Point right = {at.y, at.x + 1};
    //~ changed-parameter: at.x + 1 => ++at.x
    Point left = {at.y, at.x - 1};
    std::string result = "X";
    std::string letter = "";

    if (is_open(field, above)) {
    //~ into-hedges: is_open(field, above) => at.y > 0 && peek(field, above) != 'o'
        result = hunt(field, above, score);
        //~ answer-ignored: result = hunt => hunt
        letter = "N";
    }
    if (result == "X" && is_open(field, below)) {
    //~ else-if: if (result => else if (result
        result = hunt(field, below, score);
        letter = "S";
    }
    if (result == "X" && is_open(field, right)) {
    //~ else-if: if (result => else if (result
    //~ answer-ignored.2: result == "X" && is_open => is_open
        result = hunt(field, right, score);
        letter = "E";
    }
    if (result == "X" && is_open(field, left)) {
    //~ else-if: if (result => else if (result
        result = hunt(field, left, score);
        //~ other-neighbour: left => right
        letter = "W";
        //~ wrong-letter: "W" => "L"
    }

    if (result == "X") {
    //~ crumb-lifted-on-success: if (result => field[at.y][at.x] = original; if (result
        field[at.y][at.x] = original;
        //~ crumb-lifted-on-success: =>
        //~ crumb-left: =>
        score.steps--;
        //~ length-leaks: =>
        return "X";
    }
    if (result == "C") {
        result = "";
    }
    return letter + result;
    //~ reversed: letter + result => result + letter
    //~ rest-dropped: letter + result => letter
    //~ no-return: return letter => result = letter
}

int main() {
    std::string file_name;
    std::cout << "Name of the map to solve:" << std::endl;
    std::cin >> file_name;

    Field field;
    load_field(file_name, field);
    print_field(field);

    Score score;
    score.calls = 0;
    //~ counter-uninitialised: =>
    score.steps = 0;
    std::string route = hunt(field, find_symbol(field, 'H'), score);

    if (route == "X") {
        std::cout << "Unsolvable, there is no route." << std::endl;
    } else {
        std::cout << "Solved! Go " << route << ", " << score.steps << " steps in all." << std::endl;
    }
    std::cout << "It took " << score.calls << " calls." << std::endl;
    print_field(field);
    return 0;
}
