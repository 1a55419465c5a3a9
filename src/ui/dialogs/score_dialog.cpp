// The end of a round of Predict.
#include "text/strings.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

std::string to_text(Score score) {
  return join({std::to_string(score.right), " of ", std::to_string(score.asked)});
}

}  // namespace

void draw_score_dialog(Gui& gui) {
  const Quiz& quiz = *gui.app.quiz;
  const Score total = quiz.total();
  Rect area = begin_dialog(
      gui,
      total.asked == 0 ? "No questions answered" : join({"You got ", to_text(total), " right"}),
      {460, 270 + gui.control_height});
  Rect buttons = area.cut_bottom(gui.control_height, kGap);
  const float height = area.height() / kQuestionKinds;
  for (std::size_t at = 0; at < kQuestionKinds; ++at) {
    const Score score = quiz.score(static_cast<QuestionKind>(at));
    Rect row = area.cut_top(height).with_height(30);
    Rect bar = row.cut_bottom(6, 2);
    gui.paint.text(row, kQuestionTitles.all[at], gui.text());
    gui.paint.text(row, score.asked == 0 ? "not asked" : to_text(score), gui.quiet(14),
                   Align::Right);
    gui.paint.fill(bar, gui.colours.line, 3);
    const float share =
        static_cast<float>(score.right) / static_cast<float>(std::max(score.asked, 1U));
    gui.paint.fill(bar.cut_left(bar.width() * share), gui.colours.good, 3);
  }
  draw_left(gui, buttons, {"Try again", "predict"});
  draw_right(
      gui, buttons,
      {.label = "Leave Predict", .command = "mode", .argument = "watch", .look = Look::Primary});
}

}  // namespace triwizard
