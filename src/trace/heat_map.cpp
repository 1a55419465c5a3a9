#include "trace/heat_map.hpp"

#include <algorithm>

namespace triwizard {

HeatMap::HeatMap(const Trace& trace)
    : trace_(trace),
      counts_(trace.maze().squares.size()),
      square_(trace.maze().index(before_start(trace.maze().start))) {}

void HeatMap::approach(std::uint32_t moves, std::uint32_t most) {
  const auto strides = strides_for(trace_.maze().cols);
  for (; moves_ < moves && most > 0; --most) {
    const Move move = trace_.move(moves_++);
    square_ += strides[index_of(move.heading())];
    if (move.is_call()) hottest_ = std::max(hottest_, ++counts_[square_]);
  }
  for (; moves_ > moves && most > 0; --most) {
    const Move move = trace_.move(--moves_);
    if (move.is_call()) --counts_[square_];
    square_ -= strides[index_of(move.heading())];
  }
}

}  // namespace triwizard
