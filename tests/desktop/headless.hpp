// The real screen and text fields with no display: GL does nothing, and frames are drawn nowhere.
#pragma once

#include <imgui.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/desktop/imgui_fields.hpp"
#include "ui/screen.hpp"

namespace triwizard::support {

// It offers everything and does nothing. Its clock leaps, so each slice of work is one batch.
struct IdleHost : Host {
  double now() const override { return clock += 1; }
  bool offers(Service /*service*/) const override { return true; }
  void request(Service /*service*/, std::string_view /*argument*/) override {}
  void copy_text(std::string_view /*text*/) override {}
  void save_file(std::string_view /*name*/, std::string_view /*bytes*/) override {}
  std::optional<std::string> load(std::string_view /*key*/) const override { return std::nullopt; }
  void store(std::string_view /*key*/, std::string_view /*value*/) override {}
  std::string link_base() const override { return "triwizard:"; }
  std::vector<std::string> recent_files() const override {
    return {"/maze.txt", "/a folder with a name that is far too long/for a menu/é/maze.txt"};
  }

  mutable double clock = 0;
};

class Headless {
 public:
  Headless();

  // One pass, and then its commands. Fails the test if a vertex is not a number.
  void pass(const FrameInput& input);

  [[nodiscard]] const Gui& gui() const { return screen_->gui(); }

  IdleHost host;
  App app{host};
  ImGuiFields fields;

 private:
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  Gl gl_;
  std::optional<Screen> screen_;
};

}  // namespace triwizard::support
