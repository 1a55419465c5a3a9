#include "text/decode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "text/utf8.hpp"

namespace triwizard {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kReplacement = 0xFFFD;
constexpr std::size_t kSampleBytes = 4096;

struct Signature {
  std::string_view start;
  std::string_view what;
  std::string_view remedy;
};

constexpr std::string_view kSaveAsText = "Save it as plain text (.txt), or copy the text itself.";
constexpr std::string_view kExport = "Save it as plain text (.txt) or CSV, or copy what is in it.";
constexpr std::string_view kTypeIt = "Only text can be read: use the text that the picture shows.";
constexpr std::string_view kUseText = "Choose a plain text file instead.";

constexpr std::array<Signature, 15> kSignatures{{
    {"{\\rtf", "rich text (RTF)", kSaveAsText},
    {"%PDF-", "a PDF document", kSaveAsText},
    {"<!DOCTYPE html", "a web page (HTML)", kSaveAsText},
    {"<!doctype html", "a web page (HTML)", kSaveAsText},
    {"<html", "a web page (HTML)", kSaveAsText},
    {"PK\x03\x04", "a Word file, a spreadsheet or a zip archive", kExport},
    {"\xD0\xCF\x11\xE0", "a Word or Excel file", kExport},
    {"\x89PNG", "a picture (PNG)", kTypeIt},
    {"\xFF\xD8\xFF", "a picture (JPEG)", kTypeIt},
    {"GIF8", "a picture (GIF)", kTypeIt},
    {"RIFF", "a picture or a recording", kTypeIt},
    {"<svg", "a picture (SVG)", kTypeIt},
    {"\x1F\x8B", "a compressed file (gzip)", "Unpack it first."},
    {"\xCA\xFE\xBA\xBE", "a compiled program", kUseText},
    {"\177ELF", "a compiled program", kUseText},
}};

Problem not_text(std::string_view what, std::string_view remedy) {
  return {std::string("This is ").append(what).append(", not plain text."), std::string(remedy)};
}

// How wide a code unit is and which end comes first.
struct Units {
  std::size_t bytes = 1;
  bool big_endian = false;
};

Units units_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return {4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return {4, true};
  if (bytes.starts_with("\xFF\xFE")) return {2, false};
  if (bytes.starts_with("\xFE\xFF")) return {2, true};
  // UTF-16 without its mark gives itself away by a zero in every other byte.
  const std::string_view sample = bytes.substr(0, kSampleBytes);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < sample.size(); ++at) zeros[at % 2] += sample[at] == 0 ? 1 : 0;
  const std::size_t most = std::max(zeros[0], zeros[1]);
  if (most > 1 && most * 5 > sample.size() && std::min(zeros[0], zeros[1]) * 8 < most) {
    return {2, zeros[0] > zeros[1]};
  }
  return {};
}

std::string wide_to_utf8(std::string_view bytes, Units units) {
  const auto unit_at = [&](std::size_t at) {
    char32_t unit = 0;
    for (std::size_t byte = 0; byte < units.bytes && at + units.bytes <= bytes.size(); ++byte) {
      const std::size_t from = at + (units.big_endian ? byte : units.bytes - 1 - byte);
      unit = unit << 8U | static_cast<unsigned char>(bytes[from]);
    }
    return unit;
  };
  std::string text;
  text.reserve(bytes.size() / units.bytes);
  for (std::size_t at = 0; at + units.bytes <= bytes.size(); at += units.bytes) {
    char32_t code = unit_at(at);
    if (code >> 10U == 0x36 && unit_at(at + units.bytes) >> 10U == 0x37) {
      at += units.bytes;
      code = 0x10000 + ((code & 0x3FFU) << 10U | (unit_at(at) & 0x3FFU));
    }
    append_utf8(text, code > 0x10FFFF || code >> 11U == 0x1B ? kReplacement : code);
  }
  return text;
}

// A program may print a stray control character; a binary file is full of them.
bool is_binary(std::string_view bytes) {
  const std::string_view sample = bytes.substr(0, kSampleBytes);
  const std::size_t controls = std::count_if(sample.begin(), sample.end(), [](char byte) {
    return byte >= 0 && byte < ' ' && (byte < '\a' || byte > '\r') && byte != '\x1B';
  });
  return controls * 20 > sample.size();
}

// What a byte outside UTF-8 means in Windows-1252 or, for `dos`, among code page 437's blocks.
char32_t legacy_character(unsigned char byte, bool dos) {
  if (dos && byte == 0xDB) return U'█';
  if (dos && byte >= 0xB0 && byte <= 0xB2) return U'░' + (byte - 0xB0U);
  if (dos && byte == 0xFF) return U' ';
  if (byte < 0x80 || byte >= 0xA0) return byte;
  return u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ"[byte - 0x80];
}

struct Substitution {
  char32_t first;
  char32_t last;
  std::string_view plain;
};

constexpr std::array<Substitution, 17> kSubstitutions{{
    {'\t', '\t', "\t"},
    {'\n', '\r', "\n"},  // With the vertical tab, which is Word's line break, and the form feed.
    {0x85, 0x85, "\n"},
    {0x2028, 0x2029, "\n"},
    {0xA0, 0xA0, " "},
    {0x2000, 0x200A, " "},
    {0x202F, 0x202F, " "},
    {0x205F, 0x205F, " "},
    {0x3000, 0x3000, " "},
    {0x2018, 0x2019, "'"},
    {0x201C, 0x201D, "\""},
    // These take up no room: soft hyphen, joiners, direction marks, emoji selectors, byte order.
    {0xAD, 0xAD, ""},
    {0x200B, 0x200F, ""},
    {0x202A, 0x202E, ""},
    {0x2060, 0x2069, ""},
    {0xFE00, 0xFE0F, ""},
    {0xFEFF, 0xFEFF, ""},
}};

void append_plainly(std::string& text, char32_t code) {
  for (const Substitution& substitution : kSubstitutions) {
    if (code < substitution.first || code > substitution.last) continue;
    text += substitution.plain;
    return;
  }
  constexpr char32_t kFullWidthOffset = U'！' - U'!';
  if (code >= U'！' && code <= U'～') code -= kFullWidthOffset;
  const bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
  append_utf8(text, control ? kReplacement : code);
}

// How many bytes at the front need no change: nearly always all of them.
std::size_t plain_prefix(std::string_view bytes) {
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  std::size_t at = 0;
  while (at < bytes.size()) {
    std::uint64_t word = 0;
    if (bytes.size() - at >= sizeof word) std::memcpy(&word, &bytes[at], sizeof word);
    // A byte below the blank borrows, and one above the tilde carries, into its top bit.
    if ((((word - kOnes * ' ') | (word + kOnes) | word) & kOnes * 0x80) == 0) {
      at += sizeof word;
    } else if ((bytes[at] >= ' ' && bytes[at] <= '~') || bytes[at] == '\n') {
      ++at;
    } else {
      break;
    }
  }
  return at;
}

// How many bytes at the front show as nothing: a terminal's colour or cursor code, or the returns
// before a line feed, of which a file converted twice has two.
std::size_t unseen_prefix(std::string_view bytes) {
  if (bytes.starts_with("\r\n")) return 1;
  if (bytes.starts_with("\r\r\n")) return 2;
  if (!bytes.starts_with("\x1B[")) return 0;
  const std::size_t end = bytes.find_first_not_of("0123456789;?", 2);
  return end != std::string_view::npos && bytes[end] >= '@' && bytes[end] <= '~' ? end + 1 : 0;
}

std::string plain_text(std::string_view bytes) {
  const bool dos = bytes.substr(0, kSampleBytes).find("\xDB\xDB") != std::string_view::npos;
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    std::size_t used = plain_prefix(bytes);
    text += bytes.substr(0, used);
    if (used == 0) used = unseen_prefix(bytes);
    if (used == 0) {
      const std::string_view character = dos ? bytes.substr(0, 1) : first_character(bytes);
      used = character.size();
      append_plainly(text, used > 1 ? code_point(character) : legacy_character(character[0], dos));
    }
    bytes.remove_prefix(used);
  }
  return text;
}

}  // namespace

Decoded decode_text(std::string_view bytes) {
  if (bytes.size() > kMaxTextBytes) return {{}, text_too_long()};
  for (const Signature& signature : kSignatures) {
    if (bytes.starts_with(signature.start)) return {{}, not_text(signature.what, signature.remedy)};
  }
  std::string narrowed;
  if (const Units units = units_of(bytes); units.bytes > 1) {
    narrowed = wide_to_utf8(bytes, units);
    bytes = narrowed;
  }
  // C strings end in a zero and DOS files in Ctrl+Z.
  if (bytes.ends_with('\0') || bytes.ends_with('\x1A')) bytes.remove_suffix(1);
  if (is_binary(bytes)) return {{}, not_text("a picture or another binary file", kUseText)};
  return {plain_text(bytes), std::nullopt};
}

}  // namespace triwizard
