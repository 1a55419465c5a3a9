// The GL objects behind the maze's picture: the program from shaders/, and a texture of bytes.
#pragma once

#include <array>

#include "trace/trace.hpp"
#include "ui/gl.hpp"
#include "ui/rect.hpp"
#include "ui/theme.hpp"

namespace triwizard {

// One byte for each square.
class ByteTexture {
 public:
  explicit ByteTexture(const Gl& gl);
  ByteTexture(const ByteTexture&) = delete;
  ByteTexture& operator=(const ByteTexture&) = delete;
  ~ByteTexture();

  void fill(const Maze& maze, const void* bytes) const;

  // `first` is the area's first byte, and its rows lie `stride` bytes apart.
  void update(const Area& area, const void* first, int stride) const;
  void bind(int unit) const;

 private:
  const Gl& gl_;
  GLuint id_ = 0;
};

// maze.frag says what each holds.
struct MazeUniforms {
  ImVec4 view;
  ImVec4 ends;
  ImVec4 patronus;
  ImVec4 layers;
  ImVec4 running;
  std::array<ImVec4, 15> colours;

  void set_colours(const Palette& palette);
};

class MazeShader {
 public:
  explicit MazeShader(const Gl& gl);
  MazeShader(const MazeShader&) = delete;
  MazeShader& operator=(const MazeShader&) = delete;
  ~MazeShader();

  [[nodiscard]] const Gl& gl() const { return gl_; }
  [[nodiscard]] bool works() const;

  // The textures must be bound: squares, marks, lanes and heat. `area` counts from the bottom left.
  void draw(const MazeUniforms& uniforms, const Rect& area) const;

 private:
  const Gl& gl_;
  GLuint program_;
  std::array<GLint, 6> locations_{};
};

}  // namespace triwizard
