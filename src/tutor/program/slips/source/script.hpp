// A program's source, with its variables and functions. The types are only as good as a reading of
// the declarations: they keep most senseless changes from being tried, and the compiler does the
// rest.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "program/slips/source/nodes.hpp"
#include "program/staging/submission.hpp"

namespace triwizard::program {

// Less `const`, `&` and `std::`. Every whole number is "int", and the others that matter are
// "char", "bool", "string" and "reader", which is a Scanner or a stream.
using Type = std::string;

Type element_of(const Type& type);  // Empty unless it has elements.

struct Name {
  std::string text;
  Type type;
  Node node;   // The name in its declaration.
  Node value;  // What it is declared with.
  Node scope;  // Null for a field or a global.
  std::string owner;
  bool is_parameter = false;
  bool is_constant = false;
  bool is_static = false;
  bool is_private = false;

  bool is_set = false;      // To anything but a literal.
  bool is_reset = false;    // To a literal.
  bool is_filled = false;   // An element is stored,
  bool is_grown = false;    // or added.
  bool is_a_label = false;  // The compiler needs its value, as for a case or an array's size.
};

struct Procedure {
  Node node;
  std::string name;
  std::string owner;
  Type result;  // Empty for a constructor.
  std::vector<Name*> parameters;
  bool is_static = false;
  bool is_constant = false;
  bool is_called = false;
};

// A variable, or a field of one, as it has to be written at some place.
struct Term {
  std::string text;
  Type type;
  const Name* name = nullptr;
};

class Script {
 public:
  explicit Script(const Build& build);

  // The student's own nodes.
  void for_each(const std::function<void(Node)>& visit) const;

  // The innermost come first. The byte is in the node, or at its end.
  [[nodiscard]] std::vector<const Name*> names_at(Node node, std::uint32_t byte) const;
  [[nodiscard]] std::vector<Term> terms_at(Node node, std::uint32_t byte) const;
  [[nodiscard]] const Name* name_of(Node expression) const;  // Of a variable or a field.
  // The like variable that is declared just before or after it, as the column is after the row.
  [[nodiscard]] const Name* partner_of(const Name& name, int side) const;
  [[nodiscard]] const Procedure* procedure_around(Node node) const;
  // False only for a C++ function that comes further down.
  [[nodiscard]] bool is_declared(std::string_view function, const Procedure& caller) const;
  [[nodiscard]] Type type_of(Node expression) const;

  const bool is_java;
  std::deque<Name> names;
  std::deque<Procedure> procedures;

 private:
  [[nodiscard]] Type type_in(Node declaration) const;
  void add_procedure(Node node);
  void add_names(Node declaration);
  void note_use(Node node);
  void note_call(const Access& call);
  void note_write(Node target, Node value);
  [[nodiscard]] Type result_of(const Access& call) const;

  std::vector<interpreter::Tree> trees_;
  std::map<std::string, Type> aliases_;
};

}  // namespace triwizard::program
