#include "platform/window.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <utility>

namespace triwizard {
namespace {

ImVector<ImGuiInputEvent>& queued_input() {
  return ImGui::GetCurrentContext()->InputEventsQueue;
}

}  // namespace

Window::Window(App& app, TextFields& fields, SDL_Window* window, const Gl& gl)
    : app_(app), window_(window) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window, SDL_GL_GetCurrentContext());
  ImGui_ImplOpenGL3_Init(gl.glsl_version);
  screen_.emplace(app, fields, gl);
}

Window::~Window() {
  screen_.reset();
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Window::handle(const SDL_Event& event) {
  if (event.type == SDL_FINGERDOWN || event.type == SDL_FINGERMOTION ||
      event.type == SDL_FINGERUP) {
    pinch_.handle(event.tfinger, surroundings_.pixels);
  }
  const int from = queued_input().Size;
  ImGui_ImplSDL2_ProcessEvent(&event);
  scale_pointer_events(from);
  dirty_ = true;
}

// SDL reports the pointer in the window's units, and ImGui works in pixels here.
void Window::scale_pointer_events(int from) const {
  int width = 0;
  SDL_GetWindowSize(window_, &width, nullptr);
  const float scale = surroundings_.pixels.x / static_cast<float>(std::max(width, 1));
  for (int at = from; at < queued_input().Size; ++at) {
    ImGuiInputEvent& event = queued_input()[at];
    if (event.Type != ImGuiInputEventType_MousePos || event.MousePos.PosX == -FLT_MAX) continue;
    event.MousePos.PosX *= scale;
    event.MousePos.PosY *= scale;
  }
}

void Window::press(KeyPress key) {
  keys_.push_back(std::move(key));
  dirty_ = true;
}

void Window::begin_pass() {
  const int from = queued_input().Size;
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  scale_pointer_events(from);
  ImGui::GetIO().DisplaySize = surroundings_.pixels;
  ImGui::GetIO().DisplayFramebufferScale = {1, 1};
  ImGui::NewFrame();
}

// Goes on until the input is used up and the commands have had their effect, so that what is shown
// is never a step behind. Leaves the last pass open.
void Window::run_passes(float seconds) {
  constexpr int kMostPasses = 16;
  for (int pass = 1;; ++pass) {
    FrameInput input{surroundings_, std::exchange(seconds, 0), std::nullopt, pinch_.take()};
    begin_pass();
    if (!keys_.empty()) {
      input.key = std::move(keys_.front());
      keys_.erase(keys_.begin());
    }
    screen_->draw(input);
    dirty_ = screen_->gui().stale() || input.key || !keys_.empty() || !queued_input().empty();
    if (!dirty_ || pass == kMostPasses) return;
    ImGui::EndFrame();
    screen_->run_commands();
  }
}

void Window::settle() {
  if (!dirty_ || surroundings_.pixels.x == 0) return;
  run_passes(0);
  ImGui::EndFrame();
  screen_->run_commands();
  dirty_ = true;
}

bool Window::wants_frame() const {
  return dirty_ || drawn_revision_ != app_.revision || screen_->gui().animating();
}

bool Window::refresh(const Surroundings& surroundings, float seconds) {
  if (surroundings.pixels.x < 1 || surroundings.pixels.y < 1) return false;
  if (std::exchange(surroundings_, surroundings) == surroundings && !wants_frame()) return false;
  run_passes(seconds);
  drawn_revision_ = app_.revision;
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  screen_->run_commands();
  return true;
}

}  // namespace triwizard
