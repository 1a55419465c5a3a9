triwizard_layer(maze SOURCES geometry.cpp maze.cpp write.cpp USES triwizard_text)
