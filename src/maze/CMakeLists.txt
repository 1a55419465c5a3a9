triwizard_layer(maze
  SOURCES gallery.cpp generate.cpp geometry.cpp maze.cpp read.cpp read_block.cpp
          read_cells.cpp read_legend.cpp read_line.cpp read_outline.cpp read_shape.cpp
          read_source.cpp read_validate.cpp write.cpp
  USES triwizard_text)

file(GLOB gallery_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/mazes/*.txt)
triwizard_embed(triwizard_maze gallery_file ${gallery_files})
