#include "Labyrinth.h"
#include <iostream>
using namespace std;

int main()
{
	string name;
	cout << "Please type the maze's file name.\n";
	getline(cin, name);

	Labyrinth lab;
	lab.load(name);
	lab.display();
	lab.run();
	lab.display();
	return 0;
}
