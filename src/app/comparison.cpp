#include "app/comparison.hpp"

namespace triwizard {

void Comparison::advance() {
  options_.solver = kSolvers[outcomes_.size()];
  if (options_.solver == Solver::Directional) {
    // The boolean solver before it makes the very same search.
    outcomes_.push_back(outcomes_.back());
    return;
  }
  if (!search_) search_ = std::make_unique<Search>(*maze_, options_);
  search_->advance();
  if (!search_->finished()) return;
  outcomes_.push_back(search_->outcome());
  search_.reset();
}

}  // namespace triwizard
