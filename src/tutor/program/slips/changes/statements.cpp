// Slips in a whole statement: its being there, its place or its test.
#include <algorithm>

#include "program/slips/changes/changes.hpp"
#include "text/strings.hpp"

namespace triwizard::program {

void Changes::vary_statement(Node statement) {
  const Node condition = without_brackets(statement.field("condition"));
  if (condition) exchange_variables(condition);
  if (is_any(statement, "if_statement while_statement")) add_a_test(condition);
  if (is_simple(statement)) exchange_variables(statement);
  if (is_any(statement, "local_variable_declaration declaration")) vary_declaration(statement);
  if (!statement.is("expression_statement") || !is_block(statement.parent())) return;
  if (gives_a_first_value(statement.child(0).field("left"))) return;
  add(Kind::Statement, Odds::Unlikely, statement, ";", {});
  const std::vector<Node> all = statements_in(statement.parent());
  const auto first = std::ranges::find(all, statement) + 1;
  for (auto last = first; last != all.end() && last != first + 2 && !is_jump(*last); ++last) {
    const std::string_view passed = std::string_view(statement.source().text)
                                        .substr(statement.end(), last->end() - statement.end());
    Rewrite& move = add(Kind::Order, last == first ? Odds::Unlikely : Odds::Remote, statement,
                        join({passed, " ", statement.text()}), "two statements")
                        .rewrite;
    move.end = last->end();
    move.form = Form::Other;
  }
}

void Changes::vary_declaration(Node declaration) {
  const Node declarator = declaration.field("declarator");
  const Node value = declarator.field("value");
  if (!value) return;
  exchange_variables(value);
  const std::string_view name = declarator.child(0).text();
  const auto is_namesake = [&](const Name* other) { return other->text == name; };
  if (std::ranges::any_of(script_.names_at(declaration, declaration.begin()), is_namesake))
    add(Kind::Hiding, Odds::Likely, declaration, join({declarator.text(), ";"}), name);
}

// The part that a test lacks often stands in another test of the function.
void Changes::add_a_test(Node test) {
  const std::vector<const Name*> seen = script_.names_at(test, test.begin());
  for_each_in(enclosing(test, is_function), [&](Node node) {
    const Node other = without_brackets(node.field("condition"));
    bool fits = is_any(node, "if_statement while_statement") && other != test;
    if (!fits) return;
    for_each_in(other, [&](Node part) {
      const Name* name = part.is("identifier") ? script_.name_of(part) : nullptr;
      if (name != nullptr && name->scope && std::ranges::count(seen, name) == 0) fits = false;
    });
    if (!fits) return;
    for (const std::string_view joint : {") && (", ") && !("})
      add(Kind::Test, Odds::Remote, test, join({"(", test.text(), joint, other.text(), ")"}),
          "test");
  });
}

}  // namespace triwizard::program
