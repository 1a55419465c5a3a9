// A maze in textures, kept in step with a run by uploading only the squares that changed, and drawn
// through an ImGui callback.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/camera.hpp"
#include "ui/maze_shader.hpp"

namespace triwizard {

inline ImVec2 corner_of(Position square) {
  return {static_cast<float>(square.col), static_cast<float>(square.row)};
}

inline ImVec2 middle_of(Position square) {
  return corner_of(square) + ImVec2(0.5F, 0.5F);
}

class MazePicture {
 public:
  // Three for routes side by side, and one for a route as a wide band.
  static constexpr std::size_t kLanes = 4;
  static constexpr std::size_t kBand = 3;

  explicit MazePicture(const MazeShader& shader);

  // Each pass starts with the bare maze. The calls after it add to the picture.
  void begin(const std::shared_ptr<const Maze>& maze);
  void add_marks(const Playback& playback, std::uint32_t run_serial);
  void add_heat(const Trace& trace, const HeatMap& heat, std::uint32_t run_serial);
  // `letters` is asked only when the key differs from that lane's last.
  void add_route(std::size_t lane, std::uint64_t key, const std::function<std::string()>& letters);
  void add_patronus(ImVec2 corner, const Moment& moment);
  void draw(const Gui& gui, const Camera& camera);

 private:
  struct Uploaded {
    std::uint32_t run_serial = 0;
    std::uint32_t moves = 0;
  };

  struct Lane {
    std::optional<std::uint64_t> key;
    std::string letters;
    bool wanted = false;
  };

  void replace_route(std::size_t lane, std::string letters);
  void toggle_route(std::size_t lane, Area& changed);
  void render() const;

  const MazeShader& shader_;
  ByteTexture squares_;
  ByteTexture marks_;
  ByteTexture lanes_;
  ByteTexture heat_;
  std::shared_ptr<const Maze> maze_;
  std::optional<Uploaded> marks_uploaded_;
  std::optional<Uploaded> heat_uploaded_;
  std::array<Lane, kLanes> routes_;
  std::vector<std::uint8_t> lane_bits_;
  MazeUniforms uniforms_{};
  Rect scissor_;
};

}  // namespace triwizard
