#include "cpp/reading/syntax.hpp"

#include "syntax/syntax_error.hpp"
#include "syntax/tree.hpp"

namespace triwizard::interpreter::cpp {
namespace {

// The grammar's idea of a leaf is only of the outline's stand-in for the token.
std::uint32_t kind_of(Node node, const Token& token) {
  const std::uint32_t kind = code_of(node.kind());
  switch (kind) {
    case "type_identifier"_c:
    case "field_identifier"_c:
    case "namespace_identifier"_c:
    case "statement_identifier"_c:
    case "user_defined_literal"_c: return "identifier"_c;
    case "primitive_type"_c: return token.kind == Lexeme::Name ? "identifier"_c : kind;
    case "number_literal"_c:
    case "string_literal"_c: return "literal"_c;
    case "template_type"_c:
    case "template_method"_c: return "template_function"_c;
    case "class_specifier"_c: return "struct_specifier"_c;
    default: return kind;
  }
}

Syntax* convert(Node node, const Outline& outline, std::deque<Syntax>& nodes) {
  const Token* first = outline.token_at[node.begin()];
  if (node.is("unary_expression") && first->kind == Lexeme::Name) {
    Syntax* marked = convert(node.child(0), outline, nodes);
    marked->field = code_of(node.field_name());
    return marked;
  }
  Syntax& syntax = nodes.emplace_back();
  syntax.kind = kind_of(node, *first);
  syntax.field = code_of(node.field_name());
  syntax.first = first;
  syntax.last = node.end() > node.begin() ? outline.token_at[node.end() - 1] : first;
  // The outline has one word for a run of strings, and none for the "s" after them.
  while (
      syntax.last->kind == Lexeme::String &&
      (syntax.last[1].kind == Lexeme::String || (syntax.last[1].is("s") && !syntax.last[1].spaced)))
    ++syntax.last;
  if (syntax.kind == "identifier"_c || syntax.kind == "literal"_c) return &syntax;
  for (const Node child : node.children())
    syntax.children.push_back(convert(child, outline, nodes));
  return &syntax;
}

// Valid C++ that the grammar or the outline may fail on.
void check_supported(const Token* at) {
  if (at->is_in(".* ->*") || (at->is("::") && at[1].is("*")))
    unsupported(*at, {"A pointer to a member"});
  if (at->is_in("asm alignas alignof typeid __attribute__ __declspec requires concept"))
    unsupported(*at, {at->text});
  if (at->is_in("? : ( ,") && at[1].is("throw")) unsupported(*at, {"throw inside an expression"});
  if (at->is("new") && at[1].is("(")) unsupported(*at, {"This form of new"});
  if (at->is("switch") && at[1].is("(") && at[2].kind != Lexeme::End && at[3].is(")") &&
      !at[4].is_in("{ ;") && at[4].line == at->line)
    unsupported(*at, {"A switch without braces"});
  if (at->is("...")) unsupported(*at, {"A list of any length, written ...,"});
  const bool quoted = at[1].kind == Lexeme::String || at[1].kind == Lexeme::Character;
  if (at->is_in("L u U u8") && quoted && !at[1].spaced) unsupported(*at, {"Wide text"});
}

// One file's tokens on their own lines, as they are once macros are expanded.
std::string readable(const Outline& outline, const Tokens& tokens, std::int32_t file,
                     std::string_view source) {
  std::string text;
  int line = 1;
  const Token* previous = nullptr;
  for (const Token* token : outline.token_at) {
    if (token == previous || token->file != file || token == &tokens.back()) continue;
    previous = token;
    if (token->line > line) {
      text.append(token->line - line, '\n');
      const std::size_t start = source.substr(0, token->begin).rfind('\n') + 1;
      text += source.substr(start, source.find_first_not_of(" \t", start) - start);
      line = token->line;
    }
    text += token->text.find('\n') == std::string_view::npos ? token->text : "\"\"";
    text += ' ';
  }
  return text;
}

}  // namespace

const Syntax* Syntax::get(std::uint32_t wanted_field) const {
  for (const Syntax* child : children) {
    if (child->field == wanted_field) return child;
  }
  return nullptr;
}

const Syntax* Syntax::find(std::uint32_t wanted_kind) const {
  for (const Syntax* child : children) {
    if (child->kind == wanted_kind) return child;
  }
  return nullptr;
}

const Syntax* Parser::try_parse(const Tokens& tokens, const NameUses& uses, bool settle) {
  const Outline outline = outline_of(tokens, uses, settle);
  try {
    const Tree tree(Language::Cpp, {"", outline.text});
    return tree.has_error() ? nullptr : convert(tree.root(), outline, nodes_);
  } catch (const Refusal& refusal) {
    if (refusal.kind != Refusal::Kind::Limit) return nullptr;
    const Token* at = tokens.data() + 1;
    for (std::size_t byte = 0, line = 1; line < static_cast<std::size_t>(refusal.line); ++line) {
      byte = outline.text.find('\n', byte) + 1;
      at = outline.token_at[byte];
    }
    past_limit(*at, {refusal.cause});
  }
}

void Parser::refuse(const Tokens& tokens, const NameUses& uses) const {
  const Outline outline = outline_of(tokens, uses, false);
  for (std::size_t i = 0; i < files_.size(); ++i) {
    const auto file = static_cast<std::int32_t>(i);
    const auto error =
        first_syntax_error(Language::Cpp, {"", readable(outline, tokens, file, files_[i].text)});
    if (!error) continue;
    for (const Token& token : tokens) {
      if (token.file == file && token.line == error->line && token.kind != Lexeme::End)
        check_supported(&token);
    }
    invalid({.file = file, .line = error->line}, {error->cause});
  }
  for (const Token* at = tokens.data() + 1; at->kind != Lexeme::End; ++at) check_supported(at);
  unsupported({.file = tokens[0].file}, {"Something in the way that this program is written"});
}

const Syntax& Parser::parse_program(const Tokens& tokens) {
  NameUses uses = uses_;
  const Tokens& kept = token_lists_.emplace_back(tidied(tokens, uses, texts_));
  const Syntax* root = try_parse(kept, uses, true);
  if (root == nullptr) root = try_parse(kept, uses, false);
  if (root == nullptr) refuse(kept, uses);
  return *root;
}

const Syntax& Parser::parse_library(std::string text) {
  const Tokens tokens = read_tokens(texts_.keep(std::move(text)), kLibraryFile);
  const Tokens& kept = token_lists_.emplace_back(tidied(tokens, uses_, texts_));
  const Outline outline = outline_of(kept, uses_, true);
  const Tree& tree = library_tree(Language::Cpp, {"", outline.text});
  if (tree.has_error()) unsupported(kept[0], {"The library's ", spell(&kept[1], &kept.back())});
  return *convert(tree.root(), outline, nodes_);
}

}  // namespace triwizard::interpreter::cpp
