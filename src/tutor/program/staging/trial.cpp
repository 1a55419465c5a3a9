#include "program/staging/trial.hpp"

#include <algorithm>

#include "program/values.hpp"
#include "running/run.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

using namespace interpreter;

// "2" is the course's number for the directional solver, and serves as a pause and a name as well.
std::string guess_for(std::string_view words) {
  words = trimmed(words);
  const std::string last_line = lowercase(words.substr(words.rfind('\n') + 1));
  return last_line.find("file") == std::string::npos ? "2" : std::string(kMazeFileName);
}

}  // namespace

bool is_out_of_range(const Stop& stop) {
  return stop.fault == Fault::OutOfRange || stop.message.find("OutOfBounds") != std::string::npos;
}

Trial::Trial(const Staging& staging)
    : staging_(staging),
      machine_(prepare(*staging.build->program, staging.build->project,
                       {staging.arguments, staging.maze_text})) {
  machine_->observe(this);
}

bool Trial::advance(std::uint64_t steps) {
  if (staging_.cancelled != nullptr && *staging_.cancelled) throw Cancelled{};
  const std::uint64_t end = machine_->steps() + steps;
  while (!halted_ && !stopped_ && machine_->steps() < end) {
    const State state = machine_->run(end - machine_->steps());
    machine_->take_output(Channel::Out);
    machine_->take_output(Channel::Error);
    stopped_ = state == State::Stopped;
    if (state == State::WaitingForInput && !answer()) halted_ = true;
  }
  return !halted_ && !stopped_;
}

bool Trial::answer() {
  constexpr std::size_t kMostPrompts = 24;
  const std::string_view words = std::string_view(transcript_).substr(prompt_begins_);
  const bool prepared = prompts_.size() < staging_.answers.size();
  if (!prepared && !staging_.guesses) return machine_->input.closed = true;
  if (!prepared && phase_ == Phase::Searching) {
    machine_->input.text += "0\n";
    return true;
  }
  if (!prepared && phase_ == Phase::Closing && trimmed(words).find('\n') != words.npos)
    return false;
  // A program that takes its maze from the keyboard may read until the input ends.
  if (!prepared && words.empty() && !prompts_.empty() &&
      prompts_.back().answer == staging_.maze_text) {
    return machine_->input.closed = true;
  }
  if (!prepared && prompts_.size() >= kMostPrompts) return false;
  std::string line = prepared ? staging_.answers[prompts_.size()] : guess_for(words);
  prompts_.push_back({std::string(words), line});
  if (!line.ends_with('\n')) line += '\n';
  machine_->input.text += line;
  // A maze that is typed in is not what the program printed.
  if (prompts_.back().answer == staging_.maze_text) line = "\n";
  // Nor is an answer such as N a route.
  transcript_ += line.find_first_not_of("NSEWCX\n") == std::string::npos ? "\n" : line;
  prompt_begins_ = transcript_.size();
  on_answer(line);
  return true;
}

bool Trial::has_got_the_maze() const {
  if (machine_->files.any_opened()) return true;
  return machine_->input.unread().find('H') == std::string_view::npos &&
         std::ranges::any_of(prompts_, [](const Prompt& prompt) {
           return prompt.answer.find('H') != std::string::npos &&
                  prompt.answer.find_first_of("#.") != std::string::npos;
         });
}

const Frame* Trial::own_frame() const {
  const std::vector<Frame>& frames = machine_->frames();
  const auto own = std::find_if(frames.rbegin(), frames.rend(),
                                [](const Frame& frame) { return !frame.function->library; });
  return own == frames.rend() ? nullptr : &*own;
}

Place Trial::here() const {
  const Frame* frame = own_frame();
  return {frame == nullptr ? Location{} : frame->site().location, lines_run};
}

void Trial::on_print(Channel channel, std::string_view text) {
  if (channel == Channel::Out) transcript_ += text;
}

void Trial::enter(Phase phase) {
  phase_ = phase;
  prompt_begins_ = transcript_.size();
}

void Trial::halt() {
  halted_ = true;
  machine_->pause();
}

}  // namespace triwizard::program
