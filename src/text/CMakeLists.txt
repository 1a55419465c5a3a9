triwizard_layer(text SOURCES json.cpp numbers.cpp problem.cpp)
