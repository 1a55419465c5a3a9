triwizard_layer(text SOURCES decode.cpp json.cpp numbers.cpp problem.cpp utf8.cpp)
