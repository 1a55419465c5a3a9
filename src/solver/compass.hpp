// What a solver knows of where the cups lie: the order in which to try the four ways from a square,
// and how far away a cup must at least be.
#pragma once

#include "maze/maze.hpp"
#include "solver/options.hpp"

namespace triwizard {

class Compass {
 public:
  Compass(const Maze& maze, const SolveOptions& options);

  [[nodiscard]] bool homing() const { return homing_; }
  [[nodiscard]] const Order& order() const { return order_; }
  [[nodiscard]] Order ways(Position from) const { return homing_ ? nearest_first(from) : order_; }

  // No route from here to a cup has fewer steps, hedges or not.
  [[nodiscard]] int least_steps_left(Position from) const;

 private:
  [[nodiscard]] Order nearest_first(Position from) const;

  Order order_;
  bool homing_;
  Position target_;    // The cup nearest the start.
  Position top_left_;  // The box around all cups.
  Position bottom_right_;
};

}  // namespace triwizard
