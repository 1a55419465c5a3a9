// What a node of a syntax tree is, in Java and in C++ alike.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/tree.hpp"

namespace triwizard::program {

using interpreter::Node;

// `words` are separated by blanks.
bool is_one_of(std::string_view word, std::string_view words);
inline bool is_any(Node node, std::string_view kinds) {
  return is_one_of(node.kind(), kinds);
}

bool is_function(Node node);
bool is_class(Node node);
bool is_block(Node node);  // The statements of a `case` included.
bool is_statement(Node node);
bool is_loop(Node node);
bool is_jump(Node node);
bool holds_a_list(Node node);  // Of arguments or of first values.
bool is_simple(Node node);     // A jump, or an expression as a statement.

// The node itself or the nearest around it.
Node enclosing(Node node, bool (*is_wanted)(Node));
// The node and all the named ones in it, in the order of the source.
void for_each_in(Node node, const std::function<void(Node)>& visit);
std::vector<Node> statements_in(Node block);

// The parts of an expression. Each is null for other kinds of expression.
struct Access {
  Node object;
  Node member;  // A field's or a function's name.
  Node arguments;
};
Access call_in(Node node);
Access field_in(Node node);
Node container_in(Node node);  // What `a[i]`, `a.at(i)` or `a.get(i)` is an element of.
Node index_in(Node element);
Node without_brackets(Node node);

// The node's text, with other text for one of its parts.
std::string with(Node whole, Node part, std::string_view text);
std::string exchanged(Node whole, Node first, Node second);

}  // namespace triwizard::program
