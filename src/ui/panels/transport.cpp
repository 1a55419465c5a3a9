#include "ui/panels/transport.hpp"

#include <vector>

#include "trace/narration.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

constexpr float kWidthForWords = 700;
constexpr float kWidthForEverything = 1040;

bool is_low(const Gui& gui) {
  return gui.screen.height() < 560;
}

float caption_height(const Gui& gui, float width) {
  if (width >= 1100) return 26;
  return width >= 520 || is_low(gui) ? 38 : 52;
}

// In a low window the timeline goes beside the buttons, if there is the width for it.
float timeline_row_height(const Gui& gui, float width) {
  if (!gui.app.view.allows(Panel::Timeline) || (is_low(gui) && width >= 560)) return 0;
  return is_low(gui) ? 30 : 46;
}

Button play_button(const App& app) {
  const bool playing = app.player.playing.has_value();
  const char* label = app.playback().done() ? "Replay" : "Play";
  return {.label = playing ? "Pause" : label,
          .command = "toggle-play",
          .icon = playing ? Icon::Pause : Icon::Play,
          .look = Look::Primary,
          .tip = "Play or pause",
          .id = "Play"};
}

void draw_buttons(Gui& gui, Rect& row, bool words) {
  const float gap = row.width() < 330 ? 3 : 6;
  const float play_width =
      words ? 96 : limited(row.width() - 5 * (gui.control_height + gap), 44, 96);
  const auto add = [&](Icon icon, const char* label, const char* command, const char* tip) {
    draw_left(gui, row,
              {.label = label,
               .command = command,
               .icon = words ? Icon::None : icon,
               .icon_only = !words,
               .tip = tip},
              gap);
  };
  add(Icon::Restart, "Restart", "restart", "Back to before the first call");
  add(Icon::Back, "Back", "back", "One step back");
  Button play = play_button(gui.app);
  play.icon_only = play_width < 84;
  draw(gui, row.cut_left(play_width, gap).with_height(gui.control_height), play);
  add(Icon::Forward, "Step", "step", "One step on");
  if (words) {
    add(Icon::None, "Over", "over", "Step over: run the next call as a whole");
    add(Icon::None, "Out", "out", "Step out: run until this call has returned");
  }
  add(Icon::End, "End", "end", "Go to the end");
  draw_left(gui, row,
            {.label = words ? "Jump" : "More playback",
             .command = "menu",
             .argument = words ? "jump" : "playback",
             .icon = words ? Icon::None : Icon::Dots,
             .icon_only = !words},
            gap);
}

void draw_pause(Gui& gui, Rect row) {
  const Pause pause = gui.app.player.pause;
  const std::string milliseconds = to_text(pause);
  if (row.width() < 250) {
    const Button menu{.label = milliseconds + " ms",
                      .command = "menu",
                      .argument = "pause",
                      .tip = "The pause between steps",
                      .id = "Pause time"};
    if (row.width() >= width_of(gui, menu)) draw_right(gui, row, menu);
    return;
  }
  row.left = std::max(row.left + kGap, row.right - 310);
  gui.paint.text(row.cut_left(42), "Pause", gui.quiet(14));
  gui.paint.text(row.cut_right(24), "ms", gui.quiet(14), Align::Right);
  const Rect field = row.cut_right(58, 4).with_height(gui.touch ? gui.control_height : 28);
  const auto stop = static_cast<std::uint32_t>(pause.stop());
  if (const auto moved =
          slider(gui, row, "Pause time", stop, Pause::kStops.size() - 1, gui.colours.accent)) {
    gui.send("pause-time", to_text(Pause{Pause::kStops[*moved]}));
  }
  const FieldEvent event = text_field(
      gui, field, {.label = "Pause in milliseconds", .text = milliseconds, .live = false});
  if (event.text) gui.send("pause-time", *event.text);
}

void draw_grain(Gui& gui, Rect& row) {
  row.left += 12;
  gui.paint.text(row.cut_left(56), "Step by", gui.quiet(14));
  const auto grain = static_cast<std::size_t>(gui.app.player.step_grain);
  if (const auto chosen = segments(gui, row.cut_left(116, kGap), kGrainNames.all, grain)) {
    gui.send("grain", kGrainNames.all[*chosen]);
  }
}

}  // namespace

float Transport::height(const Gui& gui, float width) {
  return caption_height(gui, width) + timeline_row_height(gui, width) + gui.control_height +
         (is_low(gui) || gui.narrow ? 16 : 34);
}

void Transport::draw(Gui& gui, Rect area) {
  const Scope scope("transport");
  const float width = area.width();
  const bool tight = is_low(gui) || gui.narrow;
  gui.paint.fill(area, gui.colours.panel, kPanelRadius);
  area = area.inset(gui.narrow ? kGap : 12, tight ? 4 : 10);
  area.bottom -= tight ? 3 : 2;
  gui.paint.fitted(area.cut_top(caption_height(gui, width), 2).inset(2, 0),
                   caption(gui.app.playback()), gui.text(width >= 1100 ? 16 : 14));
  const float timeline_height = timeline_row_height(gui, width);
  if (timeline_height > 0) timeline_.draw(gui, area.cut_top(timeline_height - 2));

  Rect row = area.cut_bottom(gui.control_height);
  const bool beside = timeline_height == 0 && gui.app.view.allows(Panel::Timeline);
  draw_buttons(gui, row, width >= (beside ? kWidthForWords + 220 : kWidthForWords));
  if (beside) {
    const Rect pause = row.cut_right(100, kGap);
    timeline_.draw(gui, row.inset(4, 0));
    return draw_pause(gui, pause);
  }
  if (width >= kWidthForEverything) draw_grain(gui, row);
  draw_pause(gui, row);
}

}  // namespace triwizard
