#include "app/commands.hpp"

#include <algorithm>
#include <limits>
#include <new>

#include "app/saved.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

using Table = std::span<const Command> (*)();
constexpr std::array<Table, 6> kTables{playback_commands, maze_commands, input_commands,
                                       tutor_commands,    view_commands, export_commands};

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  return join({"“", printable(text, kLongest), text.size() > kLongest ? "…”" : "”"});
}

void run_command(App& app, const Command& command, std::string_view argument,
                 std::string_view known_as) {
  if (command.act != nullptr) return command.act(app);
  if (command.act_on(app, argument)) return;
  app.refuse({join({excerpt(argument), " is not a value for “", known_as, "”."}),
              join({"Give ", command.takes, "."})});
}

}  // namespace

void dispatch(App& app, std::string_view name, std::string_view argument,
              std::string_view known_as) {
  for (const Table table : kTables) {
    for (const Command& command : table()) {
      if (command.name != name) continue;
      if (table == maze_commands && app.view.locked) return app.refuse(maze_is_locked());
      return run_command(app, command, argument, known_as.empty() ? name : known_as);
    }
  }
  const auto service = kServiceNames.parse(name);
  if (service && app.host.offers(*service)) return app.host.request(*service, argument);
  app.refuse({join({"There is no command ", excerpt(name), " here."}), "Check its spelling."});
}

std::optional<std::string> send(App& app, std::string_view name, std::string_view argument) {
  // Enough for any course maze, so that its run is whole by the time it is first drawn.
  constexpr double kFirstSliceSeconds = 0.004;
  const std::uint32_t serial = app.run_serial;
  app.refusal.reset();
  try {
    dispatch(app, name, argument);
    if (app.run_serial != serial) app.record_for(kFirstSliceSeconds);
    save_settings_if_changed(app);
  } catch (const std::bad_alloc&) {
    app.report_lack_of_memory();
  }
  ++app.revision;
  return app.refusal;
}

std::vector<Command> all_commands() {
  std::vector<Command> all;
  for (const Table table : kTables) all.insert(all.end(), table().begin(), table().end());
  return all;
}

Problem maze_is_locked() {
  return {"This maze is locked.", "Open the app in a tab of its own to use another."};
}

bool keeps_secret(App& app) {
  if (!app.quiz || app.playback().done()) return false;
  app.refuse({"That would give the answers away.", "Play to the end, or leave Predict first."});
  return true;
}

std::optional<bool> parse_switch(std::string_view text) {
  if (text.empty() || text == "1" || text == "true") return true;
  if (text == "0" || text == "false") return false;
  return std::nullopt;
}

std::optional<std::uint32_t> parse_count(std::string_view text) {
  const auto number = parse_number(text);
  if (!number) return std::nullopt;
  return static_cast<std::uint32_t>(
      std::min<std::uint64_t>(*number, std::numeric_limits<std::int32_t>::max()));
}

std::optional<Position> parse_square(const App& app, std::string_view text) {
  const auto square = parse_position(text);
  return square && app.maze().contains(*square) ? square : std::nullopt;
}

}  // namespace triwizard
