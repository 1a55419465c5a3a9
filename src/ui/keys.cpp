#include "ui/keys.hpp"

#include <array>
#include <utility>

#include "text/strings.hpp"

namespace triwizard {
namespace {

constexpr auto kShortcuts = std::to_array<Shortcut>({
    {" ", "toggle-play", "", "Play or pause"},
    {"Shift+ ", "play-back", "", "Play backwards"},
    {"ArrowRight", "step", "", "Step"},
    {"ArrowLeft", "back", "", "Step back"},
    {"ArrowDown", "over", "", "Step over a call"},
    {"Shift+ArrowDown", "over-back", "", "Step back over a call"},
    {"ArrowUp", "out", "", "Step out of this call"},
    {"Shift+ArrowUp", "out-back", "", "Back to before this call"},
    {"Home", "restart", "", "Restart"},
    {"End", "end", "", "Go to the end"},
    {"Shift+ArrowRight", "next-break", "", "Next breakpoint"},
    {"Shift+ArrowLeft", "previous-break", "", "Previous breakpoint"},
    {"b", "break-here", "", "Breakpoint on the lit square"},
    {"n", "next-backtrack", "", "Next backtrack"},
    {"d", "deepest", "", "The deepest call"},
    {"c", "cup", "", "The cup"},
    {"[", "slower", "", "Longer pause"},
    {"]", "faster", "", "Shorter pause"},
    {"l", "toggle-grain", "", "Step by line or by move"},
    {"s", "menu", "solver", "Choose the solver"},
    {"m", "menu", "maze", "Choose a maze"},
    {"o", "pick-file", "", "Open a maze file"},
    {"Ctrl+v", "", "", "Paste a maze"},
    {"e", "toggle-edit", "", "Edit the maze"},
    {"Ctrl+z", "undo", "", "Undo"},
    {"Ctrl+y", "redo", "", "Redo"},
    {"Ctrl+Shift+z", "redo", "", ""},
    {"p", "toggle-predict", "", "Predict"},
    {"k", "dialog", "check", "Check my output"},
    {"t", "next-tab", "", "Next tab"},
    {"h", "toggle-heat", "", "Heat map"},
    {"+", "zoom-in", "", "Zoom in"},
    {"=", "zoom-in", "", ""},
    {"-", "zoom-out", "", "Zoom out"},
    {"0", "zoom-fit", "", "Fit the maze"},
    {"f", "toggle-follow", "", "Follow the patronus"},
    {"?", "dialog", "help", "This help"},
    {"Escape", "dismiss", "", ""},
});

std::string written(const KeyPress& key) {
  // Shift is part of a character such as "?" already.
  const bool character = key.name.size() == 1 && key.name != " ";
  std::string name = key.name;
  if (character && name[0] >= 'A' && name[0] <= 'Z')
    name[0] = static_cast<char>(name[0] - 'A' + 'a');
  return join(
      {key.command ? "Ctrl+" : "", key.shift && (key.command || !character) ? "Shift+" : "", name});
}

}  // namespace

std::span<const Shortcut> shortcuts() {
  return kShortcuts;
}

std::string key_label(const Gui& gui, std::string_view key) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kSymbols{
      {{" ", "Space"},
       {"ArrowLeft", "←"},
       {"ArrowRight", "→"},
       {"ArrowUp", "↑"},
       {"ArrowDown", "↓"},
       {"-", "−"}}};
  const std::size_t name_at = key.substr(0, key.size() - 1).rfind('+') + 1;
  std::string label(key.substr(0, name_at));
  if (gui.input.surroundings.mac && label.starts_with("Ctrl")) label.replace(0, 4, "Cmd");
  for (const auto& [name, symbol] : kSymbols) {
    if (name == key.substr(name_at)) return label.append(symbol);
  }
  return label + capitalised(std::string(key.substr(name_at)));
}

std::string keys_for(const Gui& gui, std::string_view command, std::string_view argument) {
  if (command.empty() || gui.input.surroundings.touch) return {};
  for (const Shortcut& shortcut : kShortcuts) {
    if (shortcut.command == command && shortcut.argument == argument)
      return key_label(gui, shortcut.key);
  }
  return {};
}

void run_shortcut(Gui& gui) {
  if (!gui.input.key || !gui.in_front()) return;
  const std::string key = written(*gui.input.key);
  for (const Shortcut& shortcut : kShortcuts) {
    if (shortcut.key != key || shortcut.command.empty()) continue;
    gui.last_pressed = {gui.screen.centre().x - 160, 0, gui.screen.centre().x, 44};
    gui.send(shortcut.command, shortcut.argument);
  }
}

}  // namespace triwizard
