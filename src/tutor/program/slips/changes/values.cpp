// Slips in a number, a character or a truth value.
#include <algorithm>
#include <utility>

#include "program/slips/changes/changes.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace triwizard::program {

void Changes::vary_value(Node node) {
  const std::string_view text = trimmed(node.text());
  if (is_any(node, "true false"))
    add(Kind::Truth, Odds::Likely, node, node.is("true") ? "false" : "true", text);
  if (!node.kind().ends_with("literal") && !node.is("preproc_arg")) return;
  if (text.starts_with('"') || text.starts_with('\'')) return vary_characters(node, text);
  const bool is_negative = text.starts_with('-');
  const auto size = parse_number(text.substr(is_negative ? 1 : 0));
  if (!size) return;
  const auto number = static_cast<std::int64_t>(*size) * (is_negative ? -1 : 1);
  for (const std::int64_t other : {number - 1, number + 1}) {
    const std::string digits = std::to_string(other);
    add(Kind::Number, Odds::Likely, node, other < 0 ? "(" + digits + ")" : digits, text);
  }
  if (*size == 1 && holds_a_list(unit_of(node).parent()))
    add(Kind::Sign, Odds::Likely, node, is_negative ? "1" : "(-1)", text);
}

void Changes::vary_characters(Node node, std::string_view text) {
  constexpr std::size_t kLongest = 7;
  const std::string_view inner = text.substr(1, text.size() - 2);
  // Without its test for the cup's answer a search is only simpler.
  if (text.size() > kLongest || text == "\"C\"" || node.parent().is("preproc_include") ||
      (inner.size() > 1 && inner.find_first_not_of(symbols_) != inner.npos))
    return;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    for (const char symbol : symbols_) {
      std::string other(text);
      if (std::exchange(other[at], symbol) != symbol)
        add(Kind::Character, Odds::Likely, node, other, text);
    }
  }
}

void Changes::vary_enumerator(Node node) {
  const auto own =
      std::ranges::find_if(enumerators_, [&](Node name) { return name.text() == node.text(); });
  if (own == enumerators_.end() || !enclosing(node, is_statement)) return;
  for (const Node other : enumerators_) {
    if (other != *own && other.parent().parent() == own->parent().parent())
      add(Kind::Name, Odds::Likely, node, other.text(), node.text());
  }
}

// Two directions may each have the other's letter.
void Changes::exchange_letters(Node function) {
  for (const std::string_view pair : {"NS", "EW"}) {
    std::string text(function.text());
    Node first;
    for_each_in(function, [&](Node node) {
      const bool is_a_letter = node.kind().ends_with("literal") && node.text().size() == 3;
      const std::size_t which = is_a_letter ? pair.find(node.text()[1]) : pair.npos;
      if (which == pair.npos) return;
      text[node.begin() - function.begin() + 1] = pair[1 - which];
      if (!first) first = node;
    });
    if (first)
      add(Kind::Character, Odds::Hinted, function, text, first.text()).location.line = first.line();
  }
}

}  // namespace triwizard::program
