// The maze with its run, and what the pointer and the keys do to its squares.
#pragma once

#include <optional>

#include "ui/maze_picture.hpp"

namespace triwizard {

class MazePanel {
 public:
  explicit MazePanel(const MazeShader& shader) : picture_(shader) {}

  void draw(Gui& gui, Rect area);

  // About the patronus, if it is being followed. 0 fits the maze.
  void zoom(const Gui& gui, float factor);

  [[nodiscard]] const Camera& camera() const { return camera_; }

  // The maze and its numbers, without the empty space around them.
  [[nodiscard]] const Rect& picture_area() const { return picture_area_; }

 private:
  void draw_tools(Gui& gui, Rect& area) const;
  void use_keys(Gui& gui);
  void use_pointer(Gui& gui, const Contact& contact);
  void paint_with_pointer(Gui& gui, const Contact& contact, std::optional<Position> square);
  void glide(Gui& gui);
  void compose(const Gui& gui);
  void draw_notes(Gui& gui, bool focused) const;

  MazePicture picture_;
  Camera camera_;
  Rect picture_area_;
  ImVec2 patronus_;
  Position cursor_;
  std::optional<Position> stroke_at_;
  bool stroke_begun_ = false;
  bool following_ = false;  // Since the last step, the user has not moved the view.
  std::uint32_t opened_serial_ = ~0U;
  Step step_ = 0;
};

}  // namespace triwizard
