// Enters files, classes and members, without looking at any type that they name.
#include <algorithm>
#include <cassert>

#include "java/names/catalog.hpp"
#include "java/names/implicit.hpp"
#include "java/names/parsing.hpp"
#include "java/names/symbols.hpp"

namespace triwizard::interpreter::java {
namespace {

std::string dotted(Node name) {
  if (!name.is("scoped_identifier")) return std::string(name.text());
  return dotted(name.field("scope")) + "." + std::string(name.field("name").text());
}

std::string path_in(Node declaration) {
  const Node scoped = declaration.find("scoped_identifier");
  return dotted(scoped ? scoped : declaration.find("identifier"));
}

ClassKind kind_of(Node node) {
  if (node.is("interface_declaration")) return ClassKind::Interface;
  if (node.is("enum_declaration")) return ClassKind::Enum;
  if (node.is("record_declaration")) return ClassKind::Record;
  if (node.is("lambda_expression") || node.is("method_reference")) return ClassKind::Lambda;
  return ClassKind::Class;
}

void set_access(Modifiers& modifiers, Access access, Node word) {
  if (modifiers.access != Access::Package) {
    word.reject("Only one of `public`, `protected` and `private` may be given.");
  }
  modifiers.access = access;
}

[[noreturn]] void reject_outside_class(Node node) {
  if (node.is("annotation_type_declaration") || node.is("module_declaration")) {
    node.unsupported("Declaring an annotation or a module is not supported.");
  }
  const auto is_main = [](Node other) { return other.field("name").text() == "main"; };
  if (std::ranges::any_of(node.parent().children(), is_main) &&
      !node.parent().find("class_declaration")) {
    node.unsupported("A `main` that is in no class came after Java 17.");
  }
  node.reject("This is outside every class. Look for a `}` too many above it.");
}

}  // namespace

std::string quoted(std::string_view text) {
  return "`" + std::string(text) + "`";
}

Modifiers modifiers_of(Node declaration) {
  Modifiers modifiers;
  for (const Node word : declaration.find("modifiers").all_children()) {
    if (word.is("public")) set_access(modifiers, Access::Public, word);
    if (word.is("protected")) set_access(modifiers, Access::Protected, word);
    if (word.is("private")) set_access(modifiers, Access::Private, word);
    modifiers.is_static |= word.is("static");
    modifiers.is_final |= word.is("final");
    modifiers.is_abstract |= word.is("abstract");
    modifiers.is_native |= word.is("native");
    modifiers.is_default |= word.is("default");
    const std::string_view annotation = word.field("name").text();
    modifiers.says_override |= annotation == "Override";
    if (annotation == "override") word.reject("`@Override` is written with a capital O.");
    if (!annotation.empty() && annotation != "Override" && annotation != "SuppressWarnings" &&
        annotation != "FunctionalInterface" && annotation != "Deprecated" &&
        annotation != "SafeVarargs" && annotation != "Serial") {
      word.unsupported("The annotation " + quoted(annotation) + " is not supported.");
    }
  }
  return modifiers;
}

int count_dimensions(Node dimensions) {
  return static_cast<int>(std::ranges::count(dimensions.all_children(), "[", &Node::kind));
}

Node name_of_parameter(Node parameter) {
  if (parameter.is("identifier")) return parameter;
  const Node declarator = parameter.find("variable_declarator");
  return (declarator ? declarator : parameter).field("name");
}

bool declares_class(Node node) {
  return node.is("class_declaration") || node.is("interface_declaration") ||
         node.is("enum_declaration") || node.is("record_declaration");
}

const Scope* Symbols::extend(const Scope* parent, Scope link) {
  link.parent = parent;
  if (link.unit == nullptr) link.unit = parent->unit;
  return &scopes_.emplace_back(link);
}

void Symbols::add_file(const SourceFile& source, int number) {
  const Tree& tree = trees_.emplace_back(parse_file(source, number));
  Unit& unit = units_.emplace_back();
  const Scope* scope = files_.emplace_back(extend(nullptr, {.unit = &unit}));
  bool has_class = false;
  for (const Node node : tree.root().children()) {
    if (node.is("package_declaration")) {
      if (node != tree.root().child(0)) node.reject("`package` must come first in its file.");
      unit.package = path_in(node);
      packages_.insert(unit.package);
    } else if (node.is("import_declaration")) {
      if (has_class) node.reject("An `import` must come before the first class.");
      unit.imports.push_back({node, path_in(node), !!node.find("static"), !!node.find("asterisk")});
    } else if (!declares_class(node)) {
      reject_outside_class(node);
    } else if (const std::string name(node.field("name").text()); name != "SimpleCanvas") {
      has_class = true;
      ClassInfo& info =
          add_class(node, scope, nullptr, unit.package.empty() ? name : unit.package + "." + name);
      if (!by_binary_name_.emplace(info.binary_name, &info).second) {
        node.field("name").reject("There are two classes named " + quoted(name) + ".");
      }
      top_level_.push_back(&info);
    }
  }
}

ClassInfo* Symbols::load(std::string_view name) {
  if (const auto known = loaded_.find(name); known != loaded_.end()) return known->second;
  const auto source = library_sources().find(name);
  if (source == library_sources().end()) return nullptr;
  const Tree& tree =
      library_tree(Language::Java, {std::string(name), std::string(source->second.text)});
  assert(!tree.has_error());
  const std::string package(source->second.package);
  const Unit& unit = units_.emplace_back(Unit{package, {}, true});
  ClassInfo& info = add_class(tree.root().child(0), extend(nullptr, {.unit = &unit}), nullptr,
                              (package.empty() ? "" : package + ".") + std::string(name));
  loaded_[source->first] = &info;
  resolve_header(info);
  return &info;
}

ClassInfo& Symbols::library_class(std::string_view name) {
  ClassInfo* info = load(name);
  assert(info != nullptr);
  return *info;
}

ClassInfo& Symbols::add_class(Node node, const Scope* scope, ClassInfo* outer,
                              std::string binary_name) {
  ClassInfo& info = classes_.emplace_back();
  info.binary_name = std::move(binary_name);
  info.kind = kind_of(node);
  info.node = node;
  info.unit = scope->unit;
  info.outer = outer;
  if (declares_class(node)) {
    info.name = node.field("name").text();
    info.modifiers = modifiers_of(node);
    info.body = node.field("body");
  } else {
    info.body = node.find("class_body");
  }
  if (outer != nullptr && outer->is(ClassKind::Interface) && scope == outer->scope) {
    info.modifiers.is_static = true;
    info.modifiers.access = Access::Public;
  }
  info.modifiers.is_static |= !info.is(ClassKind::Class) && !info.is(ClassKind::Lambda);
  info.modifiers.is_abstract |= info.is(ClassKind::Interface);
  info.modifiers.is_final |= info.is(ClassKind::Record);
  info.has_outer_instance = outer != nullptr && !info.modifiers.is_static;
  info.scope = add_type_parameters(node.field("type_parameters"), extend(scope, {.members = &info}),
                                   info.type_parameters);
  info.raw = make({Sort::Class, &info});
  info.type =
      info.type_parameters.empty() ? info.raw : make({Sort::Class, &info, info.type_parameters});
  if (info.is(ClassKind::Lambda)) return info;
  if (info.is(ClassKind::Record)) {
    for (const Node part : node.field("parameters").children()) {
      add_field(info, part, part.is("spread_parameter") ? part.child(0) : part.field("type"),
                {.access = Access::Private, .is_final = true});
    }
  }
  add_members(info, info.body);
  for (const auto& [name, inner] : info.classes) {
    for (const TypeRef variable : info.type_parameters) {
      const_cast<Type*>(variable)->reaches_inner_classes |= inner->has_outer_instance;
    }
  }
  add_implicit_members(info);
  return info;
}

ClassInfo& Symbols::add_local_class(Node node, const Scope* scope, const Method& within,
                                    TypeRef supertype) {
  ClassInfo* named = within.owner;
  while (named->is(ClassKind::Lambda)) named = named->outer;
  std::string suffix = "$Lambda";
  if (declares_class(node)) {
    const std::string_view name = node.field("name").text();
    suffix = std::to_string(++named->local_classes[name]) + std::string(name);
  } else if (kind_of(node) != ClassKind::Lambda) {
    suffix = std::to_string(++named->local_classes[{}]);
  } else if (node.is("lambda_expression")) {
    named->lambdas.push_back(node);
  }
  // The class can name itself, and so the link is made first.
  Scope& link = scopes_.emplace_back(Scope{scope, scope->unit});
  ClassInfo& info = add_class(node, &link, within.owner, named->binary_name + "$" + suffix);
  link.local_class = &info;
  info.is_local = true;
  info.has_outer_instance = !info.modifiers.is_static && !within.is_static();
  if (supertype != nullptr) {
    info.header_sought = true;
    if (supertype->info->is(ClassKind::Interface)) add_supertype(info, object(), node);
    add_supertype(info, supertype, node);
  }
  resolve_header(info);
  return info;
}

void Symbols::add_members(ClassInfo& info, Node body) {
  for (const Node member : body.children()) add_member(info, member);
}

void Symbols::add_member(ClassInfo& info, Node member) {
  Modifiers modifiers = modifiers_of(member);
  const bool in_interface = info.is(ClassKind::Interface);
  if (in_interface && modifiers.access == Access::Package) modifiers.access = Access::Public;
  const Node name = member.field("name");
  if (member.is("enum_body_declarations")) {
    add_members(info, member);
  } else if (member.is("enum_constant")) {
    add_field(info, member, {}, {.access = Access::Public, .is_static = true, .is_final = true});
  } else if (member.is("field_declaration") || member.is("constant_declaration")) {
    modifiers.is_static |= in_interface;
    modifiers.is_final |= in_interface;
    for (const Node declarator : member.fields("declarator")) {
      add_field(info, declarator, member.field("type"), modifiers);
    }
  } else if (member.is("method_declaration")) {
    modifiers.is_abstract |= in_interface && !modifiers.is_static && !modifiers.is_default &&
                             modifiers.access != Access::Private;
    add_method(info, name.text(), member, modifiers);
  } else if (member.kind().ends_with("constructor_declaration")) {
    if (name.text() != info.name) {
      name.reject(quoted(name.text()) + " needs a return type, such as `void`. Only a " +
                  "constructor has none, and it has the name of its class.");
    }
    add_method(info, "<init>", member, modifiers);
  } else if (declares_class(member)) {
    ClassInfo& inner =
        add_class(member, info.scope, &info, info.binary_name + "$" + std::string(name.text()));
    if (!info.classes.emplace(inner.name, &inner).second || inner.name == info.name) {
      name.reject("There are two classes named " + quoted(inner.name) + ".");
    }
  } else if (member.is("annotation_type_declaration")) {
    reject_outside_class(member);
  }
}

void Symbols::add_field(ClassInfo& info, Node node, Node type, Modifiers modifiers) {
  const Node name = name_of_parameter(node);
  Field& field = fields_.emplace_back(Field{name.text(), &info, modifiers, node, type});
  field.position = static_cast<int>(info.fields.size());
  info.fields.push_back(&field);
  if (!info.fields_by_name.emplace(field.name, &field).second) {
    name.reject(quoted(field.name) + " is already declared in this class.");
  }
}

Method& Symbols::add_method(ClassInfo& owner, std::string_view name, Node node,
                            Modifiers modifiers) {
  Method& method = methods_.emplace_back(Method{name, &owner, modifiers, node, owner.is_library()});
  if (name.empty()) return method;
  owner.methods.push_back(&method);
  owner.methods_by_name[name].push_back(&method);
  return method;
}

void Symbols::add_implicit_members(ClassInfo& info) {
  const auto initializer = [&](bool is_static) {
    Method& method = add_method(info, "", info.node, {.is_static = is_static});
    method.name = is_static ? "<clinit>" : "<fields>";
    method.result = basic(Sort::Void);
    method.scope = extend(info.scope, {.method = &method});
    return &method;
  };
  info.instance_initializer = initializer(false);
  info.static_initializer = initializer(true);
  // A record's canonical constructor is added with its header, when types can be compared.
  if (!info.name.empty() && !info.is(ClassKind::Interface) && !info.is(ClassKind::Record) &&
      !info.methods_by_name.contains("<init>")) {
    add_method(info, "<init>", info.node, {.access = Access::Public});
  }
  const std::string source = implicit_methods(info);
  if (source.empty()) return;
  const Tree& tree = trees_.emplace_back(
      Language::Java, SourceFile{std::string(info.name), "class $ {" + source + "}"}, -1);
  for (const Node member : tree.root().child(0).field("body").children()) {
    add_method(info, member.field("name").text(), member, modifiers_of(member)).library = true;
  }
}

}  // namespace triwizard::interpreter::java
