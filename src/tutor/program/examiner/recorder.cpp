#include "program/examiner/recorder.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "machine/display.hpp"
#include "program/blame/blame.hpp"
#include "program/examiner/helpers.hpp"
#include "program/staging/driver.hpp"
#include "program/watching/watcher.hpp"
#include "text/strings.hpp"
#include "trace/recording.hpp"

namespace triwizard::program {
namespace {

using interpreter::Location;
using interpreter::Shape;

// A grid or a reader is not worth spelling out, but a location or a short list is.
std::optional<std::string> shown(const interpreter::Program& program, Value value) {
  constexpr std::size_t kLongest = 28;
  const Datum datum(value);
  if (datum.is(Datum::Kind::None)) return "not set";
  if (!datum.is(Datum::Kind::Other)) return datum.shown();
  const Object* object = object_in(value);
  if (has_shape(object, Shape::Opaque) ||
      (has_shape(object, Shape::Record) && object->type->library && object->size != 2))
    return std::nullopt;
  std::string text = interpreter::display(program, resolved(value), kLongest);
  const bool is_a_grid = text.starts_with("[[") || text.starts_with("[\"") || text.starts_with('&');
  return is_a_grid || (text.size() > kLongest && !text.starts_with('['))
             ? std::nullopt
             : std::optional(std::move(text));
}

auto outline_of(const interpreter::Drawing& drawing) {
  return std::tie(drawing.figure, drawing.filled, drawing.thickness, drawing.numbers, drawing.text);
}

class Recorder : public Trial {
 public:
  Recorder(const Diagnosed& found, const std::vector<interpreter::SourceFile>& sources,
           const Maze& maze, bool with_helpers)
      : Trial(found.plan->staging), found_(found), maze_(maze) {
    if (!with_helpers) helpers_ = display_helpers(found);
    const Build& build = *found.plan->staging.build;
    for (const std::string& name : build.program->files) {
      std::uint32_t first = 1;
      Listed& listed = files_.emplace_back();
      for (const interpreter::SourceFile& source : sources) {
        const auto lines = static_cast<std::uint32_t>(split(source.text, '\n').size());
        if (source.name == name) listed = {first, lines, source.text};
        first += lines;
      }
      // A driver may have added to a line, which moves the bytes after it.
      const auto built =
          std::ranges::find(build.project.sources, name, &interpreter::SourceFile::name);
      if (built != build.project.sources.end()) listed.text = built->text;
    }
  }

  void run(const std::function<void(const std::string&)>& pass_on) {
    constexpr std::uint64_t kSlice = 1'000;
    constexpr std::size_t kBytesInAPart = 16'000;
    constexpr std::uint64_t kMostSteps = 10'000'000;
    // What an endless run does after its fault is more of the same.
    constexpr std::uint64_t kStepsAfterAFault = 100'000;
    const bool endless = found_.judgement.status == Status::Endless;
    // A loop that is blamed only for meeting the limit has no earlier fault to come to.
    const auto& place = found_.judgement.place;
    const auto& crash = found_.judgement.crash;
    const bool only_loops = endless && place && crash && place->lines_run == crash->lines_run;
    while (advance(kSlice) && steps_ < (only_loops ? 2 * kStepsAfterAFault : kMostSteps)) {
      if (out_.bytes.size() > kBytesInAPart) pass_on(std::exchange(out_.bytes, {}));
      if (endless && fault_passed_ && steps_ > *fault_passed_ + kStepsAfterAFault) break;
      if (fault_passed_ && machine().steps() > found_.steps_run) break;
    }
    finish();
    pass_on(out_.bytes);
  }

  void on_line(const interpreter::Site& site) override {
    note_variables();
    begin_step();
    out_.add(RunEvent::Reach, line_of(site.location));
    mark_if_fault(site.location);
  }

  void on_test(const interpreter::Test& test) override {
    const interpreter::Site& site = *test.site;
    const std::string_view source = files_[site.location.file].text;
    std::string code(site.begin < site.end && site.end <= source.size()
                         ? source.substr(site.begin, std::min(site.end - site.begin, 120U))
                         : "The test");
    std::ranges::replace(code, '\n', ' ');
    const bool compares = test.right.is_set();
    // The truth of a comparison that has just been shown adds nothing.
    if (!compares && std::exchange(just_compared_, false)) return;
    begin_step();
    just_compared_ = compares && Datum(test.left).is(Datum::Kind::Text);
    out_.add(RunEvent::Test, line_of(site.location), std::move(code),
             compares ? Datum(test.left).shown() : "",
             std::string(compares ? trimmed(sign_of(test.relation)) : ""),
             compares ? Datum(test.right).shown() : "", test.result);
    mark_if_fault(site.location);
  }

  void on_call(const Function& function) override {
    const auto& frames = machine().frames();
    const auto& search = found_.plan->search;
    const auto square = search ? search->square_of(machine(), frames.back()) : std::nullopt;
    if (square && searches_open_++ == 0) enter(Phase::Searching);
    // Our own main is hidden, but what it calls is not.
    const bool in_helper =
        (!open_.empty() && open_.back().in_helper) || helpers_.contains(&function);
    Open& call = open_.emplace_back(
        Open{in_helper || line_of(function.location) == 0 || function.name == kDriverMethod ||
                 function.name == "<clinit>" || function.name == "global variables",
             square, in_helper});
    hears_steps = !call.hidden;
    if (call.hidden) return;
    Call told{function.name == "<init>" ? "new " + function.owner : function.name, {}, square};
    for (const interpreter::NamedValue& named : machine().variables(frames.back())) {
      if (!named.is_parameter || named.variable->name == "this") continue;
      const auto value = shown(machine().program(), named.value);
      told.arguments.push_back({named.variable->name, value.value_or(named.variable->name)});
      call.variables.push_back({named.variable->name, told.arguments.back().value});
    }
    begin_step();
    out_.add(RunEvent::Call, std::move(told), line_of(function.location));
    mark_if_fault(function.location);
  }

  void on_return(const Function& /*function*/, Value result) override {
    const Open call = std::move(open_.back());
    open_.pop_back();
    hears_steps = open_.empty() || !open_.back().hidden;
    if (call.square && --searches_open_ == 0) enter(Phase::Closing);
    if (call.hidden) return;
    Returned returned{result.is_set() ? shown(machine().program(), result).value_or("an object")
                                      : ""};
    if (const auto success = call.square ? success_in(Datum(result)) : std::nullopt) {
      returned.verdict = *success ? Verdict::Success : Verdict::Failure;
    }
    if (call.square && searches_open_ == 0 && answer_.text.empty()) answer_ = returned;
    begin_step();
    out_.add(RunEvent::Leave, std::move(returned));
  }

  void on_unwind(const Function& function) override { on_return(function, {}); }

  void on_write(const interpreter::Write& write) override {
    if (write.object != nullptr) note_grid(*write.object, write.slot);
  }
  void on_change(const Object& object) override { note_grid(object, std::nullopt); }

  void on_print(interpreter::Channel channel, std::string_view text) override {
    Trial::on_print(channel, text);
    out_.add(RunEvent::Print, std::string(text),
             open_.empty() ? std::nullopt : open_.back().square);
  }
  void on_answer(std::string_view line) override {
    out_.add(RunEvent::Print, std::string(line), std::optional<Position>());
  }

  void on_draw(const interpreter::Drawing& drawing) override {
    constexpr std::uint64_t kMostStrokes = 3'000'000;
    if (strokes_++ == 0)
      out_.add(RunEvent::Canvas, machine().canvas.width, machine().canvas.height,
               machine().canvas.background);
    const auto number = strokes_ > kMostStrokes ? std::nullopt : number_of(drawing);
    if (!number) return;
    if (std::exchange(drawn_[*number].colour, drawing.color) == drawing.color)
      return out_.add(RunEvent::Redraw, *number);
    out_.add(RunEvent::Draw, *number, drawing.color);
  }
  void on_clear() override { out_.add(RunEvent::Clear); }

 private:
  struct Listed {
    std::uint32_t first_line = 0;
    std::uint32_t lines = 0;
    std::string_view text;
  };

  struct Drawn {
    interpreter::Drawing drawing;
    std::size_t followed_by = 0;
    std::optional<std::uint32_t> colour;  // When it was last drawn.
  };

  struct Open {
    bool hidden;
    std::optional<Position> square;
    bool in_helper;
    std::vector<Argument> variables;
  };

  // A picture is mostly drawn as it was the time before, so that is tried before any search.
  std::optional<std::size_t> number_of(const interpreter::Drawing& drawing) {
    constexpr std::size_t kMostFigures = 20'000;
    if (!drawn_.empty()) {
      const std::size_t next = drawn_[latest_].followed_by;
      if (outline_of(drawn_[next].drawing) == outline_of(drawing)) return latest_ = next;
    }
    Packer figure;
    figure.add(Figure{static_cast<Figure::Kind>(drawing.figure), drawing.filled, drawing.thickness,
                      drawing.numbers, drawing.text});
    if (figures_.size() == kMostFigures && !figures_.contains(figure.bytes)) return std::nullopt;
    const auto [known, is_new] = figures_.try_emplace(figure.bytes, figures_.size());
    if (is_new) {
      drawn_.push_back({drawing});
      out_.add(RunEvent::Figure);
      out_.bytes += figure.bytes;
    }
    drawn_[latest_].followed_by = known->second;
    return latest_ = known->second;
  }

  [[nodiscard]] std::uint32_t line_of(Location location) const {
    const Listed& file = files_[location.file];
    const auto line = static_cast<std::uint32_t>(location.line);
    return line == 0 || line > file.lines ? 0 : file.first_line + line - 1;
  }

  void begin_step() {
    ++steps_;
    just_compared_ = false;
    const auto& fault = found_.judgement.place;
    if (!fault || fault_passed_ || lines_run <= fault->lines_run) return;
    if (!fault_marked_) out_.add(RunEvent::Fault);
    fault_passed_ = steps_;
  }

  void mark_if_fault(Location location) {
    const auto& fault = found_.judgement.place;
    if (!fault || lines_run != fault->lines_run || location.line != fault->line) return;
    out_.add(RunEvent::Fault);
    fault_marked_ = true;
  }

  // What the last step has done to the variables is part of that step.
  void note_variables() {
    if (open_.empty()) return;
    std::vector<Argument> now;
    for (const interpreter::NamedValue& named : machine().variables(*own_frame())) {
      const std::string& name = named.variable->name;
      const auto value = shown(machine().program(), named.value);
      if (name != "this" && (value || named.is_parameter))
        now.push_back({name, value.value_or(name)});
    }
    std::vector<Argument>& before = open_.back().variables;
    for (const Argument& old : before) {
      if (std::ranges::count(now, old.name, &Argument::name) == 0)
        out_.add(RunEvent::Assign, old.name, std::optional<std::string>());
    }
    for (const Argument& variable : now) {
      const auto old = std::ranges::find(before, variable.name, &Argument::name);
      if (old == before.end() || old->value != variable.value)
        out_.add(RunEvent::Assign, variable.name, std::optional(variable.value));
    }
    before = std::move(now);
  }

  void tell_cell(Position square, const Datum& content) {
    const bool letter = content.is(Datum::Kind::Letter) ||
                        (content.is(Datum::Kind::Text) && content.text.size() == 1);
    if (letter)
      out_.add(RunEvent::Write, square,
               content.text.empty() ? static_cast<char>(content.number) : content.text[0]);
  }

  // With no slot it has grown, as it does while the maze is read.
  void note_one_row(const Object& object, std::optional<std::uint32_t> slot) {
    if (object.serial != found_.grid->serial) return;
    const auto size = std::min(object.size, static_cast<std::uint32_t>(maze_.squares.size()));
    const std::uint32_t end = slot ? std::min(*slot + 1, size) : size;
    for (std::uint32_t at = slot ? *slot : std::exchange(cells_told_, size); at < end; ++at)
      tell_cell(maze_.position(static_cast<int>(at)), Datum(object.slots[at]));
  }

  // Objects are numbered alike in every run, so the grid is known before it is made.
  void note_grid(const Object& object, std::optional<std::uint32_t> slot) {
    if (!found_.grid) return;
    const Grid& grid = *found_.grid;
    if (const auto cell = grid.cell_objects.find(object.serial); cell != grid.cell_objects.end()) {
      if (slot == grid.layout.field) tell_cell(cell->second, Datum(object.slots[*slot]));
      return;
    }
    if (grid.layout.width > 0) return note_one_row(object, slot);
    const auto tell_row = [&](int row, const Object* cells) {
      const std::string text = text_in(cells).value_or("");
      for (int col = 0; col < std::max(maze_.rows, maze_.cols) + grid.layout.margin; ++col) {
        const auto at = static_cast<std::uint32_t>(col);
        if (at < text.size() || (cells != nullptr && at < cells->size)) {
          tell_cell(grid.layout.square_of({row, col}),
                    at < text.size() ? Datum(Value::of_char(text[at])) : Datum(cells->slots[at]));
        }
      }
    };
    if (const auto square = grid.square_at(&object, slot.value_or(0))) {
      if (slot && *slot < object.size) return tell_cell(*square, Datum(object.slots[*slot]));
      return tell_row(grid.layout.cell_of(*square).row, &object);
    }
    if (object.serial != grid.serial || object.size == 0) return;
    const std::uint32_t row = std::min(slot.value_or(object.size), object.size - 1);
    tell_row(static_cast<int>(row), object_in(object.slots[row]));
  }

  void finish() {
    using Kind = RunEnd::Kind;
    const interpreter::Stop* ended = stop();
    if (found_.judgement.place && !fault_marked_ && !fault_passed_) out_.add(RunEvent::Fault);
    const auto tell = [&](Kind kind, std::string title, std::string summary, std::uint32_t line) {
      out_.add(RunEvent::Finish, kind, std::move(title), std::move(summary), answer_, line);
    };
    if (ended == nullptr && found_.judgement.status != Status::Endless && searches_open_ == 0) {
      return tell(Kind::Finished, "The program asks again", "The program waits for more input.", 0);
    }
    if (ended == nullptr)
      return tell(Kind::Crashed, "Stopped",
                  "The run goes on like this, and was recorded no further.",
                  line_of(here().location));
    if (ended->ending == interpreter::Ending::Exited)
      return tell(Kind::Finished, "The program has ended", "The program has ended.", 0);
    tell(Kind::Crashed, ended->ending == interpreter::Ending::Crashed ? "Crashed" : "Stopped",
         ended->message, line_of(ended->location));
  }

  const Diagnosed& found_;
  const Maze& maze_;
  std::set<const Function*> helpers_;
  std::vector<Listed> files_;
  Packer out_;
  std::vector<Open> open_;
  std::size_t searches_open_ = 0;
  Returned answer_;
  std::uint64_t steps_ = 0;
  std::optional<std::uint64_t> fault_passed_;
  bool fault_marked_ = false;
  bool just_compared_ = false;
  std::map<std::string, std::size_t> figures_;
  std::vector<Drawn> drawn_;  // By number.
  std::size_t latest_ = 0;
  std::uint64_t strokes_ = 0;
  std::uint32_t cells_told_ = 0;
};

}  // namespace

void record(const Diagnosed& found, const std::vector<interpreter::SourceFile>& sources,
            const Maze& maze, bool with_helpers,
            const std::function<void(const std::string&)>& pass_on) {
  Recorder(found, sources, maze, with_helpers).run(pass_on);
}

}  // namespace triwizard::program
