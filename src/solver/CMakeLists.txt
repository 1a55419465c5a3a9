triwizard_layer(solver
  SOURCES board.cpp breadth_first.cpp call_stack.cpp compass.cpp options.cpp recursion.cpp search.cpp
  USES triwizard_maze)
