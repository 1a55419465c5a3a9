// Characters in UTF-8 text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace triwizard {

// The length of the well-formed multi-byte sequence that starts the text, or 0. The text must not
// be empty.
std::size_t sequence_length(std::string_view text);

// The bytes of the first character. A byte that is not UTF-8 is a character of its own.
std::string_view first_character(std::string_view text);

// The argument comes from first_character.
char32_t code_point(std::string_view character);

void append_utf8(std::string& text, char32_t code);

std::size_t count_characters(std::string_view text);

}  // namespace triwizard
