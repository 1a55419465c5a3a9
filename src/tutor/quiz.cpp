#include "tutor/quiz.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace triwizard {

void Quiz::lead(Playback& playback, Step target) {
  target = std::min(target, playback.trace().last_step());
  playback.seek(std::min(target, frontier_));
  if (target <= frontier_ || waiting()) return;
  question_.reset();
  answer_.reset();
  target = std::min(target, reach());
  while (frontier_ < target && !question_) {
    playback.seek(++frontier_);
    ask_if_worth_it(playback);
  }
}

void Quiz::ask_if_worth_it(const Playback& playback) {
  const std::vector<QuestionKind> kinds = kinds_worth_asking(playback);
  if (kinds.empty()) return;
  const auto times_asked = [&](QuestionKind kind) { return score(kind).asked; };
  question_ = write_question(playback, std::ranges::min(kinds, {}, times_asked));
}

void Quiz::choose(std::size_t choice) {
  if (waiting() && choice < question_->choices.size()) {
    mark(choice, question_->choices[choice].objection);
  }
}

void Quiz::point_at(Position square) {
  if (!waiting() || question_->other_square.empty()) return;
  for (std::size_t choice = 0; choice < question_->choices.size(); ++choice) {
    if (question_->choices[choice].square == square) return choose(choice);
  }
  mark(std::nullopt, question_->other_square);
}

void Quiz::mark(std::optional<std::size_t> choice, const std::string& objection) {
  const bool right = choice == question_->right;
  Score& kind_score = scores_[static_cast<std::size_t>(question_->kind)];
  ++kind_score.asked;
  kind_score.right += right ? 1 : 0;
  answer_ = {right, choice,
             join({right ? "Right." : "Not quite. ", objection, " ", question_->explanation})};
}

Score Quiz::total() const {
  Score sum;
  for (const Score& kind_score : scores_) {
    sum.right += kind_score.right;
    sum.asked += kind_score.asked;
  }
  return sum;
}

}  // namespace triwizard
