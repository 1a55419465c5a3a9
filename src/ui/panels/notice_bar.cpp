#include "ui/panels/notice_bar.hpp"

#include "ui/widgets.hpp"

namespace triwizard {
namespace {

void draw_notice(Gui& gui, Rect& area, const Notice& notice) {
  const Palette& colours = gui.colours;
  const bool error = notice.kind == Notice::Kind::Error;
  const bool note = notice.kind == Notice::Kind::Note;
  const Colour warm = error ? colours.bad : colours.route;
  const Colour warm_ground = error ? colours.bad_wash : colours.route_wash;
  const Button offer{notice.offer, notice.command, notice.argument,
                     Icon::None,   false,          Look::Primary};
  const bool offer_below = !notice.offer.empty() && area.width() < 520;
  const float icon_room = note || gui.narrow ? 0 : 26;
  const float buttons =
      gui.control_height + (notice.offer.empty() || offer_below ? 0 : width_of(gui, offer) + 6);
  const Ink ink = gui.text(gui.narrow || gui.screen.height() < 560 ? 13 : 14);
  const float words =
      gui.paint.paragraph_height(notice.text, ink, area.width() - 22 - icon_room - buttons);
  const float below = offer_below ? gui.control_height + 4 : 0;

  Rect bar =
      area.cut_top(limited(words + 14, gui.control_height + 6, area.height() * 0.5F) + below, kGap);
  gui.paint.fill(bar, note ? colours.accent_wash : warm_ground, kPanelRadius);
  bar = {bar.left + 12, bar.top + 3, bar.right - 4, bar.bottom - 3};
  if (icon_room > 0)
    draw_icon(gui.paint, Icon::Warning, bar.cut_left(16, icon_room - 16).centre(), warm);
  Rect offer_row = offer_below ? bar.cut_bottom(below).moved(0, -2) : Rect{};
  Rect row = bar.cut_right(buttons, 5);
  gui.paint.fitted(bar, notice.text, ink);
  if (!notice.offer.empty()) draw_left(gui, offer_below ? offer_row : row, offer);
  draw_right(gui, row, icon_button(Icon::Close, "Dismiss", "dismiss"));
}

void draw_progress(Gui& gui, Rect& area) {
  const Rect bar = area.cut_top(gui.control_height + 8, kGap);
  gui.paint.fill(bar, gui.colours.accent_wash, kPanelRadius);
  Rect row = bar.inset(12, 0);
  row.right += 8;
  draw_right(gui, row, {"Cancel", "cancel"}, 12);
  gui.paint.text(row.cut_left(std::min(row.width(), 200.0F)), progress_summary(*gui.app.run),
                 gui.text());
  Rect track = row.with_height(6);
  const auto part =
      static_cast<float>(gui.app.trace().end().calls) / static_cast<float>(kCallBudget);
  gui.paint.fill(track, gui.colours.line, 3);
  gui.paint.fill(track.cut_left(track.width() * part), gui.colours.accent, 3);
}

}  // namespace

void draw_notice_bars(Gui& gui, Rect& area) {
  // A shorter recording is over before a bar could be read, and would only make the maze jump.
  constexpr std::uint32_t kCallsWorthShowing = 500'000;
  const App& app = gui.app;
  const Scope scope("notice");
  // A dialog shows its own errors.
  if (app.notice && app.notice->kind != Notice::Kind::Passing && app.view.dialog == Dialog::None) {
    draw_notice(gui, area, *app.notice);
  }
  if (app.run->recording() && app.view.mode != Mode::Edit &&
      app.trace().end().calls > kCallsWorthShowing) {
    draw_progress(gui, area);
  }
}

void draw_passing_notice(const Gui& gui, const Rect& area) {
  const auto& notice = gui.app.notice;
  if (!notice || notice->kind != Notice::Kind::Passing) return;
  const Ink ink{gui.colours.page, 14};
  const float width = std::min(gui.paint.width(notice->text, ink) + 1, area.width() - 48);
  const float height = gui.paint.paragraph_height(notice->text, ink, width);
  Rect lines = Rect::around({area.centre().x, area.top + 22 + height / 2}, width, height);
  gui.paint.fill(lines.inset(-14, -8), gui.colours.text, kPanelRadius);
  gui.paint.paragraph(lines, notice->text, ink);
}

}  // namespace triwizard
