triwizard_layer(platform SOURCES layout_json.cpp pinch.cpp window.cpp USES triwizard_ui)

if(EMSCRIPTEN)
  add_subdirectory(web)
else()
  add_subdirectory(desktop)
endif()
