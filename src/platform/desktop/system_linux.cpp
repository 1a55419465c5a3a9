#include <SDL.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "platform/desktop/posix.hpp"
#include "platform/desktop/system.hpp"

namespace triwizard {
namespace {

// A folder alone ends in "/", which makes the dialog open inside it.
std::string suggestion(const FileRequest& request) {
  return request.folder / request.save_as.value_or("");
}

Pending<Finished> start_zenity(const FileRequest& request) {
  std::vector<std::string> command{"zenity", "--file-selection", "--title=" + request.title,
                                   "--filename=" + suggestion(request)};
  if (request.save_as) command.insert(command.end(), {"--save", "--confirm-overwrite"});
  return start_program(std::move(command));
}

Pending<Finished> start_kdialog(const FileRequest& request) {
  return start_program({"kdialog", "--title", request.title,
                        request.save_as ? "--getsavefilename" : "--getopenfilename",
                        suggestion(request)});
}

// Xlib is loaded at run time, as SDL may load it, so that the program also starts without it.
std::string x11_resource(const char* program, const char* name) {
  void* xlib = SDL_LoadObject("libX11.so.6");
  if (xlib == nullptr) return {};
  const auto open =
      reinterpret_cast<void* (*)(const char*)>(SDL_LoadFunction(xlib, "XOpenDisplay"));
  const auto get = reinterpret_cast<char* (*)(void*, const char*, const char*)>(
      SDL_LoadFunction(xlib, "XGetDefault"));
  const auto close = reinterpret_cast<int (*)(void*)>(SDL_LoadFunction(xlib, "XCloseDisplay"));
  std::string value;
  if (void* display = open(nullptr)) {
    if (const char* found = get(display, program, name)) value = found;
    close(display);
  }
  SDL_UnloadObject(xlib);
  return value;
}

}  // namespace

Pending<FileChoice> ask_for_file(const FileRequest& request) {
  std::vector dialogs{start_zenity, start_kdialog};
  if (environment_variable("XDG_CURRENT_DESKTOP") == "KDE") std::swap(dialogs[0], dialogs[1]);
  for (const auto start : dialogs) {
    if (Pending<Finished> dialog = start(request)) {
      return when_finished(std::move(dialog), choice_from);
    }
  }
  return [] {
    return FileChoice{{},
                      Problem{"This computer has no file dialog that Triwizard Maze can use.",
                              "Install zenity or kdialog. Dropping a file on the window, and copy "
                              "and paste, work without them."}};
  };
}

Pending<bool> ask_if_theme_is_dark() {
  return when_finished(
      start_program({"gsettings", "get", "org.gnome.desktop.interface", "color-scheme"}),
      +[](const Finished& finished) {
        return finished.status != 0 || finished.output == "'prefer-dark'";
      });
}

// X11 desktops state their scale as the resource Xft.dpi.
float unreported_scale() {
  constexpr float kPlainDpi = 96;
  if (SDL_GetCurrentVideoDriver() != std::string_view("x11")) return 1;
  return std::clamp(static_cast<float>(SDL_atof(x11_resource("Xft", "dpi").c_str())) / kPlainDpi,
                    1.0F, 4.0F);
}

std::filesystem::path config_folder() {
  const std::filesystem::path chosen = environment_variable("XDG_CONFIG_HOME");
  if (chosen.is_absolute()) return chosen / "triwizard";
  const std::filesystem::path home = environment_variable("HOME");
  return home.empty() ? home : home / ".config/triwizard";
}

}  // namespace triwizard
