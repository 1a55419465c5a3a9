triwizard_layer(trace SOURCES transcript.cpp USES triwizard_solver)
