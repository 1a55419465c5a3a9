#include "program/slips/variants.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "running/compile.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

using namespace interpreter;
using Form = Rewrite::Form;

constexpr std::string_view kPlace = "place__";
constexpr std::string_view kChoice = "choice__";

std::shared_ptr<Build> build_like(const Build& build, Project project, Compiled compiled) {
  if (!compiled.program) return nullptr;
  return std::make_shared<Build>(Build{std::move(project), std::move(compiled.program),
                                       build.is_driven, build.is_given_the_maze,
                                       build.is_given_the_start});
}

bool is_an_expression(const Rewrite& rewrite) {
  return rewrite.form == Form::Value || rewrite.form == Form::Test;
}

// Writes one file with its guards, and notes whose each line is, to know whom a refusal concerns.
class GuardedFile {
 public:
  struct Guard {
    int place = 0;
    std::vector<std::pair<std::size_t, const Rewrite*>> choices;
    int first_line = 0;
    int last_line = 0;
  };

  GuardedFile(Language language, std::size_t number, std::string_view source,
              std::vector<Guard> its_guards)
      : guards(std::move(its_guards)), source_(source) {
    const std::string variables = join({"int ", kPlace, ", ", kChoice, ";"});
    if (language == Language::Java) holder_ = "V__" + std::to_string(number);
    if (language == Language::Cpp) write(join({"extern ", variables, "\n"}));
    for (Guard& guard : guards) open(guard);
    copy_up_to(source.size());
    if (language == Language::Java)
      write(join({"\nclass ", holder_, " { static ", variables, " }\n"}));
    if (language == Language::Cpp && number == 0) write(join({"\n", variables, "\n"}));
  }

  std::string text;
  std::vector<Guard> guards;  // The outer before the inner.
  std::map<int, std::size_t> choice_by_line;

 private:
  static const Rewrite& extent_of(const Guard& guard) { return *guard.choices.front().second; }

  void write(std::string_view more) {
    text += more;
    line_ += static_cast<int>(std::ranges::count(more, '\n'));
  }

  void write_test(std::string_view variable, std::size_t value, bool is_expression) {
    write(join({is_expression ? "" : "if (", holder_, holder_.empty() ? "" : ".", variable,
                "==", std::to_string(value), is_expression ? "?(" : "){"}));
  }

  void open(Guard& guard) {
    const Rewrite& extent = extent_of(guard);
    const bool is_expression = is_an_expression(extent);
    // C++ tests streams and numbers too, but ?: needs two of a kind.
    const std::string_view opening = extent.form == Form::Test ? "!!(" : "(";
    copy_up_to(extent.begin);
    guard.first_line = line_;
    write(is_expression ? "(" : "{");
    write_test(kPlace, guard.place, is_expression);
    for (const auto& [index, rewrite] : guard.choices) {
      write("\n");
      const int first = line_;
      const bool is_last = index == guard.choices.back().first;
      if (!is_last) write_test(kChoice, index, is_expression);
      write(is_expression ? join({opening, rewrite->text, ")"}) : rewrite->text);
      if (!is_last) write(is_expression ? "):" : "}else ");
      for (int line = first; line <= line_; ++line) choice_by_line[line] = index;
    }
    write(is_expression ? join({"\n):", opening}) : "\n}else{");
    open_.push_back(&guard);
  }

  void copy_up_to(std::size_t byte) {
    for (; !open_.empty() && extent_of(*open_.back()).end <= byte; open_.pop_back()) {
      const Rewrite& extent = extent_of(*open_.back());
      write(source_.substr(copied_, extent.end - copied_));
      copied_ = extent.end;
      write(is_an_expression(extent) ? "))" : "}}");
      open_.back()->last_line = line_;
    }
    write(source_.substr(copied_, byte - copied_));
    copied_ = byte;
  }

  std::string_view source_;
  std::string holder_;
  std::size_t copied_ = 0;
  int line_ = 1;
  std::vector<Guard*> open_;
};

// An insertion comes before the statement at its byte, and an outer part before those in it.
auto order_of(const Rewrite& rewrite) {
  return std::tuple(rewrite.source, rewrite.begin, rewrite.begin != rewrite.end, ~rewrite.end,
                    rewrite.form);
}

}  // namespace

std::shared_ptr<const Build> rewritten(const Build& build, const Rewrite& rewrite) {
  Project project = build.project;
  project.sources[rewrite.source].text.replace(rewrite.begin, rewrite.end - rewrite.begin,
                                               rewrite.text);
  Compiled compiled = compile(project.language, project.sources);
  return build_like(build, std::move(project), std::move(compiled));
}

Variants::Variants(const Build& build, std::vector<const Rewrite*> rewrites)
    : build_(build), rewrites_(std::move(rewrites)), places_(rewrites_.size()) {
  for (const Rewrite* rewrite : rewrites_)
    states_.push_back(rewrite->form == Form::Other ? State::Alone : State::Waiting);
}

std::shared_ptr<const Build> Variants::with(std::size_t index) {
  if (states_[index] == State::Waiting) compile_from(index);
  if (states_[index] == State::Refused) return nullptr;
  if (states_[index] == State::Alone) {
    ++compilations;
    return rewritten(build_, *rewrites_[index]);
  }
  // Nothing else holds this compilation, and it changes only between runs.
  auto& globals = const_cast<Class&>(guarded_->program->globals);
  for (std::size_t slot = 0; slot < globals.fields.size(); ++slot) {
    const std::string& name = globals.fields[slot].name;
    if (name.ends_with(kPlace)) globals.initial[slot] = Value::of_int(places_[index]);
    if (name.ends_with(kChoice)) globals.initial[slot] = Value::of_int(static_cast<int>(index));
  }
  return guarded_;
}

void Variants::compile_from(std::size_t first) {
  constexpr std::size_t kMostAtOnce = 200;
  for (std::size_t most = kMostAtOnce; states_[first] == State::Waiting;) {
    std::vector<std::size_t> indexes;
    for (std::size_t at = first; at < std::min(first + most, states_.size()); ++at) {
      if (states_[at] == State::Waiting) indexes.push_back(at);
    }
    if (indexes.size() == 1) {
      states_[first] = State::Alone;
    } else if (!compile(std::move(indexes))) {
      most = (most + 1) / 2;
    }
  }
}

bool Variants::compile(std::vector<std::size_t> indexes) {
  std::ranges::stable_sort(indexes, {},
                           [&](std::size_t index) { return order_of(*rewrites_[index]); });
  Project project = build_.project;
  std::vector<std::vector<GuardedFile::Guard>> guards(project.sources.size());
  int places = 0;
  for (const std::size_t index : indexes) {
    const Rewrite& rewrite = *rewrites_[index];
    auto& own = guards[rewrite.source];
    if (own.empty() || order_of(*own.back().choices.front().second) != order_of(rewrite))
      own.push_back({++places});
    own.back().choices.emplace_back(index, &rewrite);
    places_[index] = places;
  }
  std::vector<GuardedFile> files;
  for (std::size_t number = 0; number < guards.size(); ++number) {
    std::string& text = project.sources[number].text;
    text = files.emplace_back(project.language, number, text, std::move(guards[number])).text;
    bytes_compiled += text.size();
  }
  ++compilations;
  Compiled compiled = interpreter::compile(project.language, project.sources);
  const Refusal refusal = compiled.refusal;
  if (compiled.program) {
    guarded_ = build_like(build_, std::move(project), std::move(compiled));
    for (const std::size_t index : indexes) states_[index] = State::Guarded;
    return true;
  }
  const auto source = std::ranges::find(project.sources, refusal.file, &SourceFile::name);
  if (source == project.sources.end()) return false;
  const GuardedFile& file = files[source - project.sources.begin()];
  if (const auto own = file.choice_by_line.find(refusal.line); own != file.choice_by_line.end()) {
    for (std::size_t at = 0; at < rewrites_.size(); ++at) {
      if (rewrites_[at]->says_the_same(*rewrites_[own->second])) states_[at] = State::Refused;
    }
    return true;
  }
  const auto guard = std::find_if(file.guards.rbegin(), file.guards.rend(), [&](const auto& its) {
    return its.first_line <= refusal.line && refusal.line <= its.last_line;
  });
  if (guard == file.guards.rend()) return false;
  for (const auto& [index, rewrite] : guard->choices) states_[index] = State::Alone;
  return true;
}

}  // namespace triwizard::program
