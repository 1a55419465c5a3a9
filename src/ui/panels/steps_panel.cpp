#include "ui/panels/steps_panel.hpp"

#include "text/strings.hpp"
#include "trace/narration.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

constexpr float kGutter = 26;

std::string indented(const CodeLine& line) {
  return std::string(2 * static_cast<std::size_t>(line.indent), ' ') + line.text;
}

Ink ink_that_fits(const Gui& gui, const std::vector<CodeLine>& code, float room) {
  Ink ink = gui.mono();
  for (const CodeLine& line : code) {
    while (ink.size > 9 && gui.paint.width(indented(line), ink) > room) ink.size -= 0.5F;
  }
  return ink;
}

// Beside the line if there is room.
void annotate(const Gui& gui, Rect rest, std::initializer_list<std::string> longest_first,
              Colour colour) {
  const Ink ink{colour, 12};
  rest = rest.inset(12, 0).moved(-2, 0);
  for (const std::string& note : longest_first) {
    if (gui.paint.width(note, ink) > rest.width()) continue;
    gui.paint.text(rest, note, ink, Align::Right);
    return;
  }
}

void annotate_running_line(const Gui& gui, const Rect& rest) {
  const Playback& playback = gui.app.playback();
  const Moment& moment = playback.moment();
  if (moment.action == Action::Arrive) {
    annotate(gui, rest,
             {join({"row = ", std::to_string(moment.here.row),
                    ", col = ", std::to_string(moment.here.col)})},
             gui.colours.accent);
  } else if (moment.action == Action::Look || moment.action == Action::Call) {
    annotate(gui, rest, {"way = " + name_of(moment.way())}, gui.colours.accent);
  } else if (moment.action == Action::Receive) {
    const Move move = *moment.previous;
    annotate(
        gui, rest,
        {"got " + returned_value(playback.trace(), move, playback.depth() + 1, playback.step(), 8)},
        move.fails() ? gui.colours.bad : gui.colours.route);
  }
}

std::optional<Position> waiting_frame_of_interest(const Gui& gui) {
  const Workspace& workspace = gui.workspace;
  const std::uint32_t depth =
      workspace.pointed_frame != 0 ? workspace.pointed_frame : workspace.selected_frame;
  const Playback& playback = gui.app.playback();
  if (depth == 0 || depth >= playback.depth()) return std::nullopt;
  return stack_frames(playback, depth, 1)[0].at;
}

}  // namespace

void StepsPanel::draw(Gui& gui, const Rect& area) {
  const App& app = gui.app;
  const Palette& colours = gui.colours;
  const std::vector<CodeLine>& code = app.run->code();
  const auto count = static_cast<std::uint32_t>(code.size());
  const auto running = line_of(code, app.playback().moment().action);
  const auto waiting = waiting_frame_of_interest(gui);
  const auto resumes = waiting ? line_of(code, Action::Receive) : std::nullopt;
  const Ink ink = ink_that_fits(gui, code, area.width() - kGutter - 10);

  rows_.begin(gui, "pseudocode", area, count,
              limited(area.height() / static_cast<float>(count) - 0.5F, 19, 26));
  const auto wanted = resumes ? resumes : running;
  if (std::exchange(revealed_, wanted) != wanted && wanted) {
    const auto line = static_cast<std::uint32_t>(*wanted);
    for (const std::uint32_t shown : {line + 1, std::max(line, 1U) - 1, line}) rows_.reveal(shown);
  }
  for (std::uint32_t line = 0; line < count; ++line) {
    Rect row = rows_.area_of(line);
    if (line == running) {
      gui.paint.fill(row, colours.accent_wash);
      gui.paint.fill({row.left, row.top, row.left + 3, row.bottom}, colours.accent);
    }
    if (line == resumes) gui.paint.outline(row.inset(4, 0), colours.text, 5);
    const Rect gutter = row.cut_left(kGutter);
    if (app.player.breaks_on(line) || rows_.pointed() == line) {
      const Colour ring = faded(colours.start, app.player.breaks_on(line) ? 1 : 0.45F);
      gui.paint.outline(Rect::around(gutter.centre() + ImVec2(1, 0), 12, 12), ring, 6, 3);
    }
    if (rows_.pointed() == line && rows_.contact().hovered)
      gui.tip(gutter, "Click to set or clear a breakpoint");
    row.left += gui.paint.text(row, indented(code[line]), ink);
    if (line == resumes) {
      annotate(gui, row, {call_text(*waiting) + " resumes here", "resumes here", "←"},
               colours.text);
    } else if (line == running) {
      annotate_running_line(gui, row);
    }
  }
  if (const auto line = rows_.chosen()) gui.send("break-line", std::to_string(*line + 1));
  rows_.end(gui);
}

}  // namespace triwizard
