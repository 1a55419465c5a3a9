cmake_minimum_required(VERSION 3.25)
project(triwizard VERSION 1.0.0 DESCRIPTION "See recursion solve a hedge maze" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(TRIWIZARD_GUI "Build the desktop program or the page" ON)
option(TRIWIZARD_TESTS "Build the tests" OFF)
option(TRIWIZARD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/targets.cmake)
include(cmake/embed.cmake)
if(TRIWIZARD_GUI)
  include(cmake/dependencies.cmake)
  include(cmake/fonts.cmake)
endif()

add_subdirectory(src/text)
add_subdirectory(src/maze)
add_subdirectory(src/solver)
add_subdirectory(src/trace)
add_subdirectory(src/tutor)

if(EMSCRIPTEN)
  # The page is built for size, but for the layers that read and solve.
  foreach(layer text maze solver trace)
    target_compile_options(triwizard_${layer} PRIVATE -O3)
  endforeach()
  add_subdirectory(tests/bench/bare_page)
endif()

if(TRIWIZARD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
