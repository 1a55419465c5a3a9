#include "ui/panels/compare_panel.hpp"

#include <array>

#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "ui/panels/maze_legend.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

using Cells = std::array<std::string, 3>;

Cells cells_of(const Outcome& outcome) {
  return {outcome.route ? grouped(outcome.route->size()) : "none",
          grouped(outcome.calls) + (outcome.complete ? "" : "+"), grouped(outcome.max_depth)};
}

void draw_cells(const Gui& gui, Rect row, const Cells& cells, const Ink& ink) {
  const float width = row.width();
  gui.paint.text(row.cut_left(width * 0.29F), cells[0], ink, Align::Right);
  gui.paint.text(row.cut_left(width * 0.42F), cells[1], ink, Align::Right);
  gui.paint.text(row, cells[2], ink, Align::Right);
}

}  // namespace

void draw_compare_panel(Gui& gui, Pane& pane, const Rect& area) {
  constexpr float kNameWidth = 98;
  const App& app = gui.app;
  const bool tight = area.width() < 440;
  const std::size_t known = app.comparison ? app.comparison->outcomes().size() : 0;
  Button watch{"Watch", "watch", {}, Icon::Play, tight, Look::Bare};
  const float watch_width = width_of(gui, watch);
  Rect column = pane.begin(gui, area).inset(kGap, 0);

  const bool any_cut_short =
      known > 0 && !std::ranges::all_of(app.comparison->outcomes(), &Outcome::complete);
  Rect heading = column.cut_top(20).inset(6, 0);
  heading.left += kNameWidth;
  heading.right -= watch_width;
  draw_cells(gui, heading, {"steps", "calls", tight ? "depth" : "max depth"}, gui.quiet(12));
  for (std::size_t at = 0; at < kSolvers.size(); ++at) {
    const Scope scope(static_cast<int>(at));
    Rect row = column.cut_top(gui.control_height, 3);
    gui.paint.fill(
        row, kSolvers[at] == app.options().solver ? gui.colours.accent_wash : gui.colours.row, 6);
    watch.argument = name_of(kSolvers[at]);
    watch.id = watch.tip = "Watch " + watch.argument;
    draw(gui, row.cut_right(watch_width), watch);
    row = row.inset(6, 0);
    Rect name = row.cut_left(kNameWidth);
    draw_lane_sample(gui, name.cut_left(16, 6), std::max<std::size_t>(at, 1) - 1);
    gui.paint.text(name, watch.argument, gui.text());
    draw_cells(gui, row, at < known ? cells_of(app.comparison->outcomes()[at]) : Cells{"", "…", ""},
               gui.text(tight ? 12 : 14));
  }
  column = column.inset(6, 0).moved(0, 4);
  gui.paint.paragraph(
      column,
      join({"All try ", to_text(app.options().order), " and ",
            app.options().keep_marks ? "keep their marks." : "pick their breadcrumbs up.",
            any_cut_short ? " A + means that the run was stopped at the call limit." : ""}),
      gui.quiet(12), kGap);
  pane.end(gui, column);
}

}  // namespace triwizard
