#ifndef GARDEN_H
#define GARDEN_H

#include <string>
#include <vector>

const int LIMIT = 100;

class Garden
{
public:
	Garden();
	void load(std::string fileName);
	void display() const;
	void run();

private:
	bool walkable(int r, int c) const;
	bool walk(int r, int c);

	char cells[LIMIT][LIMIT];
	int numRows;
	int numCols;
	int visits;
	std::vector<char> trail;
};

#endif
