// The transcript as far as playback has come, read a window of lines at a time so that twenty
// million of them are never held as text. The trace must outlive it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trace/playback.hpp"

namespace triwizard {

struct OutputLine {
  std::string text;  // Without its line end.
  Step step = 0;     // When it is printed.
  std::optional<Position> square;
};

class TranscriptView {
 public:
  explicit TranscriptView(const Playback& playback) : playback_(playback) {}

  [[nodiscard]] std::uint32_t line_count() const;

  // Lines longer than `widest` are cut there.
  std::vector<OutputLine> lines(std::uint32_t first, std::uint32_t count, std::size_t widest);

  // All of it up to the playback position, or with `whole` to the end; nothing if that has more
  // than `most_lines`.
  [[nodiscard]] std::optional<std::string> text(bool whole, std::uint32_t most_lines) const;

 private:
  [[nodiscard]] std::string_view closing_line(std::uint32_t line);

  const Playback& playback_;
  std::string opening_;
  std::string closing_;
  std::vector<std::string_view> closing_lines_;
};

}  // namespace triwizard
