# The student's program must crash as a student's does, so no sanitizer catches it first.
add_executable(student student/main.cpp student/search.cpp student/wordings.cpp)
target_compile_options(student PRIVATE -fno-sanitize=all)
target_link_options(student PRIVATE -fno-sanitize=all)

triwizard_tests(tutor triwizard_tutor)
target_compile_definitions(tutor_tests PRIVATE STUDENT_PROGRAM="$<TARGET_FILE:student>"
                                               CONSOLE_PROGRAM="$<TARGET_FILE:triwizard>")
add_dependencies(tutor_tests student triwizard)
