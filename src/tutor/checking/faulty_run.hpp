// The search as students get it wrong. It shares no code with the real solver's recursion, and
// keeps its frames in a vector, since one of the mistakes is to recurse for ever.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/compass.hpp"
#include "tutor/checking/run.hpp"

namespace triwizard::checking {

// The ways of getting the search itself wrong. A mistake may have several.
enum class Fault : std::uint8_t {
  None,
  OtherOrder,
  PrintsColumnFirst,
  MovesTransposed,  // North is col - 1.
  GridTransposed,   // Both of those, as maze[col][row] has it.
  StartsTransposed,
  DropsNoCrumb,
  LeavesCrumbs,
  CallsBlindly,  // On hedges and breadcrumbs alike, and each such call reports its arrival.
  CallsBlindlyAndBacktracks,
  CallsBlindlyUnseen,  // Such calls are counted and not reported.
  CallsHedges,
  CallsHedgesAndBacktracks,
  CallsHedgesUnseen,
  IgnoresSuccess,
  SearchesOnAfterSuccess,
  SearchesOnWithFirstRoute,
  ReturnsFirstResult,
  NoBounds,
  SkipsFirstLines,  // Row 0 and column 0.
  SkipsLastLines,
  SkipsOuterLines,
  BoundsTransposed,
};

struct Variant {
  Fault first = Fault::None;
  Fault second = Fault::None;
  Order order = kCompassOrder;

  [[nodiscard]] bool has(Fault fault) const { return first == fault || second == fault; }
};

enum class Replay : std::uint8_t {
  Differs,
  Ends,      // It printed the same steps and ran to its end.
  Breaks,    // It printed the same steps, and crashes or never ends, as the output suggests.
  MayBreak,  // The output is too scant, or too wild, to say so unless nothing else fits.
};

// Runs variants against one output, within one allowance of work for them all.
class FaultyRunner {
 public:
  FaultyRunner(const Maze& maze, const SolveOptions& options, const Output& output);

  Replay run(const Variant& variant, Ending& ending);

  // Whether some variant was given up for lack of time.
  [[nodiscard]] bool gave_up() const { return gave_up_; }

 private:
  class Attempt;

  const Compass& compass_for(const Order& order);

  const Maze& maze_;
  SolveOptions options_;
  const Output& output_;
  bool enters_hedges_ = false;
  std::vector<Compass> compasses_;
  // Shared by the runs, each of which wipes what it touched: most end within a few moves.
  std::vector<std::uint8_t> state_;
  std::vector<std::uint32_t> least_depth_;
  std::int64_t work_left_;
  bool gave_up_ = false;
};

}  // namespace triwizard::checking
