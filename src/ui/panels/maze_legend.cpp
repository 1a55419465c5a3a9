#include "ui/panels/maze_legend.hpp"

#include <vector>

#include "text/numbers.hpp"
#include "ui/icons.hpp"

namespace triwizard {
namespace {

enum class Sample : std::uint8_t { Patronus, Crumb, DeadEnd, Route, Band, Heat, Student, Lane };

struct Entry {
  Sample sample;
  std::string label;
  std::string_view short_label;
  std::size_t lane = 0;
};

void draw_sample(const Gui& gui, const Entry& entry, const Rect& area) {
  const Palette& colours = gui.colours;
  const ImVec2 centre = area.centre();
  switch (entry.sample) {
    case Sample::Patronus:
      gui.paint.disc(centre, 6.5F, colours.accent);
      return gui.paint.disc(centre, 4.5F, colours.patronus);
    case Sample::Crumb: return gui.paint.disc(centre, 3.5F, colours.accent);
    case Sample::DeadEnd: return draw_icon(gui.paint, Icon::Close, centre, colours.bad, 14);
    case Sample::Route: return gui.paint.fill(area.with_height(4), colours.route, 1);
    case Sample::Band: return gui.paint.fill(area.with_height(9), faded(colours.cup, 0.45F), 4);
    case Sample::Heat: return gui.paint.fill(area.inset(2, 0).with_height(12), colours.heat, 3);
    case Sample::Student: return gui.paint.fill(area.with_height(3), colours.student);
    case Sample::Lane: return draw_lane_sample(gui, area, entry.lane);
  }
}

std::vector<Entry> entries(const App& app) {
  if (app.open_tab() == Panel::Compare) {
    return {{Sample::Lane, "boolean and directional", "directional", 0},
            {Sample::Lane, "homing", {}, 1},
            {Sample::Lane, "shortest", {}, 2}};
  }
  const bool shortest = app.options().solver == Solver::Shortest;
  const bool cut_short = app.playback().done() && !app.trace().outcome()->complete;
  std::vector<Entry> all;
  if (app.view.heat && app.run->heat()) {
    all.push_back(
        {Sample::Heat, "entered up to " + counted(app.run->heat()->hottest(), "time"), "entries"});
  }
  if (app.review.trail_shown > 0) all.push_back({Sample::Student, "your run"});
  if (app.view.mode != Mode::Edit) {
    all.push_back({Sample::Patronus, "patronus"});
    all.push_back({Sample::Crumb, "breadcrumb: a call on the stack", "breadcrumb"});
  }
  if (!app.view.heat)
    all.push_back({Sample::DeadEnd, shortest ? "dead end or pruned" : "dead end", "dead end"});
  if (cut_short && !app.trace().outcome()->route) return all;
  if (shortest || cut_short) {
    all.push_back({Sample::Band, cut_short ? "the route" : "best route so far", "route"});
  } else {
    all.push_back({Sample::Route, "route"});
  }
  return all;
}

}  // namespace

void draw_lane_sample(const Gui& gui, const Rect& area, std::size_t lane) {
  const Colour colour = gui.colours.lanes[lane];
  const auto pieces = static_cast<float>(lane + 1);
  Rect line = area.with_height(lane == 2 ? 4 : 3);
  const float length = (area.width() - 2.5F * (pieces - 1)) / pieces;
  for (std::size_t piece = 0; piece <= lane; ++piece) {
    gui.paint.fill(line.cut_left(length, 2.5F), colour, lane == 2 ? 2 : 0);
  }
}

void draw_maze_legend(const Gui& gui, Rect row) {
  constexpr float kSampleWidth = 16;
  constexpr float kSpacing = 4 + 14;
  const Ink ink = gui.quiet();
  if (gui.workspace.setting_breaks) {
    gui.paint.text(row, "Click a square to set or clear a breakpoint.", ink);
    return;
  }
  const std::vector<Entry> all = entries(gui.app);
  float needed = 0;
  for (const Entry& entry : all)
    needed += kSampleWidth + kSpacing + gui.paint.width(entry.label, ink);
  const bool brief = needed > row.width();
  for (const Entry& entry : all) {
    const std::string_view label =
        brief && !entry.short_label.empty() ? entry.short_label : entry.label;
    const float width = gui.paint.width(label, ink);
    if (kSampleWidth + 4 + width > row.width()) return;
    draw_sample(gui, entry, row.cut_left(kSampleWidth, 4));
    gui.paint.text(row.cut_left(width, brief ? 9 : 14), label, ink);
  }
}

}  // namespace triwizard
