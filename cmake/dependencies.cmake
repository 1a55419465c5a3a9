# The targets triwizard_sdl and imgui.

add_library(triwizard_sdl INTERFACE)
if(EMSCRIPTEN)
  target_compile_options(triwizard_sdl INTERFACE --use-port=sdl2)
  target_link_options(triwizard_sdl INTERFACE
    --use-port=sdl2 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
else()
  find_package(SDL2 REQUIRED CONFIG)
  target_link_libraries(triwizard_sdl INTERFACE SDL2::SDL2)
endif()

# The scripts in deploy/ keep one copy for all builds and clones, also where GitHub is out of reach.
if(DEFINED ENV{XDG_CACHE_HOME})
  set(cached_imgui $ENV{XDG_CACHE_HOME}/triwizard/imgui-1.92)
else()
  set(cached_imgui $ENV{HOME}/.cache/triwizard/imgui-1.92)
endif()
if(NOT FETCHCONTENT_SOURCE_DIR_IMGUI AND EXISTS ${cached_imgui}/imgui.h)
  set(FETCHCONTENT_SOURCE_DIR_IMGUI ${cached_imgui})
endif()

include(FetchContent)
FetchContent_Declare(imgui
  GIT_REPOSITORY https://github.com/ocornut/imgui.git
  GIT_TAG 45acd5e0e82f4c954432533ae9985ff0e1aad6d5 # v1.92.2b
)
FetchContent_MakeAvailable(imgui)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
    backends/imgui_impl_opengl3.cpp backends/imgui_impl_sdl2.cpp misc/cpp/imgui_stdlib.cpp)
list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${CMAKE_CURRENT_LIST_DIR}
  ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends ${imgui_SOURCE_DIR}/misc/cpp)
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="imgui_config.h")
target_link_libraries(imgui PUBLIC triwizard_sdl)
if(EMSCRIPTEN)
  target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3)
else()
  target_link_libraries(imgui PUBLIC ${CMAKE_DL_LIBS})
endif()
