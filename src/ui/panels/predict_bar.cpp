#include "ui/panels/predict_bar.hpp"

#include <vector>

#include "text/strings.hpp"
#include "trace/narration.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

constexpr float kWidthForOneRow = 760;

float text_height(const Gui& gui, float width) {
  if (width < 520) return 56;
  return gui.screen.height() < 560 ? 40 : 54;
}

bool is_asking(const App& app) {
  return app.quiz->question() && app.quiz->question()->step == app.playback().step();
}

std::vector<Button> choice_buttons(const Quiz& quiz) {
  const Question& question = *quiz.question();
  const bool code = question.kind == QuestionKind::Resume || question.kind == QuestionKind::Returns;
  std::vector<Button> buttons;
  for (std::size_t at = 0; at < question.choices.size(); ++at) {
    const std::string& label = question.choices[at].label;
    Button button{.label = label,
                  .command = "answer",
                  .argument = std::to_string(at),
                  .enabled = quiz.waiting(),
                  .tip = "Key " + std::to_string(at + 1),
                  .face = code && label.find(':') == std::string::npos ? Face::Mono : Face::Text};
    if (!quiz.waiting() && at == question.right) {
      button.look = Look::Right;
      button.icon = Icon::Tick;
    } else if (!quiz.waiting() && at == quiz.answer()->choice) {
      button.look = Look::Wrong;
      button.icon = Icon::Close;
    }
    buttons.push_back(std::move(button));
  }
  return buttons;
}

void draw_choices(Gui& gui, Rect area, const Quiz& quiz) {
  std::vector<Button> buttons = choice_buttons(quiz);
  for (std::size_t at = 0; at < buttons.size() && quiz.waiting(); ++at) {
    if (gui.key(std::to_string(at + 1))) gui.send("answer", buttons[at].argument);
  }
  if (area.height() < 2 * gui.control_height) {
    for (const Button& button : buttons) draw_left(gui, area, button);
    return;
  }
  // Two rows of equal buttons always fit.
  const std::size_t in_first_row = buttons.size() == 5 ? 4 : (buttons.size() + 1) / 2;
  Rect row;
  for (std::size_t at = 0; at < buttons.size(); ++at) {
    const auto across =
        static_cast<float>(at < in_first_row ? in_first_row : buttons.size() - in_first_row);
    if (at == 0 || at == in_first_row) row = area.cut_top(gui.control_height, 4);
    draw(gui, row.cut_left((area.width() + 4) / across - 4, 4), buttons[at]);
  }
}

void draw_go_on(Gui& gui, const Rect& area) {
  const App& app = gui.app;
  const bool playing = app.player.playing.has_value();
  const char* label = app.playback().step() == 0 ? "Start" : "Continue";
  // The choice that had the focus has just gone, and Enter should go on.
  if (!playing && !gui.has_focus() && gui.key("Enter")) gui.send("play");
  draw(gui, area,
       {.label = playing ? "Pause" : label,
        .command = "toggle-play",
        .icon = playing ? Icon::Pause : Icon::Play,
        .look = Look::Primary,
        .id = "Continue"});
}

void draw_words(const Gui& gui, Rect area) {
  const Quiz& quiz = *gui.app.quiz;
  const float size = gui.narrow ? 14 : 16;
  if (!is_asking(gui.app)) {
    const bool begun = gui.app.playback().step() > 0;
    return gui.paint.fitted(
        area,
        begun ? caption(gui.app.playback())
              : "The run will stop at forks and returns and ask what happens next.",
        gui.text(size));
  }
  if (quiz.waiting()) {
    const bool on_maze = !quiz.question()->other_square.empty();
    return gui.paint.fitted(
        area, join({quiz.question()->prompt, on_maze ? " Pick it on the maze or below." : ""}),
        gui.strong(size));
  }
  gui.paint.fitted(area, quiz.answer()->feedback,
                   {quiz.answer()->right ? gui.colours.good : gui.colours.bad, size});
}

}  // namespace

float predict_bar_height(const Gui& gui, float width) {
  return text_height(gui, width) +
         (width < kWidthForOneRow ? 2 * gui.control_height + 4 : gui.control_height) + 20;
}

void draw_predict_bar(Gui& gui, Rect area) {
  const Scope scope("predict");
  const Quiz& quiz = *gui.app.quiz;
  const float width = area.width();
  gui.paint.fill(area, gui.colours.panel, kPanelRadius);
  gui.paint.outline(area, gui.colours.accent, kPanelRadius);
  area = area.inset(gui.narrow ? kGap : 14, 6);
  Rect words = area.cut_top(text_height(gui, width), 3);
  const Score score = quiz.total();
  const std::string tally =
      join({std::to_string(score.right), " of ", std::to_string(score.asked), " right"});
  const bool asking = is_asking(gui.app);
  const bool one_row = width >= kWidthForOneRow;

  Rect finish = words.cut_right(one_row ? 190 : 66, kGap);
  draw_words(gui, words);
  area.bottom -= 4;
  if (asking && (quiz.waiting() || one_row)) draw_choices(gui, area, quiz);
  if (!(asking && quiz.waiting())) {
    Rect row = area.cut_bottom(gui.control_height);
    if (!one_row) gui.paint.text(area, tally, gui.quiet(14), Align::Centre);
    draw_go_on(gui, one_row ? row.cut_right(120) : row);
  }
  draw(gui, finish.cut_right(66, 10).with_height(gui.control_height),
       {.label = "Finish", .command = "finish", .tip = "Stop here and see the score"});
  if (one_row) gui.paint.text(finish, tally, gui.quiet(14), Align::Right);
}

}  // namespace triwizard
