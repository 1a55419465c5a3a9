// One solver on one maze: the search, its recording, and the playback position.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "solver/search.hpp"
#include "trace/heat_map.hpp"
#include "trace/playback.hpp"
#include "trace/pseudocode.hpp"

namespace triwizard {

class Run {
 public:
  Run(std::shared_ptr<const Maze> maze, const SolveOptions& options);

  [[nodiscard]] bool recording() const { return search_ != nullptr; }
  [[nodiscard]] bool abandoned() const { return !recording() && !trace_.outcome(); }

  // Needs recording(). After std::bad_alloc the run is abandoned.
  void record_batch();

  // Frees the search. What is recorded can still be played.
  void abandon() { search_.reset(); }

  // Brings the heat map a frame's work nearer to the playback position.
  void warm();
  [[nodiscard]] bool heat_is_current() const;

  [[nodiscard]] const std::shared_ptr<const Maze>& shared_maze() const { return maze_; }
  [[nodiscard]] const Trace& trace() const { return trace_; }
  [[nodiscard]] const Playback& playback() const { return playback_; }
  [[nodiscard]] Playback& playback() { return playback_; }
  [[nodiscard]] const std::vector<CodeLine>& code() const { return code_; }
  [[nodiscard]] const std::optional<HeatMap>& heat() const { return heat_; }

 private:
  std::shared_ptr<const Maze> maze_;
  std::unique_ptr<Search> search_;
  Trace trace_;
  Playback playback_;
  std::vector<CodeLine> code_;
  std::optional<HeatMap> heat_;
};

// The outcome in a few words, or how far the recording has come.
std::string progress_summary(const Run& run);

}  // namespace triwizard
