// The transcript, growing in step with playback.
#pragma once

#include <optional>

#include "trace/transcript_view.hpp"
#include "ui/scroller.hpp"

namespace triwizard {

class OutputPanel {
 public:
  void draw(Gui& gui, const Rect& area);

 private:
  RowList rows_;
  std::optional<TranscriptView> transcript_;
  std::uint32_t run_serial_ = 0;
  std::uint32_t lines_ = 0;
};

}  // namespace triwizard
