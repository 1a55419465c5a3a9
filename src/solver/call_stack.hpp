// Recursion with its frames on the heap.
//
// A function that returns Call and takes (Context&, Cell, Direction) may `co_await` a call of
// itself. Nothing runs until CallStack::run_top, which runs the innermost call as far as its next
// call or its return. Depth therefore never touches the machine's stack, and a run can be paused or
// abandoned between any two moves. Context must have a CallStack member named `stack`.
#pragma once

#include <coroutine>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "solver/board.hpp"
#include "solver/move.hpp"

namespace triwizard {

// Frames are all of one size and die in the reverse order of their birth.
class FrameArena {
 public:
  void* push(std::size_t bytes) {
    if (next_ == end_) enter_next_chunk(bytes);
    std::byte* frame = next_;
    next_ += frame_bytes_;
    return frame;
  }

  void pop() {
    if (next_ == begin_) return_to_previous_chunk();
    next_ -= frame_bytes_;
  }

 private:
  static constexpr std::size_t kFramesPerChunk = 2048;

  void enter_next_chunk(std::size_t bytes);
  void return_to_previous_chunk();
  void use_last_live_chunk();

  std::vector<std::vector<std::byte>> chunks_;
  std::size_t live_chunks_ = 0;
  std::size_t frame_bytes_ = 0;
  std::byte* begin_ = nullptr;
  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
};

struct Frame;

// What a recursive call gives its caller to await. The answer is in CallStack::succeeded.
struct Call : std::suspend_always {
  using promise_type = Frame;
};

// How a call ends: the operand of its co_return, made by CallStack::leave.
struct Returned {};

class CallStack {
 public:
  CallStack() = default;
  CallStack(const CallStack&) = delete;
  CallStack& operator=(const CallStack&) = delete;
  ~CallStack() { abandon(); }

  [[nodiscard]] std::uint32_t depth() const { return depth_; }

  // Runs the innermost call until it calls or returns, and says which.
  Move run_top();

  // Destroys every frame in a loop; recursion here would overflow what the arena is there to spare.
  void abandon();

  // For the running call.
  void count_look() { ++looks_; }
  Returned leave(MoveKind how) {
    latest_ = how;
    return {};
  }
  [[nodiscard]] bool succeeded() const { return Move(latest_, {}, 0).succeeds(); }

  // Makes `route` the letters from the first call to the running one. Only what changed since the
  // last time is rewritten, so the route is built once however deep it is.
  void write_route(std::string& route);

 private:
  friend Frame;

  void pop(Frame* caller) {
    top_ = caller;
    --depth_;
    arena_.pop();
  }

  FrameArena arena_;
  Frame* top_ = nullptr;
  std::uint32_t depth_ = 0;
  unsigned looks_ = 0;
  MoveKind latest_ = MoveKind::Call;
};

// The coroutine's promise: the part of a frame that the stack can see.
struct Frame {
  template <typename Context>
  Frame(Context& context, Cell /*here*/, Direction entered_by)
      : caller(context.stack.top_), way(entered_by) {
    context.stack.top_ = this;
    context.stack.latest_ = MoveKind::Call;
    ++context.stack.depth_;
  }

  template <typename Context>
  static void* operator new(std::size_t bytes, Context& context, Cell /*here*/, Direction /*way*/) {
    return context.stack.arena_.push(bytes);
  }
  // The stack pops the arena itself, because this operator is not told which arena.
  static void operator delete(void* /*frame*/) {}

  // NOLINTBEGIN(readability-convert-member-functions-to-static): the language calls these.
  Call get_return_object() { return {}; }
  std::suspend_always initial_suspend() noexcept { return {}; }
  std::suspend_never final_suspend() noexcept { return {}; }
  void return_value(Returned /*how*/) {}
  void unhandled_exception() { throw; }
  // NOLINTEND(readability-convert-member-functions-to-static)

  std::coroutine_handle<Frame> handle() {
    return std::coroutine_handle<Frame>::from_promise(*this);
  }

  Frame* caller;
  Direction way;
  bool on_route = false;
};

inline Move CallStack::run_top() {
  Frame* const caller = top_->caller;
  const Direction way = top_->way;
  looks_ = 0;
  top_->handle().resume();
  if (latest_ == MoveKind::Call) return {MoveKind::Call, top_->way, looks_};
  pop(caller);
  return {latest_, way, looks_};
}

}  // namespace triwizard
