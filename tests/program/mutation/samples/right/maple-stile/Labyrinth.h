#ifndef LABYRINTH_H
#define LABYRINTH_H

#include <string>

const int MAX_SIZE = 200;

class Labyrinth
{
public:
	Labyrinth();
	void load(std::string name);
	void display() const;
	void run();

private:
	bool canEnter(int r, int c) const;
	bool search(int r, int c);

	char cells[MAX_SIZE][MAX_SIZE];
	int height;
	int width;
	int calls;
	int steps;
	std::string trail;
};

#endif
