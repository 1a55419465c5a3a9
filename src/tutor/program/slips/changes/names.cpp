// Slips in which variable is used, and in the arguments of a call.
#include <algorithm>
#include <set>

#include "program/slips/changes/changes.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

bool is_whole(const Type& type) {
  return type == "int" || type == "char";
}

}  // namespace

void Changes::vary_name(Node node) {
  const Name* name = script_.name_of(node);
  const bool is_a_member = is_one_of(node.field_name(), "name field declarator function");
  if (name == nullptr || is_a_member || !enclosing(node, is_statement) ||
      node.parent().kind().ends_with("declarator") !=
          (node.field_name() == "value" && !is_statement(node.parent())))
    return;
  put_terms_for(node, name->type, Kind::Name, Odds::Unlikely);
}

void Changes::put_terms_for(Node node, const Type& type, Kind kind, Odds odds) {
  const bool is_written = node.field_name() == "left" && node.parent().is("assignment_expression");
  if (is_written && gives_a_first_value(node)) return;
  for (const Term& term : script_.terms_at(node, node.begin())) {
    const bool is_fixed =
        term.name->is_constant &&
        (is_written || is_any(node.parent(), "update_expression pointer_expression argument_list"));
    if (term.type == type && term.text != node.text() && !is_fixed)
      add(kind, odds, node, term.text, node.text());
  }
}

// Java refuses the whole function if a variable may be left without one.
bool Changes::gives_a_first_value(Node target) const {
  const Name* name = script_.is_java ? script_.name_of(target) : nullptr;
  return name != nullptr && !name->value && !name->is_parameter &&
         (name->scope || name->is_constant);
}

void Changes::exchange_variables(Node whole) {
  std::vector<Node> uses;
  std::set<std::string_view> names;
  for_each_in(whole, [&](Node node) {
    const bool is_named = field_in(node).member ||
                          (node.is("identifier") && !is_one_of(node.field_name(), "name field"));
    const Name* name = is_named ? script_.name_of(node) : nullptr;
    if (name == nullptr || name->type != "int" || name->is_constant) return;
    uses.push_back(node);
    names.insert(node.text());
  });
  std::ranges::reverse(uses);  // A replacement moves what comes after it.
  for (const std::string_view one : names) {
    for (auto other = names.upper_bound(one); other != names.end(); ++other) {
      std::string text(whole.text());
      for (const Node use : uses) {
        if (use.text() != one && use.text() != *other) continue;
        text.replace(use.begin() - whole.begin(), use.text().size(),
                     use.text() == one ? *other : one);
      }
      add(Kind::Variables, Odds::Likely, whole, text, join({one, " and ", *other})).fit -= 0.5;
    }
  }
}

void Changes::vary_list(Node list) {
  const std::vector<Node> items = list.children();
  const Node callee = call_in(list.parent()).member;
  const std::string_view name = callee ? callee.text() : list.parent().field("type").text();
  for (std::size_t at = 0; at < items.size(); ++at) {
    const Type type = script_.type_of(items[at]);
    const Type next = at + 1 < items.size() ? script_.type_of(items[at + 1]) : "none";
    const bool are_alike = type == next || (!script_.is_java && is_whole(type) && is_whole(next));
    if (are_alike && items[at].text() != items[at + 1].text() && items.size() < 8) {
      add(Kind::Arguments, Odds::Likely, list, exchanged(list, items[at], items[at + 1]),
          name.empty() ? "a list" : name)
          .location.line = items[at].line();
    }
    if (at + 1 < items.size()) vary_square(list, items[at], items[at + 1]);
    const bool is_new = items[at].kind().ends_with("creation_expression") ||
                        call_in(items[at]).member.text() == "clone";
    if (name == "Scanner" && type == "string") open_a_file(items[at]);
    if (is_new) put_terms_for(items[at], type, Kind::Copy, Odds::Likely);
  }
}

void Changes::vary_copy(Node creation) {
  const Node original = creation.field("arguments").child(0);
  if (original && script_.type_of(original) == script_.type_of(creation))
    add(Kind::Copy, Odds::Likely, creation, original.text(),
        join({"the copy of ", original.text()}));
}

// A Scanner reads the very string that it is given.
void Changes::open_a_file(Node name) {
  add(Kind::Name, Odds::Likely, name, join({"new java.io.File(", name.text(), ")"}), name.text());
  for (const char* type : {"File", "InputStream"})
    put_terms_for(name, type, Kind::Name, Odds::Likely);
}

void Changes::vary_call(Node node, const Access& call) {
  const std::string_view name = call.member.text();
  if (is_one_of(name, "size length")) vary_size(node, call.object);
  if (name == "equals" && !node.parent().field("operator").is("!"))
    add(Kind::Comparison, Odds::Likely, node, join({"!", node.text()}), "test");
}

}  // namespace triwizard::program
