// The call tree as an instructor draws it, with pan and zoom.
#pragma once

#include <optional>

#include "trace/call_tree.hpp"
#include "ui/camera.hpp"

namespace triwizard {

class TreePanel {
 public:
  void draw(Gui& gui, const Rect& area);

 private:
  void rebuild_if_stale(const App& app);
  void draw_tools(Gui& gui, Rect area);
  void use_keys(Gui& gui);
  [[nodiscard]] Rect area_of(const TreeNode& node) const;
  void draw_edge(const Gui& gui, const TreeNode& node) const;
  void draw_node(const Gui& gui, const TreeNode& node) const;

  CallTree tree_;
  Camera camera_;
  float node_width_ = 0;
  float wanted_scale_ = 1;  // 0 to fit the whole tree.
  bool following_ = true;
  std::optional<std::size_t> cursor_;
  std::uint32_t run_serial_ = ~0U;
  std::uint32_t moves_ = 0;
};

}  // namespace triwizard
