// What is drawn over the maze's picture: row and column numbers, and pointers to single squares.
#pragma once

#include <optional>

#include "ui/camera.hpp"

namespace triwizard {

// The room that the numbers need at the left and the top.
ImVec2 ruler_room(const Gui& gui, const Maze& maze);

void draw_rulers(const Gui& gui, const Camera& camera, const Maze& maze,
                 std::optional<Position> marked);

// Never too small to see.
Rect area_of(const Camera& camera, Position square);
std::optional<Position> square_under_pointer(const Gui& gui, const Camera& camera,
                                             const Maze& maze);

// Where an arrow key, if one is pressed, takes the keyboard's cursor. Always within the maze.
Position move_by_arrow_keys(Gui& gui, const Maze& maze, Position cursor);

// The way in which the running call looks, calls or returns.
void draw_glance(const Gui& gui, const Camera& camera);

void draw_breakpoints(const Gui& gui, const Camera& camera);
void draw_heat_counts(const Gui& gui, const Camera& camera, const HeatMap& heat);

// The squares that answer the question in Predict.
void draw_choices(const Gui& gui, const Camera& camera, const Quiz& quiz);

// The student's own run, and their wrong move beside the right one.
void draw_review(const Gui& gui, const Camera& camera, const Review& review);

}  // namespace triwizard
