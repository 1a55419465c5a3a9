// A case solved and recorded to its end. Needs triwizard_trace.
#pragma once

#include <utility>

#include "solver/search.hpp"
#include "support/mazes.hpp"
#include "trace/trace.hpp"

namespace triwizard::support {

struct Recording {
  explicit Recording(Case given) : test(std::move(given)), trace(test.maze, test.options) {
    Search search(test.maze, test.options);
    while (!search.finished()) trace.record(search.advance());
    trace.close(search.outcome());
  }
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;

  Case test;
  Trace trace;
};

}  // namespace triwizard::support
