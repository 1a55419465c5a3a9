triwizard_layer(tutor SOURCES check.cpp question.cpp quiz.cpp USES triwizard_trace)
