#include "program/watching/watcher.hpp"

#include <algorithm>
#include <cstdlib>

#include <set>
#include <utility>

#include "program/blame/blame.hpp"
#include "program/watching/follower.hpp"
#include "trace/mark.hpp"

namespace triwizard::program {
namespace {

using interpreter::Frame;
using interpreter::Write;

// Each check of a trail takes a pass over the stack.
constexpr std::size_t kLongestTrail = 200;

// Gathers the clues that lead to the line, should the run prove wrong.
class Watcher : public Follower {
 public:
  using Follower::Follower;

  Observation observe() && {
    constexpr std::uint64_t kSlice = 5'000;
    constexpr std::uint64_t kStepsAfterAFork = 4'000'000;
    std::uint64_t steps_after_fork = 0;
    while (advance(kSlice)) {
      seen.is_endless = seen.fork && is_too_deep(calls_open);
      if (seen.fork) steps_after_fork += kSlice;
      if (seen.is_endless || steps_after_fork > kStepsAfterAFork) break;
    }
    const bool frames_stand = stop() != nullptr && stop()->ending != interpreter::Ending::Exited;
    if (!seen.searched) {
      seen.grid = frames_stand ? find_grid(machine(), request.maze, request.corrections.grid)
                               : seen.best_grid;
    }
    if (frames_stand && stop()->fault == interpreter::Fault::NeverSet) find_unset_variable();
    return finish();
  }

  void on_line(const interpreter::Site& site) override {
    Follower::on_line(site);
    if (seen.resumed_at || !is_searching_rightly()) return;
    const std::optional<Finished>& last = running.back().last;
    if (!last || machine().frames().size() >= last->frames ||
        site.location.line <= last->called_at.location.line)
      return;
    // An answer that was kept has yet to be tested.
    const Build& build = *plan.staging.build;
    const bool tests_it = site.location.line == last->called_at.location.line + 1 &&
                          mentions(build.line_at(site.location), "if") &&
                          mentions(build.line_at(last->called_at.location), "=") &&
                          !mentions(build.line_at(last->called_at.location), "if");
    if (!tests_it) seen.resumed_at = here();
  }

  void on_return(const Function& function, Value result) override {
    if (!seen.searched) look_for_the_grid();
    const bool is_a_helper =
        is_searching_rightly() && machine().frames().size() > running.back().frames;
    if (const auto text = is_a_helper ? text_in(result) : std::nullopt) note_built(*text);
    if (seen.search_ended && !seen.passed_on_at && same_content(Datum(result), seen.answer))
      seen.passed_on_at = here();
    Follower::on_return(function, result);
    // What becomes of the route is followed only in the function that is left with it.
    if (seen.search_ended && machine().frames().size() <= first_call_frames_) hears_steps = true;
  }

  void on_write(const Write& write) override {
    Follower::on_write(write);
    if (seen.search_ended && write.after.has_object()) note_late_route(text_in(write.after));
    if (!is_searching_rightly() || (write.object == nullptr && !is_in_the_call())) return;
    if (whole_in(write.after)) note_number(write);
    if (write.after.has_object() && is_parameter(write)) note_position();
    if (write.object != nullptr && !empty_routes_.empty()) note_letter(Datum(write.after));
    if (!write.after.has_object()) return;
    const auto text = text_in(write.after);
    if (!text || variable_of(write) == nullptr) return;
    note_built(*text);
    if (write.object != nullptr) note_trail(*text);
    if (write.object == nullptr && is_parameter(write)) note_changed_argument(*variable_of(write));
  }

  void on_change(const Object& object) override {
    Follower::on_change(object);
    if (seen.search_ended) note_late_route(text_in(&object));
    if (is_searching_rightly() && !empty_routes_.empty() &&
        !has_shape(&object, interpreter::Shape::Text))
      letter_added_at_ = here();
    const auto text = is_searching_rightly() ? text_in(&object) : std::nullopt;
    if (!text || (seen.grid && seen.grid->square_at(&object, 0))) return;
    note_built(*text);
    for (const auto& named : machine().variables(machine().frames()[running.back().frames - 1])) {
      if (named.variable->is_reference || object_in(named.value) != &object) continue;
      // Java's calls share a StringBuilder that they pass on, while C++ copies a string.
      if (named.is_parameter && object.payload) break;
      if (named.is_parameter) note_changed_argument(*named.variable);
      return;
    }
    note_trail(*text);
  }

 private:
  [[nodiscard]] bool is_in_the_call() const {
    return is_searching_rightly() && machine().frames().size() == running.back().frames;
  }

  [[nodiscard]] bool is_parameter(const Write& write) const {
    return write.object == nullptr &&
           static_cast<int>(write.slot) < own_frame()->function->parameters;
  }

  void look_for_the_grid() {
    constexpr int kMostLooks = 40;
    constexpr std::size_t kDeepest = 5;
    const bool known = seen.best_grid && seen.best_grid->faults == 0;
    const bool is_main = own_frame()->function->name == "main";
    if (known || machine().frames().size() > kDeepest || (++looks_ > kMostLooks && !is_main))
      return;
    auto grid = find_grid(machine(), request.maze, request.corrections.grid);
    if (grid && (!seen.best_grid || grid->faults <= seen.best_grid->faults))
      seen.best_grid = std::move(grid);
  }

  // The line that crashed, or a call that waits for it, names a variable that has no value.
  void find_unset_variable() {
    for (std::size_t depth = machine().frames().size(); depth-- > 0;) {
      const Frame& frame = machine().frames()[depth];
      if (frame.function->library) continue;
      const std::string_view line = plan.staging.build->line_at(frame.site().location);
      for (const interpreter::Local& local : frame.function->locals) {
        const bool in_scope =
            local.from > 0 && local.from <= frame.position() && frame.position() < local.to;
        if (!in_scope || machine().register_of(frame, local.reg).is_set()) continue;
        if (!mentions(line, local.variable.name)) continue;
        seen.unset_variable = {Happening::Kind::Write,
                               {declaration_of(*frame.function, local), here().lines_run}};
        seen.unset_variable->variable = &local.variable;
        return;
      }
    }
  }

  void note_position() {
    Running& call = running.back();
    const auto square = plan.search->square_of(machine(), machine().frames()[call.frames - 1]);
    if (square == call.square) {
      if (call.moved_at.location == here().location) call.strayed_at = call.moved_at;
      call.moved_at = {};
    } else if (!call.moved_at) {
      call.moved_at = here();
    }
  }

  void note_number(const Write& write) {
    note_position();
    if (!write.before.is_set() || write.before.has_object() || write.after.has_object()) return;
    if (write.after.as_ulong() - write.before.as_ulong() + 1 > 2) return;
    if (write.object == nullptr && !is_parameter(write)) return;
    const Function& function = *machine().frames().back().function;
    if (function.library || function.name.starts_with('<')) return;
    const std::pair<int, std::size_t> line{here().location.line, own_frame()->site().begin};
    const std::uint32_t serial = write.object == nullptr ? 0 : write.object->serial;
    if (fillers_.contains(line)) return;
    Counter& counter = seen.counters[line];
    if (counter.changes > 0 && counter.serial != serial) {
      seen.counters.erase(line);
      fillers_.insert(line);
      return;
    }
    if (counter.changes++ == 0)
      counter = {here(), variable_of(write), is_parameter(write), own_frame()->function->location,
                 1};
    counter.serial = serial;
    counter.value = write.after.integer;
    counter.changed_last = here().lines_run;
  }

  void note_built(const std::string& text) {
    Running& call = running.back();
    // To keep a callee's answer is not yet to use it.
    if (call.last && call.last->value.text == text &&
        call.last->called_at.location == here().location)
      return;
    constexpr std::size_t kMostTexts = 16;
    const bool is_new =
        std::ranges::count(call.made, text, &std::pair<std::string, Place>::first) == 0;
    if (is_new && call.made.size() < kMostTexts) call.made.emplace_back(text, here());
    call.built_at = here();
    call.built.kind = Datum::Kind::Text;
    call.built.text = text;
  }

  void note_changed_argument(const interpreter::Variable& variable) {
    if (seen.changed_argument) return;
    seen.changed_argument = {Happening::Kind::Write, here()};
    seen.changed_argument->variable = &variable;
  }

  void note_letter(const Datum& written) {
    const auto is_written = [&](char letter) { return written.is_letter(letter); };
    if (std::ranges::any_of(std::string_view("NSEW"), is_written)) letter_added_at_ = here();
  }

  void note_trail(const std::string& text) {
    if (text.find_first_not_of("NSEW") != std::string::npos) return;
    trail_ = {here(), text};
    const std::optional<Finished>& last = running.back().last;
    const bool is_cut = last && last->should_succeed && !text.empty() &&
                        !last->value.is(Datum::Kind::Text) && text.size() < seen.route.size();
    if (is_cut && !seen.cut_trail) seen.cut_trail = {here(), text, {}, running.back().square};
  }

  void note_late_route(const std::optional<std::string>& text) {
    constexpr std::size_t kMostTexts = 1'000;
    if (text && text->size() <= kLongestTrail && seen.routes_after.size() < kMostTexts &&
        text->find_first_not_of("NSEWC") == std::string::npos)
      seen.routes_after[*text] = here();
  }

  // A route may also be a list of letters or a parameter, which is empty when the search begins.
  void note_routes() {
    const Frame& frame = machine().frames()[running.back().frames - 1];
    std::vector<Value> values(machine().globals().values().begin(),
                              machine().globals().values().end());
    std::vector<bool> is_passed;
    for (int parameter = 0; parameter < frame.function->parameters; ++parameter) {
      is_passed.resize(values.size());
      is_passed.push_back(true);
      values.push_back(machine().register_of(frame, static_cast<interpreter::Reg>(parameter)));
      const Object* object = object_in(values.back());
      if (has_shape(object, interpreter::Shape::Record))
        values.insert(values.end(), object->values().begin(), object->values().end());
    }
    is_passed.resize(values.size());
    for (std::size_t at = 0; at < values.size(); ++at) {
      const auto list = letters_in(values[at], kLongestTrail);
      const auto letters = list ? list : text_in(values[at]);
      if (seen.arrivals == 1 && letters == "") empty_routes_.insert(at);
      if (!letters || letters->empty() || !empty_routes_.contains(at)) continue;
      if (list && list->size() + 1 >= running.size())
        trail_ = {letter_added_at_ ? letter_added_at_ : running.back().called_at, *list};
      if (!list && is_passed[at] && !seen.changed_argument)
        trail_ = {made_by_the_caller(*letters), *letters};
    }
  }

  [[nodiscard]] Place made_by_the_caller(const std::string& text) const {
    for (const auto& [made, place] : running[running.size() > 1 ? running.size() - 2 : 0].made) {
      if (made == text) return place;
    }
    return running.back().called_at;
  }

  void on_arrival() override {
    first_call_frames_ = running.front().frames;
    if (!trail_ && !seen.wrong_trail && (seen.arrivals == 1 || !empty_routes_.empty()))
      note_routes();
    if (!trail_ || seen.wrong_trail || running.size() > kLongestTrail) return;
    for (std::size_t at = 1; at < running.size(); ++at) {
      const auto way = way_between(running[at - 1].square, running[at].square);
      trail_->right += way ? letter_of(*way) : '?';
    }
    trail_->square = running.back().square;
    if (trail_->theirs != trail_->right) seen.wrong_trail = trail_;
    trail_.reset();
  }

  void on_leaving(const Finished& call) override {
    trail_.reset();
    seen.last_call_at = call.called_at;
    if (running.back().moved_at && !seen.moved_call) {
      seen.moved_call = call;
      seen.moved_call->built_at = running.back().moved_at;
    }
    const SquareStory story = squares.story(call.square);
    if (call.square == request.maze.start || story.writes == 0) return;
    if (story.now.is_letter('#')) seen.hedge_laid_at = story.written_at;
    Finished crumb = call;
    crumb.value = story.now;
    crumb.built_at = story.writes > 1 ? story.written_at : call.returned_at;
    if (call.should_succeed && !story.is_changed() && !seen.crumb_lost) {
      seen.crumb_lost = crumb;
      seen.before_the_loss = journal;
    }
    if (!call.should_succeed && story.is_changed() && !seen.crumb_left) seen.crumb_left = crumb;
  }

  // Statements that fill a new object each time, and so count nothing.
  std::set<std::pair<int, std::size_t>> fillers_;
  std::set<std::size_t> empty_routes_;
  Place letter_added_at_;
  std::optional<Trail> trail_;
  int looks_ = 0;
  std::size_t first_call_frames_ = 0;
};

}  // namespace

Observation watch(const Plan& plan, const Request& request) {
  return Watcher(plan, request).observe();
}

Observation glance(const Plan& plan, const Request& request, Allowance allowance) {
  return Follower(plan, request).glance(allowance);
}

bool mends(const Plan& plan, const Request& request, const Fork& fork, std::uint64_t test) {
  Follower follower(plan, request);
  follower.plan_to_overrule(test);
  return std::move(follower).agrees_at(fork);
}

std::optional<bool> success_in(const Datum& value) {
  if (value.is(Datum::Kind::Truth)) return value.number != 0;
  if (value.is(Datum::Kind::Null)) return false;
  if (!value.is(Datum::Kind::Text) || value.text.empty()) return std::nullopt;
  if (value.text == "X") return false;
  if (value.text.find_first_not_of("NSEWC") == std::string::npos) return true;
  return std::nullopt;
}

}  // namespace triwizard::program
