#include "program/slips/source/script.hpp"

#include <algorithm>

#include "program/staging/driver.hpp"
#include "syntax/tokens.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

Type plain_type(std::string_view text, const std::map<std::string, Type>& aliases) {
  Type type;
  for (const interpreter::RoughToken& token : interpreter::rough_tokens(text)) {
    std::string_view word = token.text;
    if (is_one_of(word, "int long short unsigned size_t Integer")) word = "int";
    if (word == "Character") word = "char";
    if (is_one_of(word, "boolean Boolean")) word = "bool";
    if (word == "String") word = "string";
    if (is_one_of(word, "Scanner ifstream fstream istream")) word = "reader";
    if (const auto alias = aliases.find(std::string(word)); alias != aliases.end())
      word = alias->second;
    if (!is_one_of(word, "const std : &") && !(word == "int" && type.ends_with(word))) type += word;
  }
  return type;
}

Node inner_declarator(Node node) {
  if (node.is("reference_declarator")) return node.child(0);
  return node.field("declarator") ? node.field("declarator") : node.field("name");
}

// Gives the name its text and the rest of its type. True if a list of arguments follows it.
bool read_declarator(Node part, Name& name) {
  bool has_arguments = false;
  for (; inner_declarator(part); part = inner_declarator(part)) {
    if (part.is("array_declarator") || part.field("dimensions")) name.type += "[]";
    if (part.is("pointer_declarator")) name.type += "*";
    has_arguments = has_arguments || part.is("function_declarator");
  }
  name.text = part.text();
  name.node = part;
  return has_arguments;
}

bool has_modifier(Node declaration, std::string_view words) {
  return std::ranges::any_of(declaration.children(), [&](Node child) {
    const auto is_it = [&](Node word) { return is_one_of(word.text(), words); };
    return is_it(child) ||
           (child.is("modifiers") && std::ranges::any_of(child.all_children(), is_it));
  });
}

bool is_private(Node member) {
  bool hidden = member.parent().parent().is("class_specifier");
  for (const Node other : member.parent().children()) {
    if (other == member) break;
    if (other.is("access_specifier")) hidden = other.text() != "public";
  }
  return hidden || has_modifier(member, "private");
}

std::string class_around(Node node) {
  return std::string(enclosing(node, is_class).field("name").text());
}

Node scope_of(Node declaration) {
  if (is_any(declaration, "enhanced_for_statement for_range_loop")) return declaration;
  return enclosing(declaration.parent(), [](Node node) {
    return is_block(node) || is_function(node) || is_class(node) ||
           is_any(node, "for_statement try_with_resources_statement lambda_expression");
  });
}

bool is_literal(Node node) {
  if (node.is("unary_expression")) return is_literal(node.child(0));
  return node.kind().ends_with("literal") || is_any(node, "true false null");
}

bool comes_full(Node value) {
  return is_any(value, "array_initializer initializer_list") || value.find("array_initializer") ||
         call_in(value).member;
}

}  // namespace

Type element_of(const Type& type) {
  if (type == "string" || type == "StringBuilder") return "char";
  if (type.ends_with("[]")) return type.substr(0, type.size() - 2);
  if (type.ends_with('*')) return type.substr(0, type.size() - 1);
  const std::size_t open = type.find('<');
  return type.ends_with('>') ? type.substr(open + 1, type.size() - open - 2) : Type();
}

Script::Script(const Build& build)
    : is_java(build.project.language == interpreter::Language::Java) {
  const std::vector<interpreter::SourceFile>& sources = build.project.sources;
  for (std::size_t at = build.is_driven ? 1 : 0; at < sources.size(); ++at) {
    if (std::ranges::count(build.program->files, sources[at].name) > 0)
      trees_.emplace_back(build.project.language, sources[at], static_cast<int>(at));
  }
  for_each([&](Node node) {
    if (is_any(node, "type_definition alias_declaration"))
      aliases_[std::string(inner_declarator(node).text())] = type_in(node);
    if (is_function(node)) add_procedure(node);
    if (is_any(node,
               "local_variable_declaration field_declaration declaration formal_parameter "
               "parameter_declaration enhanced_for_statement for_range_loop resource"))
      add_names(node);
  });
  for_each([&](Node node) { note_use(node); });
}

void Script::for_each(const std::function<void(Node)>& visit) const {
  for (const interpreter::Tree& tree : trees_) {
    std::uint32_t ours_until = 0;
    for_each_in(tree.root(), [&](Node node) {
      if (is_function(node) && node.field("name").text().starts_with(kDriverMethod))
        ours_until = node.end();
      if (node.begin() >= ours_until) visit(node);
    });
  }
}

Type Script::type_in(Node declaration) const {
  return plain_type(declaration.field("type").text(), aliases_);
}

void Script::add_procedure(Node node) {
  Procedure& procedure = procedures.emplace_back(Procedure{node, {}, class_around(node)});
  Node name = node;
  for (; inner_declarator(name); name = inner_declarator(name)) {
    if (name.field("scope")) procedure.owner = name.field("scope").text();
  }
  procedure.name = name.text();
  procedure.result = type_in(node);
  procedure.is_constant = has_modifier(node.field("declarator"), "const");
  procedure.is_static = has_modifier(node, "static");
}

void Script::add_names(Node declaration) {
  const Node scope = scope_of(declaration);
  const bool is_member = !scope || is_class(scope);
  const bool is_parameter = declaration.kind().find("parameter") != std::string_view::npos;
  const bool is_of_a_heading = is_function(scope) || (is_java && is_class(scope));
  if (is_parameter && !is_of_a_heading) return;
  for (const Node part :
       declaration.field("name") ? std::vector{declaration} : declaration.fields("declarator")) {
    Name name{
        .type = type_in(declaration),
        .value = part.field("value") ? part.field("value") : declaration.field("default_value"),
        .scope = is_member ? Node() : scope,
        .owner = is_member ? class_around(declaration) : "",
        .is_parameter = is_parameter && !is_member,
        .is_constant = has_modifier(declaration, "const constexpr final"),
        .is_static = has_modifier(declaration, "static"),
        .is_private = is_member && (is_parameter || is_private(declaration))};
    // In a function, the grammar takes `ifstream in(name)` for another function.
    const bool has_arguments = read_declarator(part, name);
    if (has_arguments && is_member) continue;
    name.is_set = is_parameter || has_arguments || scope == declaration ||
                  (name.value && !is_literal(name.value));
    name.is_reset = is_literal(name.value);
    name.is_filled = name.is_grown = comes_full(name.value) || scope == declaration;
    name.is_a_label = has_modifier(declaration, "constexpr");
    names.push_back(std::move(name));
    if (names.back().is_parameter) procedures.back().parameters.push_back(&names.back());
  }
}

void Script::note_use(Node node) {
  if (node.is("assignment_expression")) {
    note_write(node.field("left"), node.field("operator").is("=") ? node.field("right") : node);
  } else if (node.is("update_expression")) {
    if (node.text().find("++") != std::string_view::npos) note_write(node.child(0), node);
  } else if (node.field("operator").is(">>")) {
    note_write(node.field("right"), node);
  } else if (node.is("field_initializer")) {
    note_write(node.child(0), node.child(1).child(0));
  } else if (const Access call = call_in(node); call.member) {
    note_call(call);
  } else if (node.is("identifier") && (node.field_name() == "size" ||
                                       is_any(node.parent(), "switch_label case_statement"))) {
    if (const Name* name = name_of(node)) const_cast<Name*>(name)->is_a_label = true;
  }
}

void Script::note_call(const Access& call) {
  const std::string_view function = call.member.text();
  if (function == "getline") note_write(call.arguments.child(1), call.arguments);
  const auto* own = name_of(call.object);
  if (own != nullptr && is_one_of(function, "add push push_back append insert put open"))
    const_cast<Name*>(own)->is_grown = true;
  for (Procedure& procedure : procedures) {
    if (procedure.name == function && procedure_around(call.member) != &procedure)
      procedure.is_called = true;
  }
}

void Script::note_write(Node target, Node value) {
  const bool is_an_element = static_cast<bool>(container_in(target));
  while (container_in(target)) target = container_in(target);
  auto* name = const_cast<Name*>(name_of(target));
  if (name == nullptr) return;
  if (comes_full(value) && !is_an_element) name->is_filled = name->is_grown = true;
  (is_an_element ? name->is_filled : (is_literal(value) ? name->is_reset : name->is_set)) = true;
}

const Name* Script::partner_of(const Name& name, int side) const {
  const auto at = std::ranges::find(names, name.node, &Name::node) - names.begin() + side;
  if (at < 0 || at >= std::ssize(names)) return nullptr;
  const Name& other = names[at];
  const bool is_like = other.type == name.type && other.owner == name.owner &&
                       other.is_parameter == name.is_parameter &&
                       enclosing(other.node, is_function) == enclosing(name.node, is_function);
  return is_like ? &other : nullptr;
}

const Procedure* Script::procedure_around(Node node) const {
  const auto found = std::ranges::find(procedures, enclosing(node, is_function), &Procedure::node);
  return found == procedures.end() ? nullptr : &*found;
}

std::vector<const Name*> Script::names_at(Node node, std::uint32_t byte) const {
  const Procedure* procedure = procedure_around(node);
  const std::string owner = procedure != nullptr ? procedure->owner : class_around(node);
  std::vector<const Name*> found;
  for (const Name& name : names) {
    const bool is_here = name.node.file() == node.file();
    const bool is_declared = std::max(name.node.end(), name.value.end()) <= byte;
    bool is_seen = !is_here || is_declared;
    if (name.scope) is_seen = is_here && is_declared && byte < name.scope.end();
    if (!name.owner.empty()) {
      is_seen =
          name.owner == owner && (name.is_static || procedure == nullptr || !procedure->is_static);
    }
    if (is_seen) found.push_back(&name);
  }
  std::ranges::reverse(found);
  std::stable_partition(found.begin(), found.end(), [](const Name* name) { return !!name->scope; });
  return found;
}

std::vector<Term> Script::terms_at(Node node, std::uint32_t byte) const {
  std::vector<Term> terms;
  for (const Name* name : names_at(node, byte)) {
    const bool is_hidden = std::ranges::count(terms, name->text, &Term::text) > 0;
    if (is_hidden && name->owner.empty()) continue;
    const std::string text = join({is_hidden ? (is_java ? "this." : "this->") : "", name->text});
    terms.push_back({text, name->type, name});
    for (const Name& field : names) {
      const bool points = name->type == field.owner + "*";
      if (!field.is_private && !field.is_static && (points || name->type == field.owner))
        terms.push_back({join({text, points ? "->" : ".", field.text}), field.type, &field});
    }
  }
  return terms;
}

const Name* Script::name_of(Node expression) const {
  const Access field = field_in(expression);
  if (expression.is("identifier")) {
    for (const Name* name : names_at(expression, expression.begin())) {
      if (name->text == expression.text()) return name;
    }
  } else if (!field.member && !expression.is("field_identifier")) {
    return nullptr;
  }
  const Type owner = type_of(field.object);
  const Name* found = nullptr;
  for (const Name& name : names) {
    const bool fits = !name.scope && name.text == (field.member ? field.member : expression).text();
    if (fits && (found == nullptr || name.owner == owner)) found = &name;
  }
  return found;
}

bool Script::is_declared(std::string_view function, const Procedure& caller) const {
  const auto callee = std::ranges::find(procedures, function, &Procedure::name);
  return callee == procedures.end() || !callee->owner.empty() ||
         callee->node.file() != caller.node.file() ||
         caller.node.source().text.find(function) < caller.node.field("body").begin();
}

Type Script::result_of(const Access& call) const {
  const std::string_view function = call.member.text();
  const auto own = std::ranges::find(procedures, function, &Procedure::name);
  if (own != procedures.end()) return own->result;
  if (const auto field = std::ranges::find(names, function, &Name::text);
      field != names.end() && field->is_private)
    return field->type;
  if (is_one_of(function, "size length strlen nextInt parseInt indexOf find")) return "int";
  if (is_one_of(function, "equals contains empty isEmpty startsWith endsWith")) return "bool";
  if (is_one_of(function, "nextLine next trim substring substr toString")) return "string";
  return function == "clone" ? type_of(call.object) : Type();
}

Type Script::type_of(Node expression) const {
  const Node node = without_brackets(expression);
  if (!node) return {};
  if (is_any(node, "decimal_integer_literal number_literal update_expression")) return "int";
  if (is_any(node, "character_literal char_literal")) return "char";
  if (node.is("string_literal")) return "string";
  if (node.is("this")) return class_around(node);
  if (is_any(node, "true false") ||
      is_one_of(node.field("operator").text(), "! && || == != < <= > >="))
    return "bool";
  if (node.field("type")) {
    const bool is_an_array = node.is("array_creation_expression");
    return type_in(node) + (is_an_array ? "[]" : "");
  }
  if (node.is("binary_expression")) {
    const Type right = type_of(node.field("right"));
    return right == "string" ? right : type_of(node.field("left"));
  }
  if (node.is("unary_expression")) return "int";
  if (Type element = element_of(type_of(container_in(node))); !element.empty()) return element;
  if (const Access call = call_in(node); call.member) return result_of(call);
  const Name* name = name_of(node);
  if (name != nullptr) return name->type;
  return field_in(node).member.text() == "length" ? "int" : "";
}

}  // namespace triwizard::program
