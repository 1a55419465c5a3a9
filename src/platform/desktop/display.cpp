#include "platform/desktop/display.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "platform/desktop/system.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

constexpr SDL_Point kUsualSize{1280, 800};
constexpr SDL_Point kLeastSize{320, 320};
constexpr auto kBoundsFields =
    std::to_array<std::pair<std::string_view, int SDL_Rect::*>>({{"left", &SDL_Rect::x},
                                                                 {"top", &SDL_Rect::y},
                                                                 {"width", &SDL_Rect::w},
                                                                 {"height", &SDL_Rect::h}});

void set_hints() {
  // SDL's defaults are a game's.
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  // Windows then measures the window in points, as macOS and Wayland do.
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
}

void ask_for_core_profile() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
}

// With no screen SDL falls back on drivers that show nothing.
bool has_screen() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver != "offscreen" && driver != "dummy";
}

std::optional<SDL_Rect> bounds_in(const Parameters& place) {
  SDL_Rect bounds{};
  for (const auto& [name, field] : kBoundsFields) {
    const std::string_view text = place.find(name).value_or("");
    std::int16_t number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
      return std::nullopt;
    bounds.*field = number;
  }
  if (bounds.w < kLeastSize.x || bounds.h < kLeastSize.y) return std::nullopt;
  return bounds;
}

// The screen that it was on may have been unplugged or made smaller.
std::optional<SDL_Rect> kept_on_a_screen(SDL_Rect bounds) {
  const SDL_Point middle{bounds.x + bounds.w / 2, bounds.y + bounds.h / 2};
  for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
    SDL_Rect screen{};
    if (SDL_GetDisplayUsableBounds(index, &screen) != 0 ||
        SDL_PointInRect(&middle, &screen) == SDL_FALSE)
      continue;
    bounds.w = std::min(bounds.w, screen.w);
    bounds.h = std::min(bounds.h, screen.h);
    bounds.x = std::clamp(bounds.x, screen.x, screen.x + screen.w - bounds.w);
    bounds.y = std::clamp(bounds.y, screen.y, screen.y + screen.h - bounds.h);
    return bounds;
  }
  return std::nullopt;
}

void set_icon(SDL_Window* window) {
  const std::string_view bytes = desktop_file("icon.bmp");
  SDL_Surface* icon =
      SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1);
  SDL_SetWindowIcon(window, icon);
  SDL_FreeSurface(icon);
}

}  // namespace

Problem no_usable_gl(std::string_view detail) {
  return {
      join({"Triwizard Maze needs OpenGL 3.3, which this computer does not offer (", detail, ")."}),
      "Update the graphics driver, or use the web page, which also works without it."};
}

Display::~Display() {
  if (context_ != nullptr) SDL_GL_DeleteContext(context_);
  if (window_ != nullptr) SDL_DestroyWindow(window_);
  SDL_Quit();
}

std::optional<Problem> Display::open(const Parameters& place) {
  set_hints();
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_screen()) {
    return Problem{"There is no screen to open a window on.",
                   "Start it from a desktop, or use the console program: triwizard solve FILE"};
  }
  unreported_scale_ = unreported_scale();
  bounds_ = first_bounds(place);
  ask_for_core_profile();
  window_ = SDL_CreateWindow(
      kProgramTitle, bounds_.x, bounds_.y, bounds_.w, bounds_.h,
      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
  if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr || !load_gl()) return no_usable_gl(SDL_GetError());
  SDL_GL_SetSwapInterval(1);
  SDL_SetWindowMinimumSize(window_, kLeastSize.x, kLeastSize.y);
  set_icon(window_);
  SDL_ShowWindow(window_);
  // A window manager adds its frame on showing, which would move the window at every start. SDL
  // allows for the frame once it has heard of it.
  SDL_PumpEvents();
  SDL_SetWindowPosition(window_, bounds_.x, bounds_.y);
  if (place.find("maximised") == "1") SDL_MaximizeWindow(window_);
  return std::nullopt;
}

SDL_Rect Display::first_bounds(const Parameters& place) const {
  if (const auto remembered = bounds_in(place)) {
    if (const auto bounds = kept_on_a_screen(*remembered)) return *bounds;
  }
  SDL_Rect screen{0, 0, kUsualSize.x, kUsualSize.y};
  SDL_GetDisplayUsableBounds(0, &screen);
  const auto length = [&](int usual, int room) {
    return std::min(static_cast<int>(static_cast<float>(usual) * unreported_scale_), room * 9 / 10);
  };
  const int width = length(kUsualSize.x, screen.w);
  const int height = length(kUsualSize.y, screen.h);
  return {screen.x + (screen.w - width) / 2, screen.y + (screen.h - height) / 2, width, height};
}

bool Display::load_gl() {
  bool complete = true;
  const auto load = [&]<typename Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(SDL_GL_GetProcAddress(name));
    complete = complete && function != nullptr;
  };
#define TRIWIZARD_LOAD(name) load(gl_.name, "gl" #name);
  TRIWIZARD_GL_FUNCTIONS(TRIWIZARD_LOAD)
#undef TRIWIZARD_LOAD
  gl_.glsl_version = "#version 330 core";
  return complete;
}

ImVec2 Display::pixels() const {
  SDL_Point size{};
  SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
  return {static_cast<float>(size.x), static_cast<float>(size.y)};
}

float Display::pixel_ratio() const {
  int width = 0;
  SDL_GetWindowSize(window_, &width, nullptr);
  // Both widths are whole numbers, so their ratio would waver as the window is resized.
  const float reported = std::round(pixels().x / static_cast<float>(std::max(width, 1)) * 20) / 20;
  return std::max(reported, 1.0F) * unreported_scale_;
}

void Display::note_place() {
  if (has_flag(SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED | SDL_WINDOW_FULLSCREEN)) return;
  SDL_GetWindowPosition(window_, &bounds_.x, &bounds_.y);
  SDL_GetWindowSize(window_, &bounds_.w, &bounds_.h);
}

Parameters Display::place() const {
  Parameters place;
  for (const auto& [name, field] : kBoundsFields) place.add(name, std::to_string(bounds_.*field));
  return place.add("maximised", has_flag(SDL_WINDOW_MAXIMIZED) ? "1" : "0");
}

void Display::set_title(std::string_view maze_title) {
  if (maze_title == maze_title_) return;
  maze_title_ = maze_title;
  SDL_SetWindowTitle(window_,
                     join({maze_title, maze_title.empty() ? "" : " - ", kProgramTitle}).c_str());
}

void Display::toggle_full_screen() {
  SDL_SetWindowFullscreen(window_, full_screen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace triwizard
