#include "app/harness.hpp"

#include <fstream>
#include <sstream>

namespace triwizard::support {

std::optional<std::string> FakeHost::load(std::string_view key) const {
  const auto found = storage.find(key);
  if (found == storage.end()) return std::nullopt;
  return found->second;
}

Visit::Visit(std::string_view address, Storage storage) {
  host.storage = std::move(storage);
  start(app, address);
  if (!app.player.playing) settle();
}

void Visit::run(std::string_view name, std::string_view argument) {
  EXPECT_EQ(send(app, name, argument).value_or("done"), "done") << name << ' ' << argument;
}

std::string Visit::refused(std::string_view name, std::string_view argument) {
  const auto reason = send(app, name, argument);
  EXPECT_TRUE(reason && app.notice && app.notice->kind == Notice::Kind::Error)
      << name << ' ' << argument << " was not refused";
  return reason.value_or("");
}

void Visit::settle() {
  for (int frame = 0; frame < 10'000 && app.busy(); ++frame) app.update(0.25);
  EXPECT_FALSE(app.busy());
}

void Visit::open(const Case& test) {
  app.open(Document::of(test.maze, "A case"));
  app.rerun(app.history.current(), test.options);
  app.record_for(0);
}

std::string shared_state(const App& app) {
  std::ostringstream text;
  text << app.history.current().title << '\n'
       << describe(Case{app.maze(), app.options()}) << "step " << app.playback().step() << " pause "
       << app.player.pause.microseconds << ' ' << kGrainNames[app.player.step_grain] << ' '
       << kGrainNames[app.player.play_grain] << ' ' << kModeNames[app.view.mode] << ' '
       << kPanelNames[app.view.tab] << " heat " << app.view.heat << " lines "
       << app.player.break_lines << " squares";
  for (const Position square : app.player.break_squares) text << to_text(square);
  return text.str();
}

::testing::AssertionResult is_valid(const Maze& maze) {
  if (maze.squares.size() == static_cast<std::size_t>(maze.rows) * maze.cols &&
      maze.at(maze.start) == Square::Floor && !maze.cups().empty()) {
    return ::testing::AssertionSuccess();
  }
  return ::testing::AssertionFailure() << "a maze lacks its start, its cup or some squares";
}

::testing::AssertionResult has(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << '"' << part << "\" is not in \"" << text << '"';
}

std::optional<std::string> course_file(std::string_view name) {
  std::ifstream file(TRIWIZARD_ROOT "/../shared/course/" + std::string(name), std::ios::binary);
  if (!file) return std::nullopt;
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace triwizard::support
