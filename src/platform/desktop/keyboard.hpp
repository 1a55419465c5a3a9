// Gives SDL's keys the names that browsers give them.
#pragma once

#include <SDL.h>

#include <optional>

#include "ui/input.hpp"

namespace triwizard {

class Keyboard {
 public:
  explicit Keyboard(bool mac) : mac_(mac) {}

  // Takes every SDL_KEYDOWN and SDL_TEXTINPUT. A character comes from the text and not from the
  // key, so that "?" and "[" work in any layout.
  std::optional<KeyPress> translate(const SDL_Event& event);

 private:
  [[nodiscard]] bool holds(int modifiers) const { return (modifiers_ & modifiers) != 0; }
  [[nodiscard]] std::optional<KeyPress> from_key(const SDL_Keysym& key) const;
  [[nodiscard]] std::optional<KeyPress> from_text(std::string_view text) const;

  bool mac_;
  Uint16 modifiers_ = 0;  // Of the last key, which is the one that typed the text.
};

}  // namespace triwizard
