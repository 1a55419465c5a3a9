#include "app/queries.hpp"

#include <array>

#include "app/link.hpp"
#include "text/json.hpp"
#include "trace/stack_view.hpp"

namespace triwizard {
namespace {

std::string state(const App& app, std::string_view /*argument*/) {
  constexpr std::uint32_t kMostFrames = 1000;
  const Playback& playback = app.playback();
  const std::vector<StackFrame> frames = stack_frames(playback, playback.depth(), kMostFrames);
  JsonArray stack;
  for (std::size_t at = frames.size(); at-- > 0;) {
    stack.add(JsonObject().add("row", frames[at].at.row).add("col", frames[at].at.col));
  }
  return JsonObject()
      .add("step", playback.step())
      .add("lastStep", app.trace().last_step())
      .add("calls", playback.cursor().calls)
      .add("depth", playback.depth())
      .add("stack", stack)
      .add("done", playback.done())
      .add("path", playback.done() ? app.trace().outcome()->route : std::nullopt)
      .add("playing", app.player.playing.has_value())
      .add("recording", app.run->recording())
      .text();
}

std::string link(const App& app, std::string_view /*argument*/) {
  return to_json(write_link(app));
}

struct Query {
  std::string_view name;
  std::string (*answer)(const App&, std::string_view argument);
};

constexpr auto kQueries = std::to_array<Query>({{"state", state}, {"link", link}});

}  // namespace

std::string query(const App& app, std::string_view name, std::string_view argument) {
  for (const Query& known : kQueries) {
    if (known.name == name) return known.answer(app, argument);
  }
  return "null";
}

}  // namespace triwizard
