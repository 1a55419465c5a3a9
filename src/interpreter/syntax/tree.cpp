#include "syntax/tree.hpp"

#include <cassert>
#include <mutex>
#include <span>
#include <unordered_map>
#include <utility>

#include "syntax/parser.hpp"
#include "syntax/syntax_error.hpp"

namespace triwizard::interpreter {

// tree-sitter finds a child or a parent by walking, so its tree is copied into one array, in which
// each node's children are neighbours.
struct NodeRecord {
  const TreeData* tree = nullptr;
  std::string_view kind;
  std::string_view field;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::int32_t line = 0;
  std::int32_t last_line = 0;
  std::uint32_t parent = 0;
  std::uint32_t first_child = 0;
  std::uint32_t child_count = 0;
  bool named = false;
};

struct TreeData {
  Language language = Language::Java;
  SourceFile source;
  int file = 0;
  bool has_error = false;
  std::vector<NodeRecord> nodes;
};

namespace {

std::span<const NodeRecord> children_of(const NodeRecord* record) {
  if (record == nullptr) return {};
  return std::span(record->tree->nodes).subspan(record->first_child, record->child_count);
}

template <typename Test>
std::vector<Node> children_that(const NodeRecord* record, Test test) {
  std::vector<Node> found;
  for (const NodeRecord& child : children_of(record)) {
    if (test(child)) found.emplace_back(&child);
  }
  return found;
}

class Copier {
 public:
  Copier(TreeData& data, TSNode root) : data_(data), cursor_(ts_tree_cursor_new(root)) {
    add(root, nullptr, {});
  }
  Copier(const Copier&) = delete;
  Copier& operator=(const Copier&) = delete;
  ~Copier() { ts_tree_cursor_delete(&cursor_); }

  void copy() {
    while (!pending_.empty()) {
      const Pending parent = pending_.back();
      pending_.pop_back();
      copy_children(parent);
    }
  }

 private:
  struct Pending {
    TSNode node{};
    std::uint32_t index = 0;
    int depth = 0;
    int brackets = 0;
  };

  void copy_children(Pending parent) {
    const auto first = static_cast<std::uint32_t>(data_.nodes.size());
    ts_tree_cursor_reset(&cursor_, parent.node);
    for (bool more = ts_tree_cursor_goto_first_child(&cursor_); more;
         more = ts_tree_cursor_goto_next_sibling(&cursor_)) {
      const TSNode node = ts_tree_cursor_current_node(&cursor_);
      const std::string_view kind = ts_node_type(node);
      if (ts_node_is_extra(node) && kind.ends_with("comment")) continue;
      if (kind == "(" || kind == "[" || kind == "{") ++parent.brackets;
      if (kind == ")" || kind == "]" || kind == "}") --parent.brackets;
      add(node, ts_tree_cursor_current_field_name(&cursor_), parent);
    }
    data_.nodes[parent.index].first_child = first;
    data_.nodes[parent.index].child_count = static_cast<std::uint32_t>(data_.nodes.size()) - first;
  }

  void add(TSNode node, const char* field, const Pending& parent) {
    const auto line = static_cast<int>(ts_node_start_point(node).row) + 1;
    if (parent.brackets > kMaxNesting) {
      refuse(line, "Brackets are nested more than " + std::to_string(kMaxNesting) + " deep here.");
    }
    if (parent.depth >= kMaxTreeDepth) {
      refuse(line, "This is a chain of more than " + std::to_string(kMaxTreeDepth) +
                       " operators or statements, one nested in the next.");
    }
    const auto index = static_cast<std::uint32_t>(data_.nodes.size());
    data_.nodes.push_back({.tree = &data_,
                           .kind = ts_node_type(node),
                           .field = field != nullptr ? field : "",
                           .begin = ts_node_start_byte(node),
                           .end = ts_node_end_byte(node),
                           .line = line,
                           .last_line = static_cast<int>(ts_node_end_point(node).row) + 1,
                           .parent = parent.index,
                           .named = ts_node_is_named(node)});
    if (ts_node_child_count(node) > 0) {
      pending_.push_back({node, index, parent.depth + 1, parent.brackets});
    }
  }

  [[noreturn]] void refuse(int line, const std::string& cause) const {
    throw Refusal{Refusal::Kind::Limit, data_.source.name, line, cause + " That is the limit."};
  }

  TreeData& data_;
  TSTreeCursor cursor_;
  std::vector<Pending> pending_;
};

void append_outline(std::string& text, Node node, std::size_t depth) {
  text.append(depth * 2, ' ');
  if (!node.field_name().empty()) text.append(node.field_name()).append(": ");
  text += node.kind();
  const std::vector<Node> children = node.all_children();
  if (children.empty() && node.named()) text.append(" ").append(node.text());
  text += '\n';
  for (const Node child : children) append_outline(text, child, depth + 1);
}

}  // namespace

std::string_view Node::kind() const {
  return record_ ? record_->kind : "";
}

bool Node::named() const {
  return record_ && record_->named;
}

std::string_view Node::field_name() const {
  return record_ ? record_->field : "";
}

std::string_view Node::text() const {
  return record_ ? std::string_view(source().text).substr(begin(), end() - begin()) : "";
}

int Node::line() const {
  return record_ ? record_->line : 0;
}

int Node::last_line() const {
  return record_ ? record_->last_line : 0;
}

std::uint32_t Node::begin() const {
  return record_ ? record_->begin : 0;
}

std::uint32_t Node::end() const {
  return record_ ? record_->end : 0;
}

int Node::file() const {
  return record_ ? record_->tree->file : 0;
}

const SourceFile& Node::source() const {
  assert(record_ != nullptr);
  return record_->tree->source;
}

Node Node::parent() const {
  if (!record_ || record_ == record_->tree->nodes.data()) return {};
  return Node(&record_->tree->nodes[record_->parent]);
}

Node Node::field(std::string_view name) const {
  for (const NodeRecord& child : children_of(record_)) {
    if (child.field == name) return Node(&child);
  }
  return {};
}

std::vector<Node> Node::fields(std::string_view name) const {
  return children_that(record_, [&](const NodeRecord& child) { return child.field == name; });
}

std::vector<Node> Node::children() const {
  return children_that(record_, [](const NodeRecord& child) { return child.named; });
}

std::vector<Node> Node::all_children() const {
  return children_that(record_, [](const NodeRecord&) { return true; });
}

Node Node::child(std::size_t index) const {
  for (const NodeRecord& child : children_of(record_)) {
    if (child.named && index-- == 0) return Node(&child);
  }
  return {};
}

Node Node::find(std::string_view kind) const {
  for (const NodeRecord& child : children_of(record_)) {
    if (child.kind == kind) return Node(&child);
  }
  return {};
}

void Node::reject(std::string cause) const {
  throw Refusal{Refusal::Kind::NotCompiled, source().name, line(), std::move(cause)};
}

void Node::unsupported(std::string cause) const {
  throw Refusal{Refusal::Kind::Unsupported, source().name, line(), std::move(cause)};
}

Tree::Tree(Language language, SourceFile source, int file)
    : data_(std::make_unique<TreeData>(TreeData{language, std::move(source), file})) {
  const ParsedTree parsed = parse(language, data_->source.text);
  if (!parsed) {
    if (auto error = first_syntax_error(language, data_->source)) throw Refusal(*error);
    throw Refusal{Refusal::Kind::Limit, data_->source.name, 0,
                  "This file is too tangled to read within the limit on parsing."};
  }
  const TSNode root = ts_tree_root_node(parsed.get());
  data_->has_error = ts_node_has_error(root);
  data_->nodes.reserve(ts_node_descendant_count(root));
  Copier(*data_, root).copy();
}

Tree::Tree(Tree&& other) noexcept = default;
Tree& Tree::operator=(Tree&& other) noexcept = default;
Tree::~Tree() = default;

Node Tree::root() const {
  return Node(data_->nodes.data());
}

const SourceFile& Tree::source() const {
  return data_->source;
}

bool Tree::has_error() const {
  return data_->has_error;
}

std::optional<Refusal> Tree::syntax_error() const {
  if (!has_error()) return std::nullopt;
  return first_syntax_error(data_->language, data_->source)
      .value_or(Refusal{Refusal::Kind::NotCompiled, source().name, 0, "It has a syntax error."});
}

const Tree& library_tree(Language language, SourceFile source) {
  // Not thread_local: built with MinGW, a thread crashes as it destroys one.
  static std::unordered_map<std::string_view, Tree> trees;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  if (const auto known = trees.find(source.text); known != trees.end()) return known->second;
  Tree tree(language, std::move(source), -1);
  const std::string_view text = tree.source().text;
  return trees.emplace(text, std::move(tree)).first->second;
}

std::string outline(Node node) {
  std::string text;
  append_outline(text, node, 0);
  return text;
}

}  // namespace triwizard::interpreter
