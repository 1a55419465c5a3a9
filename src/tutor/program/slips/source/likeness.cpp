#include "program/slips/source/likeness.hpp"

#include <algorithm>
#include <set>

#include "syntax/tokens.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

using interpreter::rough_tokens;
using interpreter::RoughToken;

std::vector<std::string_view> words_of_the_heading(std::string_view statement) {
  std::vector<std::string_view> words;
  for (const RoughToken& token : rough_tokens(statement)) {
    if (token.line > 1) break;
    if (token.kind != RoughToken::Kind::Symbol || is_one_of(token.text, "= + - < >"))
      words.push_back(token.text);
  }
  std::ranges::sort(words);
  return words;
}

std::string replaced(std::string_view text, const RoughToken& token, std::string_view other) {
  return join({text.substr(0, token.begin), other, text.substr(token.end())});
}

void add_other_signs(const std::string& text, bool any_term, std::vector<std::string>& all) {
  const std::vector<RoughToken> tokens = rough_tokens(text);
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    const std::string_view word = tokens[at].text;
    const bool is_alone =
        tokens[at - 1].text != word && tokens[at - 1].kind != RoughToken::Kind::Literal &&
        tokens[at + 1].kind == RoughToken::Kind::Word && (any_term || tokens[at + 1].text == "1");
    if (is_alone && word == "+") all.push_back(replaced(text, tokens[at], "-"));
    if (is_alone && word == "-") all.push_back(replaced(text, tokens[at], "+"));
    if (word == "1" && is_one_of(tokens[at - 1].text, ", ( { ="))
      all.push_back(replaced(text, tokens[at], "-1"));
  }
}

std::vector<std::string> removals_for(const Script& script, const Access& call) {
  const std::string_view list = call.object.text();
  const std::string_view function = call.member.text();
  const std::string_view arguments = call.arguments.text();
  if (function == "push_back") return {join({list, ".pop_back();"})};
  if (function == "push") return {join({list, ".pop();"})};
  if (function == "insert" && !script.is_java && !call.arguments.child(1))
    return {join({list, ".erase", arguments, ";"})};
  if (function == "append" && script.is_java)
    return {join({list, ".deleteCharAt(", list, ".length() - 1);"})};
  if (function != "add") return {};
  return {join({list, ".remove", arguments, ";"}), join({list, ".remove(", list, ".size() - 1);"})};
}

// A mark is taken away as it was made, with another value.
void add_other_marks(const Script& script, Node statement, Node value,
                     std::vector<std::string>& all) {
  if (is_any(value, "true false"))
    all.push_back(with(statement, value, value.is("true") ? "false" : "true"));
  if (is_any(value, "character_literal char_literal") &&
      !is_one_of(value.text().substr(1, 1), "N S E W")) {
    for (const std::string_view mark : {"' '", "'.'", "'o'"}) {
      if (mark != value.text()) all.push_back(with(statement, value, mark));
    }
  }
  const Name* constant = script.name_of(value);
  if (constant == nullptr || !constant->is_constant || constant->scope) return;
  for (const Name* other : script.names_at(value, value.begin())) {
    if (other->is_constant && other != constant && other->type == constant->type)
      all.push_back(with(statement, value, other->text));
  }
}

}  // namespace

double resemblance(std::string_view one, std::string_view other) {
  const std::vector<std::string_view> its = words_of_the_heading(one);
  const std::vector<std::string_view> others = words_of_the_heading(other);
  std::vector<std::string_view> shared;
  std::ranges::set_intersection(its, others, std::back_inserter(shared));
  return shared.empty() ? 0
                        : 2.0 * static_cast<double>(shared.size()) /
                              static_cast<double>(its.size() + others.size());
}

std::vector<std::string> for_other_directions(std::string_view statement) {
  constexpr std::string_view kLetters = "NSEW";
  std::vector<std::string> all;
  for (const RoughToken& token : rough_tokens(statement)) {
    const bool is_one_letter = token.kind == RoughToken::Kind::Literal && token.text.size() == 3;
    const std::size_t own = is_one_letter ? kLetters.find(token.text[1]) : kLetters.npos;
    for (std::size_t other = 0; own != kLetters.npos && other < kLetters.size(); ++other) {
      if (other == own) continue;
      std::string text(statement);
      text[token.begin + 1] = kLetters[other];
      all.push_back(text);
      if (other / 2 == own / 2) add_other_signs(text, true, all);
    }
  }
  if (all.empty()) add_other_signs(std::string(statement), false, all);
  return all;
}

std::vector<std::string> with_other_names(const Script& script, Node model, std::string_view text,
                                          const std::vector<Term>& terms) {
  std::set<const Name*> locals;
  for_each_in(model, [&](Node node) {
    const Name* name = node.is("identifier") ? script.name_of(node) : nullptr;
    if (name != nullptr && name->scope && !name->is_parameter) locals.insert(name);
  });
  std::vector<std::string> all;
  std::vector<RoughToken> tokens = rough_tokens(text);
  std::ranges::reverse(tokens);  // A replacement moves what comes after it.
  for (const Name& local : script.names) {
    for (const Term& term : terms) {
      if (!locals.contains(&local) || term.type != local.type || !term.name->scope ||
          term.name->is_parameter || term.text == local.text)
        continue;
      std::string& other = all.emplace_back(text);
      for (const RoughToken& token : tokens) {
        if (token.text == local.text) other = replaced(other, token, term.text);
      }
    }
  }
  return all;
}

std::string for_the_other_axis(const Script& script, Node model, int side) {
  std::vector<std::pair<Node, std::string>> changes;
  for_each_in(model, [&](Node node) {
    const Node word = field_in(node).member ? field_in(node).member : node;
    const bool is_a_use =
        word != node || (node.is("identifier") && !is_one_of(node.field_name(), "name field"));
    const Name* name = is_a_use ? script.name_of(node) : nullptr;
    const bool has_an_axis = name != nullptr && is_one_of(name->type, "int int[]");
    if (const Name* partner = has_an_axis ? script.partner_of(*name, side) : nullptr)
      changes.emplace_back(word, partner->text);
    const Node index = container_in(node) ? index_in(node) : Node();
    if (index.text() == (side > 0 ? "0" : "1")) changes.emplace_back(index, side > 0 ? "1" : "0");
  });
  std::ranges::sort(changes, std::greater(),
                    [](const auto& change) { return change.first.begin(); });
  std::string text(model.text());
  for (const auto& [node, other] : changes)
    text.replace(node.begin() - model.begin(), node.text().size(), other);
  return text;
}

std::vector<std::string> opposites_of(const Script& script, Node statement) {
  const Node deed = statement.is("expression_statement") ? statement.child(0) : Node();
  const Access call = call_in(deed);
  std::vector<std::string> all = removals_for(script, call);
  const std::string_view target = deed.child(0).text();
  const Node value = deed.field("right");
  const bool builds_on_itself = deed.is("update_expression") ||
                                is_any(deed.field("operator"), "+= -=") ||
                                (value.is("binary_expression") && value.child(0).text() == target);
  const Type type = builds_on_itself ? script.type_of(deed.child(0)) : Type();
  if (type == "int")
    all.push_back(join({target, deed.text().find('+') != target.npos ? "--;" : "++;"}));
  if (type == "string") all.push_back(without_last_letter(script, target));
  if (deed.is("assignment_expression")) add_other_marks(script, statement, value, all);
  if (call.object ||
      std::ranges::count(script.procedures, call.member.text(), &Procedure::name) > 0) {
    const std::vector<Node> arguments = call.arguments.children();
    if (!arguments.empty()) add_other_marks(script, statement, arguments.back(), all);
  }
  return all;
}

std::string without_last_letter(const Script& script, std::string_view text_variable) {
  const std::string_view text = text_variable;
  if (!script.is_java) return join({text, ".pop_back();"});
  return join({text, " = ", text, ".substring(0, ", text, ".length() - 1);"});
}

}  // namespace triwizard::program
