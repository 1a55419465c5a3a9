#include "Garden.h"
#include <iostream>

int main()
{
	std::string fileName;
	std::cout << "Which maze? ";
	std::getline(std::cin, fileName);
	Garden garden;
	garden.load(fileName);
	garden.display();
	garden.run();
	garden.display();
	return 0;
}
