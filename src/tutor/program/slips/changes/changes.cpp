#include "program/slips/changes/changes.hpp"

#include <algorithm>

#include "program/slips/listing.hpp"

namespace triwizard::program {
namespace {

bool gives_a_case_its_value(Node statement) {
  const Node rule = statement.parent();
  return statement.is("expression_statement") && rule.is("switch_rule") &&
         !is_statement(rule.parent().parent());
}

Rewrite::Form form_of(Node unit) {
  using Form = Rewrite::Form;
  if (is_statement(unit)) return is_simple(unit) ? Form::Statement : Form::Other;
  if (unit.field_name() == "condition") return Form::Test;
  if (unit.parent().field_name() == "condition")
    return unit.parent().parent().kind().starts_with("switch") ? Form::Value : Form::Test;
  const bool is_a_value = is_one_of(unit.field_name(), "value default_value") ||
                          holds_a_list(unit.parent()) ||
                          is_any(unit.parent(), "parenthesized_expression dimensions_expr") ||
                          gives_a_case_its_value(unit.parent());
  const bool is_fixed = is_any(unit.parent(), "case_statement enumerator preproc_def");
  return is_a_value && !is_fixed && !holds_a_list(unit) ? Form::Value : Form::Other;
}

}  // namespace

Node Changes::unit_of(Node node) {
  const Node statement = enclosing(node, is_statement);
  if (is_simple(statement) && !gives_a_case_its_value(statement)) return statement;
  const auto is_a_part = [](Node part) {
    const Node whole = part.parent();
    if (whole.field_name() == "condition" && whole != without_brackets(whole)) return false;
    return (whole.kind().ends_with("_expression") && !whole.is("switch_expression")) ||
           is_any(whole,
                  "method_invocation array_access field_access subscript_argument_list "
                  "qualified_identifier") ||
           (whole.is("argument_list") && whole.field_name() == "arguments" &&
            !whole.parent().is("enum_constant"));
  };
  while (is_a_part(node)) node = node.parent();
  return node;
}

Changes::Changes(const Script& script) : script_(script), habits_(script) {
  constexpr std::size_t kMostSymbols = 16;
  script.for_each([&](Node node) {
    const std::string_view text = node.text();
    if (is_any(node, "character_literal char_literal") && text.size() == 3 &&
        symbols_.find(text[1]) == std::string::npos && symbols_.size() < kMostSymbols)
      symbols_ += text[1];
    if (is_any(node, "enum_constant enumerator")) enumerators_.push_back(node.field("name"));
  });
  script.for_each([&](Node node) {
    if (slips.size() < kMostSlips) vary(node);
  });
}

Slip& Changes::add(Kind kind, Odds odds, Node node, std::string_view text,
                   std::string_view subject) {
  const Node unit = unit_of(node);
  const Node statement = enclosing(node, is_statement);
  const Node function = enclosing(node, is_function);
  Slip& slip = slips.emplace_back(Slip{kind, odds, {0, node.line()}, std::string(subject)});
  slip.rewrite = {form_of(unit),          static_cast<std::size_t>(node.file()),
                  unit.begin(),           unit.end(),
                  with(unit, node, text), function.begin()};
  const auto is_its_label = [&](const Name& name) {
    return name.value == unit && (name.is_a_label || name.type.ends_with("[]"));
  };
  if (std::ranges::any_of(script_.names, is_its_label)) slip.rewrite.form = Form::Other;
  if (kind != Kind::Statement && kind != Kind::Order)
    slip.fit = habits_.gain(unit.text(), slip.rewrite.text);
  if (function && statement) {
    slip.first_line = (statement.is("case_statement") ? function : statement).line();
    slip.last_line = unit.last_line();
  }
  return slip;
}

void Changes::vary(Node node) {
  vary_value(node);
  if (is_any(node, "binary_expression assignment_expression update_expression"))
    vary_operator(node);
  if (is_any(node, "assignment_expression update_expression")) vary_effect(node);
  if (node.field("operator").is("!"))
    add(Kind::Comparison, Odds::Likely, node, node.child(0).text(), "!").fit -= 0.25;
  if (holds_a_list(node)) vary_list(node);
  if (const Node row = container_in(node); container_in(row))
    vary_cell(node, index_in(row), index_in(node));
  if (node.is("object_creation_expression")) vary_copy(node);
  if (const Access call = call_in(node); call.member) vary_call(node, call);
  if (script_.is_java && field_in(node).member.text() == "length" &&
      script_.name_of(node) == nullptr)
    vary_size(node, node.child(0));
  if (node.is("identifier") || field_in(node).member) vary_name(node);
  if (node.is("identifier")) vary_enumerator(node);
  if (is_function(node)) exchange_letters(node);
  if (is_statement(node) && enclosing(node, is_function)) vary_statement(node);
}

std::vector<Slip> list_changes(const Script& script) {
  return Changes(script).slips;
}

}  // namespace triwizard::program
