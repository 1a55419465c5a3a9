// The least that a Dear ImGui and SDL2 page can be: what the app's size and start-up are compared
// with. It leaves the performance mark "first-frame".
#include <GLES3/gl3.h>
#include <SDL.h>
#include <emscripten.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

#include <string_view>

namespace triwizard {

std::string_view bare_page_font(std::string_view file_name);

namespace {

void add_font() {
  const std::string_view font = bare_page_font("text.ttf");
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()),
                                             static_cast<int>(font.size()), 16, &config);
}

void draw_frame() {
  SDL_Event event;
  while (SDL_PollEvent(&event) != 0) ImGui_ImplSDL2_ProcessEvent(&event);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  ImGui::SetNextWindowSize({320, 120}, ImGuiCond_Once);
  ImGui::Begin("Bare page");
  ImGui::Button("A button → 3 × 4");
  ImGui::End();
  ImGui::Render();
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  if (ImGui::GetFrameCount() == 1) EM_ASM(performance.mark("first-frame"));
}

}  // namespace
}  // namespace triwizard

int main() {
  SDL_Init(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_Window* window =
      SDL_CreateWindow("Bare page", 0, 0, 1280, 800,
                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  SDL_GLContext context = SDL_GL_CreateContext(window);
  ImGui::CreateContext();
  triwizard::add_font();
  ImGui_ImplSDL2_InitForOpenGL(window, context);
  ImGui_ImplOpenGL3_Init();
  emscripten_set_main_loop(triwizard::draw_frame, 0, false);
}
