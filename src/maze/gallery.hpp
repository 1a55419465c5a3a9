// The mazes from mazes/, built into every program.
#pragma once

#include <span>
#include <string_view>

namespace triwizard {

struct GalleryMaze {
  std::string_view name;  // The file's name less ".txt". Links use it, so it never changes.
  std::string_view title;
  std::string_view lesson;        // One line on what it teaches.
  bool exposes_mistakes = false;  // Suggested to a student whose output matches elsewhere.

  [[nodiscard]] std::string_view text() const;
};

constexpr std::string_view kWelcomeMaze = "hedge-garden";

std::span<const GalleryMaze> gallery();
const GalleryMaze* find_gallery_maze(std::string_view name);

}  // namespace triwizard
