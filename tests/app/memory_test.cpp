// Replaces operator new for this whole test program, so that any one allocation can be made to
// fail.
#include <cstdlib>
#include <new>

#include "app/harness.hpp"

namespace {

// Counts down to the allocation that fails. None does while it is 0.
std::size_t& countdown() {
  static std::size_t allocations = 0;
  return allocations;
}

}  // namespace

void* operator new(std::size_t size) {
  if (countdown() > 0 && --countdown() == 0) throw std::bad_alloc();
  return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace triwizard::support {
namespace {

// False if the work needs fewer allocations than that.
template <typename Work>
bool fails_at(std::size_t allocation, Work work) {
  countdown() = allocation;
  work();
  return std::exchange(countdown(), 0) == 0;
}

void expect_recovery(Visit& visit) {
  EXPECT_TRUE(has(visit.notice(), "Memory ran out"));
  EXPECT_EQ(&visit.app.maze(), visit.app.history.current().maze.get());
  EXPECT_EQ(visit.app.quiz.has_value(), visit.app.view.mode == Mode::Predict);
  visit.settle();
  visit.run("record-again");
  visit.settle();
  EXPECT_TRUE(visit.app.trace().outcome());
}

TEST(AppMemory, AnyAllocationOfACommandMayFail) {
  const std::vector<std::pair<const char*, const char*>> commands{
      {"paste", "H.\n.C\n"}, {"stroke", "1,2"},     {"solver", "shortest"},
      {"predict", ""},       {"save-tree-svg", ""}, {"link", "#generate=open&mode=predict&step=9"}};
  for (const auto& command : commands) {
    std::size_t allocation = 1;
    for (;; allocation += 1 + allocation / 40) {
      SCOPED_TRACE(command.first + std::to_string(allocation));
      Visit visit("#maze=smallest");
      const Maze before = visit.app.maze();
      if (!fails_at(allocation, [&] { send(visit.app, command.first, command.second); })) break;
      expect_recovery(visit);
      visit.run("undo");
      ASSERT_EQ(visit.app.maze(), before);
    }
    EXPECT_TRUE(allocation > 1 || command.first == std::string("predict"));
  }
}

TEST(AppMemory, AnyAllocationOfTheWorkBetweenFramesMayFail) {
  const Case room{sealed_room(4), {}};
  std::size_t allocation = 1;
  for (;; allocation += 1 + allocation / 10) {
    Visit visit("#maze=smallest&panels=compare&heat");
    visit.open(room);
    if (!fails_at(allocation, [&] { visit.settle(); })) break;
    EXPECT_EQ(visit.app.maze(), room.maze);
    expect_recovery(visit);
  }
  EXPECT_GT(allocation, 10U);
}

TEST(AppMemory, TheAppStartsEvenIfItsLinkDoesNotFit) {
  FakeHost host;
  App app(host);
  ASSERT_TRUE(fails_at(3, [&] { start(app, "#generate=open"); }));
  EXPECT_TRUE(has(app.notice->text, "Memory ran out"));
  EXPECT_TRUE(is_valid(app.maze()));
}

}  // namespace
}  // namespace triwizard::support
