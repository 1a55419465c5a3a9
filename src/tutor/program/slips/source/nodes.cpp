#include "program/slips/source/nodes.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace triwizard::program {

bool is_one_of(std::string_view word, std::string_view words) {
  for (std::size_t at = 0; !word.empty() && (at = words.find(word, at)) != words.npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

bool is_function(Node node) {
  return is_any(node, "method_declaration constructor_declaration function_definition");
}

bool is_class(Node node) {
  return is_any(node,
                "class_declaration record_declaration enum_declaration class_specifier "
                "struct_specifier");
}

bool is_block(Node node) {
  return is_any(node,
                "block constructor_body compound_statement switch_block_statement_group "
                "case_statement");
}

bool is_statement(Node node) {
  return node.kind().ends_with("_statement") ||
         is_any(node, "block local_variable_declaration declaration for_range_loop") ||
         (node.is("switch_expression") && is_block(node.parent()));
}

bool is_loop(Node node) {
  return is_any(node,
                "for_statement while_statement do_statement enhanced_for_statement for_range_loop");
}

bool holds_a_list(Node node) {
  return is_any(node, "array_initializer initializer_list argument_list");
}

bool is_jump(Node node) {
  return is_any(node, "return_statement break_statement continue_statement throw_statement");
}

bool is_simple(Node node) {
  return is_jump(node) || node.is("expression_statement");
}

Node enclosing(Node node, bool (*is_wanted)(Node)) {
  while (node && !is_wanted(node)) node = node.parent();
  return node;
}

void for_each_in(Node node, const std::function<void(Node)>& visit) {
  visit(node);
  for (const Node child : node.children()) for_each_in(child, visit);
}

std::vector<Node> statements_in(Node block) {
  std::vector<Node> found = block.children();
  std::erase_if(found, [](Node child) { return !is_statement(child); });
  return found;
}

Access field_in(Node node) {
  if (!is_any(node, "field_access field_expression")) return {};
  return {node.child(0), node.field("field")};
}

Access call_in(Node node) {
  const Node arguments = node.field("arguments");
  if (node.is("method_invocation")) return {node.field("object"), node.field("name"), arguments};
  if (!node.is("call_expression")) return {};
  const Node function = node.field("function");
  if (const Access field = field_in(function); field.member)
    return {field.object, field.member, arguments};
  return {{}, function.field("name") ? function.field("name") : function, arguments};
}

Node container_in(Node node) {
  if (is_any(node, "array_access subscript_expression")) return node.child(0);
  const Access call = call_in(node);
  return is_one_of(call.member.text(), "at get charAt back front") ? call.object : Node();
}

Node index_in(Node element) {
  if (element.is("array_access")) return element.field("index");
  return (element.field("indices") ? element.field("indices") : element.field("arguments"))
      .child(0);
}

Node without_brackets(Node node) {
  while (is_any(node, "parenthesized_expression condition_clause")) node = node.child(0);
  return node;
}

std::string with(Node whole, Node part, std::string_view text) {
  return join({whole.text().substr(0, part.begin() - whole.begin()), text,
               whole.text().substr(part.end() - whole.begin())});
}

std::string exchanged(Node whole, Node first, Node second) {
  return with(whole, second, first.text())
      .replace(first.begin() - whole.begin(), first.text().size(), second.text());
}

}  // namespace triwizard::program
