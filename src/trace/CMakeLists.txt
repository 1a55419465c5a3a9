triwizard_layer(trace
  SOURCES call_tree.cpp heat_map.cpp narration.cpp navigation.cpp playback.cpp pseudocode.cpp
          routes.cpp script.cpp stack_view.cpp trace.cpp trail.cpp transcript.cpp
          transcript_view.cpp
  USES triwizard_solver)
