#include "ui/panels/result_card.hpp"

#include "text/numbers.hpp"
#include "trace/narration.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

void draw_figure(const Gui& gui, Rect& row, const std::string& number, std::string_view unit) {
  const float size = gui.narrow ? 17 : 22;
  const float width =
      std::max(gui.paint.width(number, gui.strong(size)), gui.paint.width(unit, gui.quiet()));
  Rect place = row.cut_left(width + 1, gui.narrow ? 16 : 26);
  gui.paint.text(place.cut_top(size + 6), number, gui.strong(size));
  gui.paint.text(place.cut_top(16), unit, gui.quiet());
}

}  // namespace

void draw_result_card(Gui& gui, Rect& column) {
  constexpr std::size_t kMostLetters = 600;
  const Outcome& outcome = *gui.app.trace().outcome();
  const Colour colour = outcome.route ? gui.colours.route : gui.colours.bad;
  Rect heading = column.cut_top(26, 2);
  draw_icon(gui.paint, outcome.route ? Icon::Tick : Icon::Close, heading.cut_left(16, 6).centre(),
            colour, 18);
  gui.paint.text(heading, outcome.route ? "Route found" : "No route", {colour, 16, Face::Strong});

  Rect figures = column.cut_top(gui.narrow ? 42 : 46, kGap);
  if (outcome.route) {
    draw_figure(gui, figures, grouped(outcome.route->size()),
                outcome.route->size() == 1 ? "step" : "steps");
  }
  draw_figure(gui, figures, grouped(outcome.calls) + (outcome.complete ? "" : "+"),
              outcome.calls == 1 ? "call" : "calls");
  draw_figure(gui, figures, grouped(outcome.max_depth), "greatest depth");
  if (outcome.route) {
    callout(gui, column, quoted(*outcome.route, kMostLetters), gui.colours.route_wash,
            {colour, 13, Face::Mono});
  }
}

}  // namespace triwizard
