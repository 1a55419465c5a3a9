// The solver's one kind of event: a call begins or a call returns.
#pragma once

#include <cstdint>

#include "maze/geometry.hpp"

namespace triwizard {

enum class MoveKind : std::uint8_t {
  Call,      // A call begins.
  Fail,      // Every way failed: it picks its breadcrumb up and returns failure.
  Found,     // A call it made succeeded: it returns success and leaves its breadcrumb.
  Cup,       // It stands on the cup and returns success.
  Pruned,    // Shortest only: it cannot beat the best route and returns failure at once.
  Improved,  // Shortest only: it picks its breadcrumb up and returns a piece of the best route.
};

class Move {
 public:
  Move() = default;
  constexpr Move(MoveKind kind, Direction way, unsigned looks)
      : bits_(static_cast<Bits>(static_cast<unsigned>(kind) << 5U | looks << 2U | index_of(way))) {}

  [[nodiscard]] constexpr MoveKind kind() const { return static_cast<MoveKind>(byte() >> 5U); }
  [[nodiscard]] constexpr bool is_call() const { return kind() == MoveKind::Call; }

  // From the caller's square to the callee's, for calls and returns alike. The first call has no
  // caller; its way is north, as if from the square south of the start.
  [[nodiscard]] constexpr Direction way() const { return static_cast<Direction>(byte() & 3U); }

  // The direction in which the patronus travels.
  [[nodiscard]] constexpr Direction heading() const { return is_call() ? way() : opposite(way()); }

  // How many directions the running call looked in since the move before.
  [[nodiscard]] constexpr unsigned looks() const { return (byte() >> 2U) & 7U; }

  [[nodiscard]] constexpr bool succeeds() const { return !is_call() && !fails(); }
  [[nodiscard]] constexpr bool fails() const {
    return kind() == MoveKind::Fail || kind() == MoveKind::Pruned;
  }
  [[nodiscard]] constexpr bool backtracks() const {
    return fails() || kind() == MoveKind::Improved;
  }

  [[nodiscard]] constexpr unsigned byte() const { return static_cast<unsigned>(bits_); }

 private:
  // Not a character type, so that storing a move cannot alias the solver's other state.
  enum class Bits : std::uint8_t {};
  Bits bits_{};
};

// Where a walk over the moves begins, so that the first call needs no special case.
constexpr Position before_start(Position start) {
  return neighbour(start, Direction::South);
}

}  // namespace triwizard
