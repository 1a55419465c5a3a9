#include "maze/share_code.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

constexpr std::uint64_t kVersion = 1;
constexpr std::size_t kChecksumBytes = 4;
constexpr std::size_t kSquaresPerByte = 5;  // Digits in base 3.
constexpr std::string_view kBase64Url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string to_base64(std::string_view bytes) {
  std::string text((bytes.size() * 4 + 2) / 3, '\0');
  char* next = text.data();
  const char* const digits = kBase64Url.data();
  unsigned bits = 0;
  unsigned count = 0;
  for (const char byte : bytes) {
    bits = bits << 8U | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) *next++ = digits[bits >> (count - 6) & 63U];
  }
  if (count > 0) *next = digits[bits << (6 - count) & 63U];
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char digit : text) {
    const std::size_t value = kBase64Url.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    bits = bits << 6U | static_cast<unsigned>(value);
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

// CRC-32 as in zip and PNG, lowest byte first.
std::string checksum(std::string_view bytes) {
  std::array<std::uint32_t, 256> table{};
  for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
    std::uint32_t& entry = table[byte] = byte;
    for (int bit = 0; bit < 8; ++bit) entry = entry >> 1U ^ (0xEDB88320U & (0U - (entry & 1U)));
  }
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) crc = crc >> 8U ^ table[static_cast<unsigned char>(crc ^ byte)];
  std::string written;
  for (unsigned at = 0; at < kChecksumBytes; ++at) written += static_cast<char>(~crc >> 8 * at);
  return written;
}

std::string packed(const std::vector<Square>& squares) {
  std::string bytes((squares.size() + kSquaresPerByte - 1) / kSquaresPerByte, '\0');
  std::vector<Square> padded = squares;
  padded.resize(bytes.size() * kSquaresPerByte, Square{});
  const Square* five = padded.data();
  const auto digit = [&](int at) { return static_cast<unsigned>(five[at]); };
  for (char& byte : bytes) {
    byte =
        static_cast<char>(digit(0) + 3 * digit(1) + 9 * digit(2) + 27 * digit(3) + 81 * digit(4));
    five += kSquaresPerByte;
  }
  return bytes;
}

std::optional<Maze> unpacked(const Parameters& parameters, std::string_view bytes) {
  const auto size = parse_position(parameters.find("size").value_or(""));
  const auto start = parse_position(parameters.find("start").value_or(""));
  const auto style = parse_style(parameters.find("style").value_or(""));
  if (!size || !start || !style || std::max(size->row, size->col) > kMaxMazeSide) return {};
  Maze maze = Maze::filled(size->row, size->col, Square::Floor);
  maze.start = *start;
  maze.style = *style;
  if (bytes.size() != (maze.squares.size() + kSquaresPerByte - 1) / kSquaresPerByte) return {};
  unsigned digits = 0;
  for (std::size_t at = 0; at < maze.squares.size(); ++at, digits /= 3) {
    if (at % kSquaresPerByte == 0) digits = static_cast<unsigned char>(bytes[at / kSquaresPerByte]);
    maze.squares[at] = static_cast<Square>(digits % 3);
  }
  const bool has_cup = std::ranges::find(maze.squares, Square::Cup) != maze.squares.end();
  if (!has_cup || maze.at(maze.start) != Square::Floor) return {};
  return maze;
}

Shared damaged() {
  return {.problem = Problem{"This link is cut off or damaged, so its maze cannot be opened.",
                             "Copy the whole link again, or ask for the maze as a file."}};
}

}  // namespace

std::string write_share_code(Parameters parameters, const Maze* maze) {
  if (maze != nullptr) {
    parameters.add("size", to_argument({maze->rows, maze->cols}))
        .add("start", to_argument(maze->start))
        .add("style", name_of(maze->style));
  }
  std::string bytes = parameters.text() + '\n';
  if (maze != nullptr) bytes += packed(maze->squares);
  return join({std::to_string(kVersion), ".", to_base64(bytes + checksum(bytes))});
}

Shared read_share_code(std::string_view code) {
  if (code.size() > kMaxTextBytes) return {.problem = text_too_long()};
  const std::size_t dot = code.find('.');
  const auto version = parse_number(code.substr(0, dot));
  if (dot == std::string_view::npos || !version || *version == 0) return damaged();
  if (*version > kVersion) {
    return {.problem = Problem{"This link was made by a newer version of Triwizard Maze.",
                               "Reload the page or update the program, then open the link again."}};
  }
  const auto bytes = from_base64(code.substr(dot + 1));
  if (!bytes || bytes->size() <= kChecksumBytes) return damaged();
  const std::string_view body = std::string_view(*bytes).substr(0, bytes->size() - kChecksumBytes);
  const std::size_t line_end = body.find('\n');
  if (!bytes->ends_with(checksum(body)) || line_end == std::string_view::npos) return damaged();
  Shared shared{Parameters::parse(body.substr(0, line_end))};
  if (line_end + 1 == body.size()) return shared;
  shared.maze = unpacked(shared.parameters, body.substr(line_end + 1));
  return shared.maze ? shared : damaged();
}

}  // namespace triwizard
