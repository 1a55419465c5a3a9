triwizard_layer(tutor SOURCES check.cpp USES triwizard_trace)
