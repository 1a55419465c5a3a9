#include "app/queries.hpp"

#include <algorithm>
#include <array>

#include "app/commands.hpp"
#include "app/link.hpp"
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

JsonArray parts_on_offer(const App& app) {
  JsonArray names;
  for (const Panel panel : {Panel::Toolbar, Panel::Timeline, Panel::Stack}) {
    if (app.view.allows(panel)) names.add(kPanelNames[panel]);
  }
  for (const std::string_view name : kServiceNames.all) {
    if (app.host.offers(*kServiceNames.parse(name))) names.add(name);
  }
  return names;
}

std::string view(const App& app, std::string_view /*argument*/) {
  JsonArray tabs;
  for (const Panel tab : app.tabs()) tabs.add(kPanelNames[tab]);
  const auto tab = app.open_tab();
  return JsonObject()
      .add("mode", kModeNames[app.view.mode])
      .add("dialog", kDialogNames[app.view.dialog])
      .add("theme", kThemeNames[app.view.theme])
      .add("textSize", app.view.text_size)
      .add("locked", app.view.locked)
      .add("embedded", app.view.embedded)
      .add("offers", parts_on_offer(app))
      .add("tabs", tabs)
      .add("tab", tab ? kPanelNames[*tab] : "")
      .text();
}

std::string notice(const App& app, std::string_view /*argument*/) {
  if (!app.notice) return "null";
  return JsonObject()
      .add("kind", Notice::kKindNames[app.notice->kind])
      .add("text", app.notice->text)
      .add("offer", app.notice->offer)
      .add("command", app.notice->command)
      .add("argument", app.notice->argument)
      .text();
}

constexpr auto kQueries =
    std::to_array<Query>({{"state", state}, {"link", link}, {"view", view}, {"notice", notice}});

}  // namespace

std::string query(const App& app, std::string_view name, std::string_view argument) {
  for (const std::span<const Query> table :
       {std::span<const Query>(kQueries), run_queries(), maze_queries(), tutor_queries()}) {
    for (const Query& known : table) {
      if (known.name == name) return known.answer(app, argument);
    }
  }
  return "null";
}

ListPage::ListPage(std::uint32_t items, std::string_view argument, std::uint32_t wanted)
    : total(items),
      first(kSize * std::min(parse_count(argument).value_or(wanted / kSize),
                             (std::max(total, 1U) - 1) / kSize)),
      count(std::min(total - first, kSize)) {}

std::string ListPage::json(const JsonArray& items) const {
  return JsonObject()
      .add("page", first / kSize)
      .add("first", first)
      .add("total", total)
      .add("items", items)
      .text();
}

}  // namespace triwizard
