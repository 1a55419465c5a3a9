#include "Labyrinth.h"
#include <fstream>
#include <iostream>
using namespace std;

Labyrinth::Labyrinth()
{
	height = 0;
	width = 0;
	calls = 0;
	//~ counter-uninitialised: =>
	steps = 0;
}

void Labyrinth::load(string name)
{
	ifstream fin(name.c_str());
	//~ never-opened: fin(name.c_str()) => fin
	string text;
	while (getline(fin, text) && text != "")
	{
		width = text.length();
		//~ hidden-field: width => int width
		for (int c = 0; c < width; c++)
			cells[height][c] = text[c];
			//~ rows-cols-exchanged: [height][c] => [c][height]
		height++;
	}
}

void Labyrinth::display() const
{
	for (int r = 0; r < height; r++)
	{
		for (int c = 0; c < width; c++)
			cout << cells[r][c];
		cout << "\n";
	}
}

bool Labyrinth::canEnter(int r, int c) const
{
	if (r < 0 || r >= height)
	//~ bound: r >= height => r > height
		return false;
	if (c < 0 || c >= width)
	//~ bound.2: c < 0 => c <= 0
		return false;
	return cells[r][c] != '#' && cells[r][c] != 'o';
	//~ always-true: && => ||
	//~ only-blanks: != '#' && cells[r][c] != 'o' => == '.'
	//~ into-hedges: cells[r][c] != '#' && cells => cells
}

// The letters are put on the front of trail as the calls return.
bool Labyrinth::search(int r, int c)
{
	calls += 1;
	//~ counter-misplaced: =>
	cout << "-> [" << r << "][" << c << "]\n"; // trace
	if (cells[r][c] == 'C')
	//~ crumb-on-cup: if ( => cells[r][c] = 'o'; if (
		return true;

	cells[r][c] = 'o';
	//~ no-crumb: =>
	//~ crumb-on-cup: =>
	//~ no-start-crumb: cells[r][c] = => if (cells[r][c] != 'H') cells[r][c] =
	steps++;
	//~ counter-misplaced: steps++; => steps++; calls += 1;
	char went = '?';
	if (canEnter(r - 1, c) && search(r - 1, c))
	//~ changed-parameter: search(r - 1, c) => search(--r, c)
		went = 'N';
	else if (canEnter(r + 1, c) && search(r + 1, c))
	//~ other-neighbour: canEnter(r + 1, c) => canEnter(r - 1, c)
		went = 'S';
	else if (canEnter(r, c + 1) && search(r, c + 1))
	//~ other-order: (r, c + 1) && search(r, c + 1) => (r, c - 1) && search(r, c - 1)
		went = 'E';
		//~ other-order: 'E' => 'W'
		//~ wrong-letter: 'E' => 'W'
	else if (canEnter(r, c - 1) && search(r, c - 1))
	//~ other-order: (r, c - 1) && search(r, c - 1) => (r, c + 1) && search(r, c + 1)
		went = 'W';
		//~ other-order: 'W' => 'E'
		//~ wrong-letter: 'W' => 'E'

	if (went != '?')
	{
		trail = went + trail;
		//~ reversed: went + trail => trail + went
		//~ rest-dropped: went + trail => went
		return true;
		//~ crumb-lifted-on-success: return true; => cells[r][c] = '.'; return true;
	}
	steps--;
	//~ length-leaks: =>
	cells[r][c] = '.';
	//~ crumb-left: =>
	return false;
	//~ no-return: =>
}

void Labyrinth::run()
{
	int startR = 0;
	int startC = 0;
	for (int r = 0; r < height; r++)
		for (int c = 0; c < width; c++)
			if (cells[r][c] == 'H')
			//~ start-not-found: 'H' => 'S'
			{
				startR = r;
				//~ start-off-by-one: = r => = r - 1
				startC = c;
			}

	bool reached = search(startR, startC);
	//~ start-transposed: startR, startC => startC, startR
	cells[startR][startC] = 'H';
	if (reached)
		cout << "Cup reached by going " << trail << " (" << steps << " moves)\n";
	else
		cout << "No path exists.\n";
	cout << "The search took " << calls << " calls.\n";
}
