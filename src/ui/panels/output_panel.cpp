#include "ui/panels/output_panel.hpp"

#include "text/strings.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

constexpr std::size_t kLongestLine = 4000;

// Loses its middle if it is too wide, since the result line ends in the route's length.
std::string abridged(const std::string& line, std::size_t most) {
  constexpr std::size_t kEnding = 20;
  if (line.size() <= most || most < 2 * kEnding || !line.ends_with("steps."))
    return line.substr(0, most + 1);
  return join({std::string_view(line).substr(0, most - kEnding - 1), "…",
               std::string_view(line).substr(line.size() - kEnding)});
}

}  // namespace

void OutputPanel::draw(Gui& gui, const Rect& area) {
  const App& app = gui.app;
  if (!transcript_ || run_serial_ != app.run_serial) transcript_.emplace(app.playback());
  run_serial_ = app.run_serial;
  const Cursor& cursor = app.playback().cursor();
  const std::uint32_t count = transcript_->line_count();
  // The result comes before the last picture, and is what a student looks for.
  const std::uint32_t newest = count - 1 - (app.playback().done() ? app.maze().rows : 0);

  rows_.begin(gui, "output", area, count, 19);
  if (std::exchange(lines_, count) != count) {
    rows_.scroller().jump(0);
    if (cursor.lines > 0)
      rows_.reveal(app.playback().done() ? std::min(newest + 3, count - 1) : newest);
  }
  const float number_width = gui.paint.width(std::to_string(std::max(count, 100U)), gui.mono(11));
  std::uint32_t index = rows_.first();
  for (const OutputLine& line : transcript_->lines(index, rows_.visible(), kLongestLine)) {
    Rect row = rows_.area_of(index).inset(kGap, 0);
    if (line.square && gui.is_lit(*line.square)) {
      gui.paint.fill(row, gui.colours.control, 4);
      gui.paint.outline(row, gui.colours.text, 4);
    } else if (index == newest && cursor.lines > 0) {
      gui.paint.fill(row, gui.colours.accent_wash, 4);
    }
    row.left += 5;
    gui.paint.text(row.cut_left(number_width, 10), std::to_string(index + 1),
                   {gui.colours.quiet, 11, Face::Mono}, Align::Right);
    const Ink ink = gui.mono(area.width() < 380 ? 12 : 13);
    const float letters = std::max((row.width() - 4) / gui.paint.width("#", ink), 0.0F);
    gui.paint.text(row, abridged(line.text, static_cast<std::size_t>(letters)), ink);
    if (rows_.pointed() == index && line.square) gui.point_at(*line.square);
    if (rows_.chosen() == index) gui.send("seek", std::to_string(line.step));
    ++index;
  }
  rows_.end(gui);
}

}  // namespace triwizard
