// The whole UI: lays the panels out, draws them, and passes their commands to the app.
#pragma once

#include <optional>
#include <string_view>

#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/editor_panel.hpp"
#include "ui/panels/maze_panel.hpp"
#include "ui/panels/side_panels.hpp"
#include "ui/panels/transport.hpp"

namespace triwizard {

class Screen {
 public:
  // Needs a current ImGui context and a current GL context. All must outlive it.
  Screen(App& app, TextFields& fields, const Gl& gl);

  // Between ImGui's NewFrame and its Render or EndFrame.
  void draw(const FrameInput& input);

  // Not before the pass is rendered or dropped: it may refer to what these destroy.
  void run_commands();

  [[nodiscard]] bool works() const { return shader_.works(); }
  [[nodiscard]] const Gui& gui() const { return gui_; }
  [[nodiscard]] const MazePanel& maze_panel() const { return maze_; }
  [[nodiscard]] const Camera& preview_camera() const { return preview_.camera(); }

 private:
  void draw_bottom_bar(const Rect& area);
  void draw_middle(Rect area);
  void draw_side(Rect area);
  void draw_dialog();
  bool run_own_command(std::string_view name, std::string_view argument);
  bool run_toggle(std::string_view name);

  App& app_;
  Gui gui_;
  MazeShader shader_;
  MazePanel maze_;
  SidePanels side_;
  EditorPanel editor_;
  Transport transport_;
  MazePreview preview_;
  PasteDialog paste_;
  GenerateDialog generate_;
  Pane help_;
  Pane menu_;
  Panel last_tab_ = Panel::Steps;
};

}  // namespace triwizard
