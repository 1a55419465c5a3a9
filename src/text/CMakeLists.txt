triwizard_layer(text SOURCES decode.cpp json.cpp numbers.cpp problem.cpp strings.cpp utf8.cpp)
