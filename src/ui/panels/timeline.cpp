#include "ui/panels/timeline.hpp"

#include <cmath>

#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "ui/widgets.hpp"

namespace triwizard {

void Timeline::measure(const App& app, std::size_t columns) {
  const Trace& trace = app.trace();
  if (run_serial_ == app.run_serial && last_step_ == trace.last_step() &&
      heights_.size() == columns)
    return;
  run_serial_ = app.run_serial;
  last_step_ = trace.last_step();
  heights_.resize(columns);
  const auto deepest = static_cast<float>(std::max(trace.max_depth(), 1U));
  // While the recording grows this is redone in every frame, so it is done coarsely.
  const std::size_t stride = app.run->recording() ? 6 : 1;
  Cursor from = trace.at_step(0);
  for (std::size_t column = 0; column < columns; column += stride) {
    const std::size_t end = std::min(column + stride, columns);
    const Cursor to = trace.at_step(static_cast<Step>(std::uint64_t{last_step_} * end / columns));
    const std::uint32_t depth =
        to.moves > from.moves ? trace.depths(from, to.moves).most : from.depth();
    std::fill_n(&heights_[column], end - column, static_cast<float>(depth) / deepest);
    from = to;
  }
}

void Timeline::draw(Gui& gui, const Rect& area) {
  const App& app = gui.app;
  const Palette& colours = gui.colours;
  const Contact contact = gui.control("timeline", area);
  const Rect plot = area.inset(2, 3);
  if (plot.empty()) return;
  // A column to a point, or to a pixel where those are larger.
  measure(app, static_cast<std::size_t>(plot.width() * std::min(gui.paint.scale(), 1.0F)) + 1);
  const auto x_of = [&](Step step) {
    return plot.left + plot.width() * static_cast<float>(step / std::max<double>(last_step_, 1));
  };
  const float now = x_of(app.playback().step());
  const float width = plot.width() / static_cast<float>(heights_.size());
  for (std::size_t column = 0; column < heights_.size(); ++column) {
    const float left = plot.left + width * static_cast<float>(column);
    const float top = plot.bottom - 2 - heights_[column] * (plot.height() - 4);
    const float right = plot.left + width * static_cast<float>(column + 1);
    gui.paint.fill({left, top, right, plot.bottom}, left < now ? colours.past : colours.line);
  }
  const bool cursor_on_label = now > plot.left + 4 && now < plot.left + 76;
  if (plot.height() > 30 && !cursor_on_label && heights_[heights_.size() / 12] < 0.55F) {
    gui.paint.text({plot.left + 8, plot.top - 2, plot.right, plot.top + 12}, "stack depth",
                   gui.quiet(11));
  }
  const Routes& routes = app.trace().routes();
  if (routes.count() > 0) {
    const ImVec2 cup(std::min(x_of(routes.step_of(routes.count() - 1)), plot.right - 8),
                     plot.bottom - 9);
    gui.paint.fill(Rect::around(cup, 15, 15), colours.cup, 3);
    draw_icon(gui.paint, Icon::Cup, cup, colours.ink, 10);
  }
  gui.paint.fill({now - 1, area.top, now + 1, area.bottom}, colours.text, 1);
  gui.paint.disc({now, area.bottom - 3}, contact.hovered || contact.held ? 6 : 4.5F, colours.text);

  if (const auto step = slide(gui, contact, plot, app.playback().step(), last_step_)) {
    gui.send("seek", std::to_string(*step));
  }
  if (contact.hovered) {
    const float x = limited(gui.pointer().x, plot.left, plot.right);
    const auto step =
        static_cast<Step>(std::round(double{(x - plot.left) / plot.width()} * last_step_));
    gui.tip({x, area.top, x, area.bottom},
            join({"Step ", grouped(step), " of ", grouped(last_step_), ", depth ",
                  grouped(app.trace().at_step(step).depth())}));
  }
}

}  // namespace triwizard
