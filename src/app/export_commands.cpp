// Commands that hand text and files to the user.
#include "app/commands.hpp"
#include "app/link.hpp"
#include "app/svg.hpp"
#include "maze/write.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "trace/transcript_view.hpp"

namespace triwizard {
namespace {

using Text = std::string_view;

std::optional<std::string> transcript(App& app, bool whole) {
  constexpr std::uint32_t kMostLines = 1'000'000;
  if (whole && keeps_secret(app)) return std::nullopt;
  while (whole && app.run->recording() && app.trace().end().lines <= kMostLines) app.record_for(0);
  auto text = TranscriptView(app.playback()).text(whole, kMostLines);
  if (!text) {
    app.refuse({join({"This transcript has more than ", counted(kMostLines, "line"), "."}),
                "Save the maze and print it with the console program: triwizard solve maze.txt"});
  }
  return text;
}

template <bool Whole>
void copy_transcript(App& app) {
  if (const auto text = transcript(app, Whole)) app.host.copy_text(*text);
}

void save_transcript(App& app) {
  if (const auto text = transcript(app, true)) app.host.save_file("transcript.txt", *text);
}

std::optional<std::string> maze_text(const App& app, Text style_name) {
  const auto style = style_name.empty() ? app.maze().style : parse_style(style_name);
  if (!style) return std::nullopt;
  return write_maze(app.maze(), *style);
}

bool copy_maze(App& app, Text style) {
  const auto text = maze_text(app, style);
  if (text) app.host.copy_text(*text);
  return text.has_value();
}

bool save_maze(App& app, Text style) {
  const auto text = maze_text(app, style);
  if (text) app.host.save_file("maze.txt", *text);
  return text.has_value();
}

void copy_link(App& app) {
  const std::string link = write_link(app);
  if (link.size() <= kSafeLinkLength) return app.host.copy_text(link);
  app.notice = {Notice::Kind::Warning,
                join({"This maze's link has ", counted(link.size(), "character"),
                      ", and mail and course systems may cut off one of more than ",
                      grouped(kSafeLinkLength), ". Share the maze as a file instead."}),
                "Save the maze", "save-maze"};
}

void save_maze_svg(App& app) {
  if (!keeps_secret(app)) app.host.save_file("maze.svg", maze_svg(app.trace()));
}

void save_tree_svg(App& app) {
  if (app.playback().step() == 0 && keeps_secret(app)) return;
  app.host.save_file("call-tree.svg", tree_svg(app.playback()));
}

constexpr Text kAStyle = "cs142, comp142 or nothing";

constexpr auto kCommands = std::to_array<Command>({
    {"copy-output", copy_transcript<false>},
    {"copy-transcript", copy_transcript<true>},
    {"save-transcript", save_transcript},
    {"copy-maze", kAStyle, copy_maze},
    {"save-maze", kAStyle, save_maze},
    {"copy-link", copy_link},
    {"save-maze-svg", save_maze_svg},
    {"save-tree-svg", save_tree_svg},
});

}  // namespace

std::span<const Command> export_commands() {
  return kCommands;
}

}  // namespace triwizard
