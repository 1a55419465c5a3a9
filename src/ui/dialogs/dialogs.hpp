// The dialogs. Each draws the whole overlay.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "ui/maze_picture.hpp"
#include "ui/scroller.hpp"

namespace triwizard {

// Draws the ground, the title and the close button, and gives the room within.
Rect begin_dialog(Gui& gui, std::string_view title, ImVec2 wanted_size);

// A refusal, while a dialog is open; cut off the bottom of the area.
void draw_dialog_error(Gui& gui, Rect& area, std::string_view message);

// A text field that leaves a text too long to edit by hand out of sight.
FieldEvent long_text_field(Gui& gui, const Rect& area, const TextField& field);

// Fits the maze into the area. Gives the square that was clicked, or chosen with the keys.
class MazePreview {
 public:
  explicit MazePreview(const MazeShader& shader) : picture_(shader) {}
  std::optional<Position> draw(Gui& gui, const Rect& area, const std::shared_ptr<const Maze>& maze,
                               bool pickable);
  [[nodiscard]] const Camera& camera() const { return camera_; }

 private:
  MazePicture picture_;
  Camera camera_;
  Position cursor_;
};

class PasteDialog {
 public:
  void draw(Gui& gui, MazePreview& preview);

 private:
  void draw_legend(Gui& gui, const Rect& area);

  Pane legend_;
  bool placing_cup_ = false;
};

class GenerateDialog {
 public:
  void draw(Gui& gui, MazePreview& preview);

 private:
  [[nodiscard]] std::string recipe_text() const;
  void draw_fields(Gui& gui, Rect& area);

  std::size_t kind_ = 0;
  std::array<std::string, 3> numbers_{"15", "21", "1"};  // Rows, columns and seed.
  std::string previewed_;
  std::shared_ptr<const Maze> maze_;
};

void draw_check_dialog(Gui& gui);
void draw_help_dialog(Gui& gui, Pane& pane);
void draw_score_dialog(Gui& gui);

}  // namespace triwizard
