// Lists the slips that could be in what a program spells out, by varying each node of its source.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "program/slips/slip.hpp"
#include "program/slips/source/habits.hpp"
#include "program/slips/source/script.hpp"

namespace triwizard::program {

class Changes {
 public:
  explicit Changes(const Script& script);

  std::vector<Slip> slips;

 private:
  using Kind = Slip::Kind;
  using Odds = Slip::Odds;
  using Form = Rewrite::Form;

  // The statement around a node or, where there is none to guard, the whole expression.
  static Node unit_of(Node node);
  Slip& add(Kind kind, Odds odds, Node node, std::string_view text, std::string_view subject);
  void vary(Node node);

  // values.cpp
  void vary_value(Node node);
  void vary_characters(Node node, std::string_view text);
  void vary_enumerator(Node node);
  void exchange_letters(Node function);

  // operators.cpp
  void vary_operator(Node node);
  void vary_comparison(Node test, Node sign);
  void add_a_bound(Node test);
  void add_a_square(Node test, Node sign);
  void vary_effect(Node node);

  // sizes.cpp
  void vary_size(Node node, Node measured);
  void shift_size(Node node, const Name* variable);
  void exchange_sizes(Node node, const Name& variable);
  void vary_cell(Node cell, Node row, Node col);
  void vary_square(Node whole, Node row, Node col);

  // names.cpp
  void vary_name(Node node);
  void put_terms_for(Node node, const Type& type, Kind kind, Odds odds);
  [[nodiscard]] bool gives_a_first_value(Node target) const;
  void exchange_variables(Node whole);
  void vary_list(Node list);
  void vary_copy(Node creation);
  void open_a_file(Node name);
  void vary_call(Node node, const Access& call);

  // statements.cpp
  void vary_statement(Node statement);
  void vary_declaration(Node declaration);
  void add_a_test(Node test);

  const Script& script_;
  const Habits habits_;
  std::vector<Node> enumerators_;
  // Every symbol that either edition gives a meaning to, and the program's own.
  std::string symbols_ = "#. oCHXNSEW";
};

}  // namespace triwizard::program
