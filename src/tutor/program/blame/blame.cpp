#include "program/blame/blame.hpp"

#include <algorithm>

#include "syntax/tokens.hpp"
#include "text/strings.hpp"

namespace triwizard::program {

std::string_view sign_of(interpreter::Relation relation) {
  using interpreter::Relation;
  switch (relation) {
    case Relation::Less: return " < ";
    case Relation::Equal: return " == ";
    case Relation::LessOrEqual: return " <= ";
    case Relation::Greater: return " > ";
    case Relation::GreaterOrEqual: return " >= ";
    case Relation::NotEqual: break;
  }
  return " != ";
}

std::string describe(const Happening& test) {
  const std::string_view result = test.result ? "true" : "false";
  if (!test.is_comparison()) return join({"the test is ", result});
  return join({test.left.shown(), sign_of(test.relation), test.right.shown(), " is ", result});
}

std::string line_text(Place place) {
  return "line " + std::to_string(place.location.line);
}

std::string in_quotes(std::string_view text) {
  Datum datum;
  datum.kind = Datum::Kind::Text;
  datum.text = text;
  return datum.shown();
}

Place find_word(const Evidence& evidence,
                const std::function<bool(const interpreter::RoughToken&)>& is_wanted) {
  const Build& build = *evidence.plan.staging.build;
  const std::vector<std::string>& files = build.program->files;
  for (const interpreter::SourceFile& source : build.project.sources) {
    const auto file = std::ranges::find(files, source.name);
    for (const interpreter::RoughToken& token : interpreter::rough_tokens(source.text)) {
      if (file != files.end() && is_wanted(token))
        return {{static_cast<int>(file - files.begin()), token.line}, 1};
    }
  }
  return {};
}

bool has_every_letter(const Evidence& evidence) {
  return std::ranges::all_of(std::string_view("NSEW"), [&](char letter) {
    return static_cast<bool>(find_word(evidence, [&](const interpreter::RoughToken& token) {
      return token.kind == interpreter::RoughToken::Kind::Literal && token.text.size() == 3 &&
             token.text[1] == letter;
    }));
  });
}

bool lists_directions(std::string_view line) {
  const bool four_items = std::ranges::count(line, ',') >= 3 && mentions(line, "{") &&
                          (line.find_first_of("1'\"") != line.npos ||
                           lowercase(line).find("north") != std::string::npos ||
                           lowercase(line).find("down") != std::string::npos);
  return four_items || std::ranges::any_of(interpreter::rough_tokens(line), [](const auto& token) {
           return std::ranges::is_permutation(token.text, std::string_view("\"NSEW\""));
         });
}

interpreter::Location declaration_of(const Function& function, const interpreter::Local& local) {
  if (local.from == 0) return {};
  return function.sites[function.code[local.from - 1].site].location;
}

const interpreter::Variable* local_set_by(const Happening& event) {
  if (event.kind != Happening::Kind::Line) return event.serial == 0 ? event.variable : nullptr;
  for (const interpreter::Local& local : event.function->locals) {
    if (local.reg >= event.function->parameters &&
        declaration_of(*event.function, local) == event.place.location)
      return &local.variable;
  }
  return nullptr;
}

bool mentions(std::string_view line, std::string_view name) {
  return std::ranges::count(interpreter::rough_tokens(line), name, &interpreter::RoughToken::text) >
         0;
}

}  // namespace triwizard::program
