#include "platform/desktop/keyboard.hpp"

#include <gtest/gtest.h>

#include <string>

namespace triwizard {
namespace {

// The keys that the UI gets when this one goes down and types that text.
std::string pressed(bool mac, SDL_Keycode code, int modifiers, const char* text = nullptr,
                    SDL_Scancode place = SDL_SCANCODE_UNKNOWN) {
  Keyboard keyboard(mac);
  std::string keys;
  const auto take = [&](const SDL_Event& event) {
    const std::optional<KeyPress> key = keyboard.translate(event);
    if (key)
      keys +=
          std::string(key->command ? "Command+" : "") + (key->shift ? "Shift+" : "") + key->name;
  };
  SDL_Event event{};
  event.type = SDL_KEYDOWN;
  event.key.keysym = {place, code, static_cast<Uint16>(modifiers)};
  take(event);
  if (text == nullptr) return keys;
  event.type = SDL_TEXTINPUT;
  SDL_strlcpy(event.text.text, text, sizeof event.text.text);
  take(event);
  return keys;
}

TEST(Keyboard, KeysHaveTheBrowsersNamesAndArriveOnce) {
  EXPECT_EQ(pressed(false, SDLK_LEFT, KMOD_LSHIFT), "Shift+ArrowLeft");
  EXPECT_EQ(pressed(false, SDLK_KP_ENTER, KMOD_NUM), "Enter");
  EXPECT_EQ(pressed(false, SDLK_SPACE, KMOD_NONE, " "), " ");
  EXPECT_EQ(pressed(false, SDLK_SLASH, KMOD_RSHIFT, "?"), "Shift+?");
}

TEST(Keyboard, TheCommandKeyIsCmdOnAMacAndCtrlElsewhere) {
  EXPECT_EQ(pressed(false, SDLK_z, KMOD_LCTRL | KMOD_LSHIFT), "Command+Shift+z");
  EXPECT_EQ(pressed(true, SDLK_z, KMOD_LGUI), "Command+z");
  EXPECT_EQ(pressed(false, SDLK_z, KMOD_LGUI, "z"), "");
  EXPECT_EQ(pressed(true, SDLK_z, KMOD_LCTRL), "");
}

TEST(Keyboard, OtherLayoutsWork) {
  constexpr SDL_Keycode kCyrillicEm = 0x43C;
  EXPECT_EQ(pressed(false, SDLK_8, KMOD_LCTRL | KMOD_RALT, "["), "[");
  EXPECT_EQ(pressed(true, SDLK_5, KMOD_LALT, "["), "[");
  EXPECT_EQ(pressed(false, kCyrillicEm, KMOD_LCTRL, nullptr, SDL_SCANCODE_V), "Command+v");
}

TEST(Keyboard, TheSystemsKeysAreLeftAlone) {
  EXPECT_EQ(pressed(false, SDLK_TAB, KMOD_LALT), "");
  EXPECT_EQ(pressed(false, SDLK_e, KMOD_LALT, "e"), "");
}

}  // namespace
}  // namespace triwizard
