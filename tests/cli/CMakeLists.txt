triwizard_tests(cli triwizard_maze)
target_compile_definitions(cli_tests PRIVATE TRIWIZARD_PROGRAM="$<TARGET_FILE:triwizard>")
add_dependencies(cli_tests triwizard)
