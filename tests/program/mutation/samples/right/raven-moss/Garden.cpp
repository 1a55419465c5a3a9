#include "Garden.h"
#include <fstream>
#include <iostream>
using namespace std;

Garden::Garden()
{
	numRows = 0;
	numCols = 0;
	visits = 0;
	//~ counter-uninitialised: =>
}

void Garden::load(string fileName)
{
	ifstream fin(fileName.c_str());
	//~ never-opened: fin(fileName.c_str()) => fin
	string word;
	while (fin >> word)
	//~ row-doubled: fin >> word => fin
	{
	//~ row-doubled: { => { fin >> word;
		numCols = word.length();
		//~ hidden-field: numCols => int numCols
		for (int c = 0; c < numCols; c++)
			cells[numRows][c] = word[c];
			//~ rows-cols-exchanged: [numRows][c] => [c][numRows]
		numRows++;
	}
}

void Garden::display() const
{
	for (int r = 0; r < numRows; r++)
	{
		for (int c = 0; c < numCols; c++)
			cout << cells[r][c];
		cout << "\n";
	}
}

bool Garden::walkable(int r, int c) const
{
	if (r < 0 || r >= numRows)
	//~ bound: r < 0 => r <= 0
		return false;
	if (c < 0 || c >= numCols)
	//~ bound.2: c >= numCols => c >= numCols - 1
		return false;
	return cells[r][c] == '.' || cells[r][c] == 'C';
	//~ only-blanks: '.' || cells[r][c] == 'C' => '.'
	//~ always-true: cells[r][c] == 'C' => 'C'
	//~ into-hedges: == '.' || cells[r][c] == 'C' => != 'o' && cells[r][c] != 'H'
}

bool Garden::walk(int r, int c)
{
	const int dr[4] = {-1, 1, 0, 0};
	//~ other-order: -1, 1 => 1, -1
	const int dc[4] = {0, 0, 1, -1};
	const char names[4] = {'N', 'S', 'E', 'W'};
	//~ other-order: 'N', 'S' => 'S', 'N'
	//~ wrong-letter: 'N', 'S' => 'S', 'N'

	++visits;
	//~ counter-misplaced: =>
	cout << "-> row " << r << " col " << c << "\n"; // trace
	if (cells[r][c] == 'C')
		return true;
	// the H stays in the picture, and walkable never lets us back onto it
	if (cells[r][c] != 'H')
	//~ no-crumb: =>
		cells[r][c] = 'o';
		//~ no-crumb: =>
	for (int k = 0; k < 4; k++)
	{
	//~ counter-misplaced: { => { ++visits;
		if (walkable(r + dr[k], c + dc[k]))
		{
			trail.push_back(names[k]);
			bool reached = walk(r + dr[k], c + dc[k]);
			//~ other-neighbour: c + dc[k] => c - dc[k]
			//~ changed-parameter: r + dr[k], c + dc[k] => r += dr[k], c += dc[k]
			//~ answer-ignored: bool reached = walk => walk
			if (reached)
			//~ answer-ignored: =>
			//~ first-failure: =>
			//~ called-twice: reached => reached && walk(r + dr[k], c + dc[k])
				return true;
				//~ answer-ignored: =>
				//~ first-failure: true => reached
			trail.pop_back();
			//~ length-leaks: =>
		}
	}
	if (cells[r][c] == 'o')
	//~ crumb-left: =>
		cells[r][c] = '.';
		//~ crumb-left: =>
	return false;
	//~ no-return: =>
}

void Garden::run()
{
	int spot = 0;
	while (spot < numRows * numCols && cells[spot / numCols][spot % numCols] != 'H')
		spot++;
	if (walk(spot / numCols, spot % numCols))
	//~ start-transposed: spot / numCols, spot % numCols => spot % numCols, spot / numCols
	{
		string letters(trail.begin(), trail.end());
		//~ reversed: trail.begin(), trail.end() => trail.rbegin(), trail.rend()
		cout << "Harry should go " << letters << " (" << trail.size() << " moves)\n";
	}
	else
		cout << "The cup cannot be reached.\n";
	cout << "The search made " << visits << " calls.\n";
}
