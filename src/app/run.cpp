#include "app/run.hpp"

#include <utility>

#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "trace/narration.hpp"

namespace triwizard {

Run::Run(std::shared_ptr<const Maze> maze, const SolveOptions& options)
    : maze_(std::move(maze)),
      search_(std::make_unique<Search>(*maze_, options)),
      trace_(*maze_, options),
      playback_(trace_),
      code_(pseudocode(options)) {}

void Run::record_batch() {
  // Held here, so that running out of memory frees it.
  std::unique_ptr<Search> search = std::move(search_);
  trace_.record(search->advance());
  if (search->finished()) {
    trace_.close(search->outcome());
  } else {
    search_ = std::move(search);
  }
}

void Run::warm() {
  constexpr std::uint32_t kMovesPerFrame = 1'000'000;
  if (!heat_) heat_.emplace(trace_);
  heat_->approach(playback_.cursor().moves, kMovesPerFrame);
}

bool Run::heat_is_current() const {
  return heat_ && heat_->moves() == playback_.cursor().moves;
}

std::string progress_summary(const Run& run) {
  if (const auto& outcome = run.trace().outcome()) return result_summary(*outcome);
  const std::string calls = counted(run.trace().end().calls, "call");
  return run.recording() ? join({"Recording: ", calls, "…"}) : join({"Stopped after ", calls, "."});
}

}  // namespace triwizard
