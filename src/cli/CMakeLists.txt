triwizard_layer(cli
  SOURCES arguments.cpp check_command.cpp generate_command.cpp io.cpp program.cpp prompts.cpp
          report.cpp solve_command.cpp solve_flags.cpp
  USES triwizard_tutor)
target_compile_definitions(triwizard_cli PRIVATE TRIWIZARD_VERSION="${PROJECT_VERSION}")

add_executable(triwizard main.cpp)
target_link_libraries(triwizard PRIVATE triwizard_cli)
triwizard_warnings(triwizard)
if(MINGW)
  target_link_options(triwizard PRIVATE -static)
endif()
