// How often each square has been entered. Only kept while it is shown, since counts would make
// every keyframe five times the size. The trace must outlive it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "trace/trace.hpp"

namespace triwizard {

class HeatMap {
 public:
  explicit HeatMap(const Trace& trace);

  // Goes towards this count of moves by at most `most` of them, so that a long seek costs a few
  // frames and not one slow one.
  void approach(std::uint32_t moves, std::uint32_t most);

  [[nodiscard]] std::uint32_t moves() const { return moves_; }
  [[nodiscard]] std::span<const std::uint32_t> counts() const { return counts_; }  // Row by row.
  // The greatest count met so far, which keeps the colours' scale steady when stepping back.
  [[nodiscard]] std::uint32_t hottest() const { return hottest_; }

 private:
  const Trace& trace_;
  std::vector<std::uint32_t> counts_;
  int square_;
  std::uint32_t moves_ = 0;
  std::uint32_t hottest_ = 1;
};

}  // namespace triwizard
