// A moment of an EventRecording. Its words tell what happened and never judge it, since what looks
// odd in one algorithm is the rule in another.
#include <algorithm>

#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "trace/events/event_recording.hpp"
#include "trace/playback.hpp"

namespace triwizard {

class EventPlayback final : public Playback {
 public:
  explicit EventPlayback(const EventRecording& recording)
      : Playback(recording), source_(recording) {
    follow();
  }

  [[nodiscard]] std::vector<Frame> frames(std::uint32_t depth, std::uint32_t count,
                                          std::size_t most_letters) const override;
  [[nodiscard]] std::string sentence() const override;
  [[nodiscard]] std::uint32_t line() const override { return now().line; }
  [[nodiscard]] LineNote line_note() const override;
  [[nodiscard]] std::optional<Position> patronus() const override;
  [[nodiscard]] std::span<const Mark> marks() const override { return marks_.values; }
  [[nodiscard]] std::span<const char> written() const override { return written_.values; }

  [[nodiscard]] MarkMeanings mark_meanings() const override {
    return {.on_stack = {"a call on the stack", "on the stack"},
            .dead_end = {"a call that gave up", "given up"},
            .on_route = {"a call that succeeded", "succeeded"},
            .known_route =
                known_route_number() ? Meaning{"the route it gave", "its route"} : Meaning{}};
  }
  [[nodiscard]] std::optional<std::uint32_t> known_route_number() const override {
    if (!done() || !source_.ending()->route) return std::nullopt;
    return 0;
  }
  [[nodiscard]] std::string known_route() const override {
    return known_route_number() ? *source_.ending()->route : "";
  }

 private:
  using Event = EventRecording::Event;

  void follow() final {
    source_.marks_.wind(marks_, step());
    if (source_.written_.changes().size() > 0) source_.written_.wind(written_, step());
  }

  [[nodiscard]] const EventRecording::StepEntry& now() const { return source_.steps_[step()]; }
  [[nodiscard]] bool has_just_returned() const {
    return now().event == Event::Return || now().event == Event::Resume;
  }
  [[nodiscard]] Cursor before_move() const {
    Cursor before = cursor();
    source_.retreat(before);
    return before;
  }
  [[nodiscard]] std::string running_call() const {
    return depth() == 0 ? "the main program" : to_text(source_.call_at(cursor()));
  }

  [[nodiscard]] std::string running_status(std::size_t most_letters) const;
  [[nodiscard]] std::string waiting_status(std::uint32_t call, std::uint32_t callee) const;
  [[nodiscard]] std::string own_sentence() const;
  [[nodiscard]] std::optional<std::uint32_t> call_number() const;
  [[nodiscard]] std::string arrival() const;
  [[nodiscard]] std::string_view about_square(Position square) const;
  [[nodiscard]] std::string line_name() const;

  const EventRecording& source_;
  GridHistory<Mark>::Copy marks_;
  GridHistory<char>::Copy written_;
};

std::unique_ptr<Playback> EventRecording::play() const {
  return std::make_unique<EventPlayback>(*this);
}

// A waiting frame is as it was on the step before its callee began.
std::vector<Frame> EventPlayback::frames(std::uint32_t depth, std::uint32_t count,
                                         std::size_t most_letters) const {
  depth = std::min(depth, cursor().depth());
  std::vector<Frame> window(std::min(count, depth));
  std::optional<std::uint32_t> callee;
  if (!window.empty() && depth < cursor().depth()) {
    callee = source_.previous_as_shallow(cursor(), depth).calls;
  }
  for (Frame& frame : window) {
    const std::uint32_t call =
        callee ? source_.calls_[*callee].caller : source_.running_after(cursor().moves);
    const auto& state = callee ? source_.steps_[source_.calls_[*callee].arrival - 1] : now();
    frame.depth = depth--;
    frame.call = source_.describe_call(call);
    frame.line = state.line;
    frame.status = callee ? waiting_status(call, *callee) : running_status(most_letters);
    for (const Binding& variable : source_.variables_.in(state.variables)) {
      if (variable.name == TextId::Empty) continue;
      frame.variables.push_back({std::string(source_.texts_[variable.name]),
                                 std::string(source_.texts_[variable.value])});
    }
    callee = call;
  }
  return window;
}

std::string EventPlayback::running_status(std::size_t most_letters) const {
  if (now().event == Event::Call) return "just called";
  if (done()) return source_.ending()->kind == RunEnd::Kind::Crashed ? "crashed" : "stopped";
  if (!has_just_returned()) return "running";
  const std::string value = source_.returned_before(cursor(), most_letters).text;
  return value.empty() ? "resumes" : join({"got ", value, " back"});
}

std::string EventPlayback::waiting_status(std::uint32_t call, std::uint32_t callee) const {
  const Call inner = source_.describe_call(callee);
  const auto way = way_between(source_.describe_call(call).square, inner.square);
  if (way) return "waiting on " + name_of(*way);
  return "waiting on " + (inner.square ? to_text(*inner.square) : inner.name);
}

std::optional<Position> EventPlayback::patronus() const {
  // A recursion with no squares may be of any depth.
  constexpr std::uint32_t kMostHelpers = 16;
  std::uint32_t call = source_.running_after(cursor().moves);
  for (std::uint32_t left = std::min(depth(), kMostHelpers); left > 0; --left) {
    const auto& entry = source_.calls_[call];
    if (entry.square != Cursor::kNowhere) return entry.square;
    call = entry.caller;
  }
  return std::nullopt;
}

LineNote EventPlayback::line_note() const {
  constexpr std::size_t kLetters = 8;
  if (const auto condition = source_.condition_at(step())) {
    const char* const truth = condition->holds ? "true" : "false";
    if (condition->relation.empty()) return {truth};
    return {
        join({condition->left, " ", condition->relation, " ", condition->right, " is ", truth})};
  }
  if (!has_just_returned()) return {};
  const Returned got = source_.returned_before(cursor(), kLetters);
  return {got.text.empty() ? "" : "got " + got.text, got.verdict};
}

std::string_view EventPlayback::about_square(Position square) const {
  if (!maze().contains(square)) return " That is outside the maze.";
  if (maze().at(square) == Square::Hedge) return " That square is a hedge.";
  const auto& history = source_.marks_;
  const Mark covered = history.changes()[history.changes_by(step()) - 1].before;
  if (standing_of(covered) == Standing::OnStack) return " An earlier call is still on that square.";
  return maze().at(square) == Square::Cup ? " The cup is there." : "";
}

// Where there is a search only its calls are counted, as they are above the stack.
std::optional<std::uint32_t> EventPlayback::call_number() const {
  if (source_.search_count(source_.last_step()).calls == 0) return cursor().calls;
  const std::uint32_t calls = source_.search_count(step()).calls;
  return calls > source_.search_count(step() - 1).calls ? std::optional(calls) : std::nullopt;
}

std::string EventPlayback::arrival() const {
  const Cursor before = before_move();
  const bool is_remarked_on = now().detail != TextId::Empty;
  const auto number = call_number();
  std::string text = number ? join({"Call ", grouped(*number), ", ", running_call(), ", begins"})
                            : running_call() + " begins";
  if (const auto way = way_between(before.square(), walker())) {
    text += " one square " + name_of(*way);
  } else if (walker() == maze().start && before.depth() == 0) {
    text += " on Harry's square";
  } else if (!is_remarked_on && before.square() && walker() && before.square() != walker()) {
    text += " on a square that is not next to its caller's";
  }
  if (before.depth() > 0) text += join({", while ", to_text(source_.call_at(before)), " waits"});
  return join({text, ".", walker() && !is_remarked_on ? about_square(*walker()) : ""});
}

// "line 12 of Maze.java"
std::string EventPlayback::line_name() const {
  for (const ListedFile& file : source_.listed_files()) {
    if (line() < file.first_line || line() - file.first_line >= file.lines) continue;
    return join({"line ", grouped(line() - file.first_line + 1), " of ", file.name});
  }
  return "its next line";
}

std::string EventPlayback::own_sentence() const {
  if (done()) return source_.ending()->summary;
  if (now().event == Event::Begin) return "Press Play to watch this run, or Step to go slowly.";
  if (now().event == Event::Call) return arrival();
  if (!has_just_returned()) return join({"The run comes to ", line_name(), "."});
  const std::string value = source_.returned_before(cursor(), kValueLetters).text;
  return join({to_text(source_.call_at(before_move())), " returns ", value,
               value.empty() ? "" : " ", "to ", running_call(), "."});
}

std::string EventPlayback::sentence() const {
  if (const auto condition = source_.condition_at(step())) {
    const std::string verdict =
        join({condition->code, condition->holds ? " is true" : " is false"});
    if (condition->relation.empty()) return verdict + ".";
    return join({verdict, ": it compares ", condition->left, " with ", condition->right, "."});
  }
  const std::string_view remark = source_.texts_[now().detail];
  return join({own_sentence(), remark.empty() ? "" : " ", remark});
}

}  // namespace triwizard
