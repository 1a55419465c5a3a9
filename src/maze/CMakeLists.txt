set(reader_stages read.cpp read_block.cpp read_cells.cpp read_legend.cpp read_line.cpp
    read_outline.cpp read_shape.cpp read_source.cpp read_validate.cpp)

triwizard_layer(maze
  SOURCES gallery.cpp generate.cpp geometry.cpp maze.cpp ${reader_stages} read_sweeps.cpp write.cpp
  USES triwizard_text)

if(EMSCRIPTEN)
  # The stages work a line at a time, so their size matters more than their speed.
  set_source_files_properties(${reader_stages} PROPERTIES COMPILE_OPTIONS -Oz)
endif()

file(GLOB gallery_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/mazes/*.txt)
triwizard_embed(triwizard_maze gallery_file ${gallery_files})
