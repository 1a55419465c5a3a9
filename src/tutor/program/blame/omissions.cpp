// Things that a program has and never puts to use: a function, or a field for a number.
#include <cstdlib>

#include "program/blame/blame.hpp"
#include "program/staging/outline.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

using interpreter::RoughToken;
using interpreter::Variable;

// A function that has one of these words and is named nowhere else. It is sought in the source,
// since Java's functions are compiled only if something calls them.
std::optional<std::string> unused_function(const Evidence& evidence,
                                           std::initializer_list<std::string_view> words) {
  const interpreter::Project& project = evidence.plan.staging.build->project;
  std::vector<Routine> routines;
  for (const Unit& unit : outline(project.language, project.sources))
    routines.insert(routines.end(), unit.routines.begin(), unit.routines.end());
  for (const Routine& routine : routines) {
    const std::string name = routine.name.substr(routine.name.rfind(':') + 1);
    const auto has = [&](std::string_view word) { return mentions(routine.body, word); };
    const auto calls_it = [&](const Routine& other) { return mentions(other.body, name); };
    const auto runs_it = [&](const Happening& event) { return event.function->name == name; };
    if (!routine.is_constructor && name != "main" && std::ranges::any_of(words, has) &&
        std::ranges::none_of(routines, calls_it) &&
        std::ranges::none_of(evidence.seen.before_search, runs_it))
      return name;
  }
  return std::nullopt;
}

// Where the maze is first due: in a constructor that is given its file's name, after the question
// about that, or else where main is waiting.
const Happening* place_for_the_loader(const Observation& seen) {
  const auto is_in_main = [](const Happening& event) { return event.function->name == "main"; };
  const auto takes_a_name = [](const Happening& event) {
    return event.function->name == "<init>" && event.function->parameters > 1 &&
           event.place.location.line > event.function->location.line &&
           std::ranges::any_of(event.function->locals, [](const interpreter::Local& local) {
             return local.variable.type == "String";
           });
  };
  if (const Happening* own = first_where(seen.before_search, takes_a_name)) return own;
  Place asked = seen.first_answer_at;
  if (!asked && !seen.prints.empty()) asked = seen.prints[0].second;
  const Happening* next = first_where(seen.before_search, [&](const Happening& event) {
    const auto is_its_print = [&](const auto& print) {
      return print.second.location == event.place.location;
    };
    return asked && is_in_main(event) && event.place.lines_run > asked.lines_run &&
           std::ranges::none_of(seen.prints, is_its_print);
  });
  return next != nullptr ? next : last_where(seen.before_search, is_in_main);
}

std::string_view own_name(const Variable& field) {
  return std::string_view(field.name).substr(field.name.rfind('.') + 1);
}

// Whether a statement could give it a value. Its declaration does not count.
bool is_assigned(const Evidence& evidence, std::string_view name) {
  for (const interpreter::SourceFile& source : evidence.plan.staging.build->project.sources) {
    const std::vector<RoughToken> tokens = interpreter::rough_tokens(source.text);
    for (std::size_t at = 2; at + 2 < tokens.size(); ++at) {
      if (tokens[at].text != name) continue;
      const std::string ahead = join({tokens[at + 1].text, tokens[at + 2].text});
      const std::string behind = join({tokens[at - 2].text, tokens[at - 1].text});
      const bool sets = ahead[0] == '=' && ahead != "==";
      if (sets && tokens[at - 1].text == "int" && (ahead == "=0" || ahead == "=-") &&
          tokens[at - 2].text != "final" && tokens[at - 2].text != "const")
        continue;
      const auto changes = [](std::string_view signs) {
        return signs == "++" || signs == "--" || signs == "+=" || signs == "-=" || signs == ">>";
      };
      if (sets || changes(ahead) || changes(behind)) return true;
    }
  }
  return false;
}

Blame for_want_of(std::string_view unused, Blame blame) {
  blame.unused = unused;
  return blame;
}

const Happening* first_setting(const Evidence& evidence, const Variable& field) {
  return first_where(evidence.seen.before_search, [&](const Happening& write) {
    return write.variable == &field && write.left.number > 0 &&
           !mentions(evidence.source(write.place), "int");
  });
}

bool is_used(const Evidence& evidence, const Variable& field) {
  const Observation& seen = evidence.seen;
  const auto uses_it = [&](const Happening& event) {
    const std::string_view line = evidence.source(event.place);
    const bool only_declares = event.function->name.starts_with('<') && mentions(line, "int");
    return event.function->name != "global variables" && !only_declares &&
           mentions(line, own_name(field));
  };
  return std::ranges::any_of(seen.before_search, uses_it) ||
         std::ranges::any_of(seen.fork ? seen.fork->since : seen.last_events, uses_it);
}

std::ptrdiff_t likeness_of(std::string_view one, std::string_view other) {
  return std::ranges::mismatch(one, other).in1 - one.begin();
}

// Such numbers come in pairs, so the missing statement belongs beside the one for its partner.
std::optional<Blame> unset_among(const Evidence& evidence, std::span<const Variable> fields) {
  for (const Variable& field : fields) {
    const std::string_view name = own_name(field);
    if (field.type != "int" || first_setting(evidence, field) != nullptr) continue;
    const Happening* partner = nullptr;
    for (const Variable& other : fields) {
      const bool is_beside = std::abs(&other - &field) == 1 && other.type == "int";
      const Happening* set = is_beside ? first_setting(evidence, other) : nullptr;
      if (set == nullptr) continue;
      if (partner == nullptr ||
          likeness_of(name, own_name(other)) > likeness_of(name, own_name(*partner->variable)))
        partner = set;
    }
    if (partner == nullptr || is_assigned(evidence, name) || !is_used(evidence, field)) continue;
    return for_want_of(
        name, {Task::Reading, partner->place,
               join({"sets ", own_name(*partner->variable), ", but no line sets ", name}),
               join({"The program uses ", name,
                     ", which no statement gives a value. What should it hold, and where is that "
                     "known?"})});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Blame> blame_unused_loader(const Evidence& evidence) {
  const Happening* due = place_for_the_loader(evidence.seen);
  const auto loader =
      unused_function(evidence, {"ifstream", "fstream", "File", "Files", "FileReader",
                                 "FileInputStream", "getResourceAsStream"});
  if (due == nullptr || !loader) return std::nullopt;
  return for_want_of(*loader, {Task::Reading, due->place, "goes on with no maze read",
                               join({"No file has been opened by now, and ", *loader,
                                     " has not been called. When must the maze be read?"}),
                               "maze-misread"});
}

std::optional<Blame> blame_unused_finder(const Evidence& evidence, const Fork& fork) {
  const Journal& journal = evidence.seen.before_search;
  const auto looks_for_him = [](const Happening& test) { return test.right.is_letter('H'); };
  if (std::ranges::any_of(journal, looks_for_him)) return std::nullopt;
  const auto finder = unused_function(evidence, {"'H'", "\"H\""});
  const Happening* call = last_where(
      journal, [&](const Happening& event) { return event.place.location == fork.place.location; });
  if (!finder || call == nullptr) return std::nullopt;
  // A function that only starts the search needs his square from its first line.
  const Happening* due = first_where(journal, [&](const Happening& event) {
    return event.function == call->function && event.function->name != "main";
  });
  return for_want_of(
      *finder,
      {Task::Start, due != nullptr ? due->place : fork.place, "goes on without having found Harry",
       join({"The first call is on ", to_text(*fork.their_square), ", but Harry is at ",
             to_text(evidence.request.maze.start), ", and ", *finder,
             " has not been called. When must he be found?"})});
}

std::optional<Blame> blame_unset_field(const Evidence& evidence) {
  const interpreter::Program& program = *evidence.plan.staging.build->program;
  std::optional<Blame> blame = unset_among(evidence, program.globals.fields);
  for (const interpreter::Class& type : program.classes) {
    if (!blame && !type.library) blame = unset_among(evidence, type.fields);
  }
  return blame;
}

}  // namespace triwizard::program
