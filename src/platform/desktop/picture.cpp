#include "platform/desktop/picture.hpp"

#include <vector>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace triwizard {

std::string png_of_frame(const Gl& gl, const Rect& area, ImVec2 surface) {
  constexpr int kChannels = 3;
  const Rect seen = area.within({0, 0, surface.x, surface.y});
  if (seen.empty()) return {};
  const auto width = static_cast<int>(seen.width());
  const auto height = static_cast<int>(seen.height());
  std::vector<unsigned char> pixels(std::size_t{kChannels} * width * height);
  gl.PixelStorei(GL_PACK_ALIGNMENT, 1);
  gl.ReadPixels(static_cast<GLint>(seen.left), static_cast<GLint>(surface.y - seen.bottom), width,
                height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());

  std::string png;
  const auto append = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
  };
  stbi_flip_vertically_on_write(1);
  stbi_write_png_to_func(append, &png, width, height, kChannels, pixels.data(), 0);
  return png;
}

}  // namespace triwizard
