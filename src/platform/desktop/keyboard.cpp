#include "platform/desktop/keyboard.hpp"

#include <array>
#include <utility>

namespace triwizard {
namespace {

constexpr auto kNamedKeys = std::to_array<std::pair<SDL_Keycode, const char*>>({
    {SDLK_LEFT, "ArrowLeft"},
    {SDLK_RIGHT, "ArrowRight"},
    {SDLK_UP, "ArrowUp"},
    {SDLK_DOWN, "ArrowDown"},
    {SDLK_PAGEUP, "PageUp"},
    {SDLK_PAGEDOWN, "PageDown"},
    {SDLK_HOME, "Home"},
    {SDLK_END, "End"},
    {SDLK_RETURN, "Enter"},
    {SDLK_KP_ENTER, "Enter"},
    {SDLK_ESCAPE, "Escape"},
    {SDLK_TAB, "Tab"},
    {SDLK_F11, "F11"},
});

// In a layout without Latin letters, a shortcut is where it is on an American keyboard.
std::optional<char> letter_of(const SDL_Keysym& key) {
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) return static_cast<char>(key.sym);
  if (key.sym <= SDLK_DELETE || key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_Z) {
    return std::nullopt;
  }
  return static_cast<char>('a' + key.scancode - SDL_SCANCODE_A);
}

}  // namespace

std::optional<KeyPress> Keyboard::translate(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) return from_text(event.text.text);
  modifiers_ = event.key.keysym.mod;
  return from_key(event.key.keysym);
}

std::optional<KeyPress> Keyboard::from_key(const SDL_Keysym& key) const {
  if (holds(KMOD_ALT)) return std::nullopt;
  const bool shift = holds(KMOD_SHIFT);
  if (holds(mac_ ? KMOD_GUI : KMOD_CTRL)) {
    const std::optional<char> letter = letter_of(key);
    if (letter) return KeyPress{{*letter}, shift, true};
  }
  if (holds(KMOD_CTRL | KMOD_GUI)) return std::nullopt;
  for (const auto& [code, name] : kNamedKeys) {
    if (code == key.sym) return KeyPress{name, shift};
  }
  return std::nullopt;
}

std::optional<KeyPress> Keyboard::from_text(std::string_view text) const {
  // AltGr, which Windows reports as Ctrl and the right Alt, and a Mac's Option type characters.
  const bool composing = holds(mac_ ? KMOD_ALT : KMOD_RALT);
  if (text.size() != 1 || (!composing && holds(KMOD_CTRL | KMOD_GUI | KMOD_ALT)))
    return std::nullopt;
  return KeyPress{std::string(text), holds(KMOD_SHIFT)};
}

}  // namespace triwizard
