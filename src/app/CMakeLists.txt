triwizard_layer(app
  SOURCES app.cpp commands.cpp comparison.cpp editor.cpp export_commands.cpp history.cpp
          input_commands.cpp intake.cpp link.cpp maze_commands.cpp parameters.cpp
          playback_commands.cpp player.cpp queries.cpp run.cpp saved.cpp share_code.cpp svg.cpp
          tutor_commands.cpp view_commands.cpp maze_queries.cpp run_queries.cpp tutor_queries.cpp
  USES triwizard_tutor)
