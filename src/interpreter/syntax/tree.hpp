// A file's syntax tree. Kinds and fields have the names that tree-sitter's grammars give them.
// Comments are left out.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/source.hpp"

namespace triwizard::interpreter {

constexpr int kMaxNesting = 200;  // Of brackets of any kind.
// Chains such as a + b + c or else-if nest without brackets. No tree is deeper than this, so a
// front end may recurse on it.
constexpr int kMaxTreeDepth = 1000;

struct NodeRecord;
struct TreeData;

// A cheap handle, valid while its tree lives. A null node answers everything with nothing.
class Node {
 public:
  Node() = default;
  explicit Node(const NodeRecord* record) : record_(record) {}

  explicit operator bool() const { return record_ != nullptr; }
  bool operator==(const Node&) const = default;
  const void* id() const { return record_; }  // A key for maps.

  std::string_view kind() const;  // "if_statement", or a token's own spelling, such as "+=".
  bool is(std::string_view name) const { return kind() == name; }
  bool named() const;                   // False for keywords and punctuation.
  std::string_view field_name() const;  // What it is to its parent, or empty.
  std::string_view text() const;
  int line() const;  // From 1.
  int last_line() const;
  std::uint32_t begin() const;  // In bytes.
  std::uint32_t end() const;
  int file() const;  // The number that its tree was given.
  const SourceFile& source() const;

  Node parent() const;
  Node field(std::string_view name) const;  // The first such child, which may be a token.
  std::vector<Node> fields(std::string_view name) const;
  std::vector<Node> children() const;      // The named ones.
  std::vector<Node> all_children() const;  // With the tokens.
  Node child(std::size_t index) const;     // Among the named ones.
  Node find(std::string_view kind) const;  // The first child of this kind, named or a token.

  // These throw a Refusal at this node's line. The node must not be null.
  [[noreturn]] void reject(std::string cause) const;
  [[noreturn]] void unsupported(std::string cause) const;

 private:
  const NodeRecord* record_ = nullptr;
};

class Tree {
 public:
  // Throws a Refusal past a limit. A tree with syntax errors has nodes of the kind "ERROR".
  Tree(Language language, SourceFile source, int file = 0);
  Tree(Tree&& other) noexcept;  // Its nodes stay valid.
  Tree& operator=(Tree&& other) noexcept;
  ~Tree();

  Node root() const;
  const SourceFile& source() const;
  bool has_error() const;
  // The first one, with a cause that a beginner can act on. Working it out takes several parses.
  std::optional<Refusal> syntax_error() const;

 private:
  std::unique_ptr<TreeData> data_;
};

// Parsing the library is most of compiling a short program, so those trees are kept for all
// threads.
const Tree& library_tree(Language language, SourceFile source);

// The tree as indented lines of "field: kind", with the leaves' text.
std::string outline(Node node);

}  // namespace triwizard::interpreter
