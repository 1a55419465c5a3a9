#include "program/slips/omissions/needs.hpp"

#include <algorithm>

#include "program/slips/source/likeness.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

class Needs {
 public:
  Needs(const Script& script, const Procedure& procedure, const std::vector<Term>& terms)
      : script_(script), procedure_(procedure), terms_(terms) {
    for (const Term& term : terms) {
      if (term.type == "int" && !term.name->is_constant) numbers_.push_back(term.text);
      if (term.type == "int" && term.name->scope) counters_.push_back(term.text);
    }
    for (const Term& term : terms) {
      if (has_a_value(*term.name) || term.type != "int") add_values_of(term);
    }
    for (const Term& term : terms) {
      if (!term.name->is_constant || script.is_java) add_for(term);
    }
    for (const Procedure& other : script.procedures) add_calls_of(other);
  }

  std::vector<Need> needs;

 private:
  static bool has_a_value(const Name& name) { return name.is_set || name.is_reset; }

  void add_values_of(const Term& term) {
    const auto add = [&](std::string_view suffix, Type type) {
      values_.push_back({join({term.text, suffix}), std::move(type), term.name});
    };
    add("", term.type);
    if (term.type == "string") add(".length()", "int");
    if (term.type == "string" && script_.is_java) add(".toCharArray()", "char[]");
    if (term.type == "string" && script_.is_java)
      values_.push_back({join({"new StringBuilder(", term.text, ")"}), "StringBuilder", term.name});
    if (term.type == "string" && !script_.is_java) add(".c_str()", "char*");
    if (term.type == "char[]" && !script_.is_java)
      values_.push_back({join({"strlen(", term.text, ")"}), "int", term.name});
    if (term.type == "BufferedReader") add(".readLine()", "string");
    if (term.type == "char[]" && !script_.is_java) add("", "string");
    if (term.type == "reader" && script_.is_java) {
      add(".nextInt()", "int");
      add(".nextLine()", "string");
      add(".nextLine().toCharArray()", "char[]");
    }
    const bool has_brackets = !script_.is_java || term.type.ends_with("[]");
    const Type element = element_of(term.type);
    for (const Term& index : terms_) {
      if (index.type != "int" || !index.name->scope || index.name->is_parameter) continue;
      if (has_brackets && !element.empty()) add(join({"[", index.text, "]"}), element);
      if (!has_brackets && term.type == "string") add(join({".charAt(", index.text, ")"}), element);
    }
  }

  void add(const Term& subject, bool is_hinted, std::initializer_list<std::string_view> parts) {
    needs.push_back({join({subject.text, join(parts), ";"}), subject.name->text, is_hinted});
  }

  void add_each(const Term& subject, std::string_view before, const Type& type,
                std::string_view after = {}) {
    if (type == "bool") add(subject, true, {before, "true", after});
    for (const Term& value : values_) {
      if (value.type == type && value.name != subject.name)
        add(subject, true, {before, value.text, after});
    }
  }

  [[nodiscard]] bool is_of_a_constant(const Term& field) const {
    return std::ranges::any_of(terms_, [&](const Term& term) {
      return term.name->is_constant && field.text.starts_with(term.text + ".");
    });
  }

  void add_for(const Term& term) {
    const Name& name = *term.name;
    if (term.text != name.text && !script_.is_java && is_of_a_constant(term)) return;
    if (term.type == "reader") return add_reads(term);
    if (term.type == "BufferedReader") return add(term, true, {".readLine()"});
    const bool grows = term.type.ends_with('>') || is_one_of(term.type, "string StringBuilder");
    if (!(grows ? name.is_grown : name.is_filled)) add_fillings(term);
    if (name.is_constant) return;
    if (!name.is_set) add_first_values(term);
    // A parameter by reference is there to be given something.
    const bool is_lent = name.node.parent().is("reference_declarator");
    if (term.type == "int" && (!name.is_parameter || is_lent)) {
      add(term, !name.is_set, {"++"});
      add(term, !name.value && !name.is_reset && !name.is_parameter && !script_.is_java, {" = 0"});
    }
    if (term.type == "bool") {
      for (const std::string_view truth : {"true", "false"}) add(term, false, {" = ", truth});
    }
    if (term.type == "string" && name.is_set && !name.is_parameter)
      needs.push_back({without_last_letter(script_, term.text), name.text, true});
  }

  void add_first_values(const Term& term) {
    add_each(term, " = ", term.type);
    if (term.type.ends_with("[]") && script_.is_java) add_arrays(term);
    if (term.type.find("List<") != Type::npos) add(term, true, {" = new java.util.ArrayList<>()"});
    if (term.type == "string" && !script_.is_java)
      needs.push_back({join({"std::cin >> ", term.text, ";"}), term.name->text, true});
  }

  void add_arrays(const Term& term) {
    std::string cell = term.type.substr(0, term.type.find('['));
    if (cell == "bool") cell = "boolean";
    if (cell == "string") cell = "String";
    const bool has_rows = term.type.ends_with("[][]");
    for (const std::string& rows : numbers_) {
      add(term, true, {" = new ", cell, "[", rows, has_rows ? "][]" : "]"});
      for (const std::string& cols : numbers_) {
        if (has_rows && cols != rows)
          add(term, true, {" = new ", cell, "[", rows, "][", cols, "]"});
      }
    }
  }

  void add_fillings(const Term& term) {
    const Name& name = *term.name;
    const Type element = element_of(term.type);
    const bool is_a_loader = std::ranges::count(terms_, "reader", &Term::type) > 0;
    const bool is_the_callers =
        name.is_parameter || (name.scope && !script_.is_java && term.type.ends_with("[]"));
    if (element.empty() || (is_the_callers && !is_a_loader)) return;
    if (term.type == "string") {
      if (name.is_set || name.is_constant) return;
      add_each(term, " += ", "string");
      return add_each(term, " += ", "char");
    }
    if (term.type.ends_with('>') || term.type == "StringBuilder") {
      const std::string_view adding = term.type.starts_with("stack") ? ".push(" : ".push_back(";
      const std::string_view in_java = term.type == "StringBuilder" ? ".append(" : ".add(";
      return add_each(term, script_.is_java ? in_java : adding, element, ")");
    }
    for (const std::string& row : counters_) {
      add_each(term, join({"[", row, "] = "}), element);
      for (const std::string& col : counters_) {
        if (col != row) add_each(term, join({"[", row, "][", col, "] = "}), element_of(element));
      }
    }
  }

  void add_reads(const Term& reader) {
    if (script_.is_java) return add(reader, true, {".nextLine()"});
    const bool is_open = reader.name->is_set || reader.name->is_grown;
    for (const Term& term : terms_) {
      if (term.type == "string" && !is_open) add(reader, true, {".open(", term.text, ")"});
      if (!is_one_of(term.type, "string int") || term.name->is_constant) continue;
      const bool is_hinted = term.type == "string" || !term.name->is_set;
      add(reader, is_hinted, {" >> ", term.text});
      if (term.type == "string" && !term.name->is_parameter)
        needs.push_back(
            {join({"std::getline(", reader.text, ", ", term.text, ");"}), term.text, true});
    }
  }

  // Each parameter takes its namesake, or else the first value of its type that is left.
  [[nodiscard]] std::optional<std::string> arguments_for(const Procedure& callee) const {
    std::vector<Term> left(terms_.rbegin(), terms_.rend());
    std::stable_partition(left.begin(), left.end(),
                          [](const Term& term) { return !!term.name->scope; });
    left.insert(left.end(), values_.begin(), values_.end());
    std::string text;
    for (const Name* parameter : callee.parameters) {
      auto found = std::ranges::find(left, parameter->text, &Term::text);
      if (found == left.end() || found->type != parameter->type)
        found = std::ranges::find(left, parameter->type, &Term::type);
      if (found == left.end()) return std::nullopt;
      const std::string chosen = found->text;
      text += join({text.empty() ? "" : ", ", chosen});
      std::erase_if(left, [&](const Term& term) { return term.text == chosen; });
    }
    return text;
  }

  void add_calls_of(const Procedure& callee) {
    if (callee.result.empty() || callee.name == "main" || &callee == &procedure_ ||
        (callee.is_called && callee.result != "void"))
      return;
    const auto arguments = arguments_for(callee);
    if (!arguments) return;
    const auto add = [&](std::string_view object) {
      needs.push_back(
          {join({object, callee.name, "(", *arguments, ");"}), callee.name, !callee.is_called});
    };
    const bool is_at_hand =
        callee.owner == procedure_.owner && (callee.is_static || !procedure_.is_static);
    if (is_at_hand || callee.owner.empty()) {
      if (script_.is_declared(callee.name, procedure_)) add("");
      return;
    }
    for (const Term& term : terms_) {
      if (term.type == callee.owner) add(term.text + ".");
      if (term.type == callee.owner + "*") add(term.text + "->");
    }
  }

  const Script& script_;
  const Procedure& procedure_;
  const std::vector<Term>& terms_;
  std::vector<std::string> numbers_;
  std::vector<std::string> counters_;  // The local ones.
  std::vector<Term> values_;
};

}  // namespace

std::vector<Need> needs_of(const Script& script, const Procedure& procedure,
                           const std::vector<Term>& terms) {
  return Needs(script, procedure, terms).needs;
}

}  // namespace triwizard::program
