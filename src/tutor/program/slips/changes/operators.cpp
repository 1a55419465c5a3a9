// Slips in an operator, and parts that a sum or a test lacks or should lack.
#include <algorithm>
#include <array>

#include "program/slips/changes/changes.hpp"
#include "program/slips/source/likeness.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

using Kind = Slip::Kind;

struct Rival {
  std::string_view sign;
  Kind kind;
  std::string_view others;
};

constexpr std::array<Rival, 14> kRivals{{{"<", Kind::Comparison, "<= >"},
                                         {"<=", Kind::Comparison, "< >="},
                                         {">", Kind::Comparison, ">= <"},
                                         {">=", Kind::Comparison, "> <="},
                                         {"==", Kind::Comparison, "!="},
                                         {"!=", Kind::Comparison, "=="},
                                         {"&&", Kind::Connective, "||"},
                                         {"||", Kind::Connective, "&&"},
                                         {"+", Kind::Sign, "-"},
                                         {"-", Kind::Sign, "+"},
                                         {"+=", Kind::Sign, "-="},
                                         {"-=", Kind::Sign, "+="},
                                         {"++", Kind::Sign, "--"},
                                         {"--", Kind::Sign, "++"}}};

// What is only printed may be in any order.
bool is_kept(Node sum) {
  return !call_in(sum.parent().parent()).member.text().starts_with("print") &&
         !sum.parent().is("binary_expression") && !sum.child(0).is("binary_expression");
}

}  // namespace

void Changes::vary_operator(Node node) {
  const std::vector<Node> parts = node.all_children();
  const Node sign = *std::ranges::find(parts, false, &Node::named);
  const Node left = node.field("left");
  const Node right = node.field("right");
  const bool joins_text =
      script_.type_of(left ? left : node) == "string" || script_.type_of(node) == "string";
  const auto rival = std::ranges::find(kRivals, sign.text(), &Rival::sign);
  if (sign.is("/") || sign.is("%"))
    add(Kind::Size, Odds::Unlikely, sign, sign.is("/") ? "%" : "/", sign.text());
  if (rival == kRivals.end()) return;
  if (sign.is("+") && joins_text && is_kept(node))
    add(Kind::Order, Odds::Likely, node, exchanged(node, left, right), "+");
  if (rival->kind == Kind::Sign && joins_text) return;
  for (const std::string_view other : split(rival->others, ' '))
    add(rival->kind, Odds::Likely, sign, other, sign.text());
  if (is_any(sign, "+ - && ||")) {
    const Kind kind = rival->kind == Kind::Sign ? Kind::Term : Kind::Test;
    for (const Node kept : {left, right}) add(kind, Odds::Unlikely, node, kept.text(), sign.text());
  }
  if (rival->kind == Kind::Comparison) vary_comparison(node, sign);
}

void Changes::vary_comparison(Node test, Node sign) {
  const Node left = test.field("left");
  const Node right = test.field("right");
  if (is_any(sign, "== !=")) {
    // As where indexOf's answer is tested.
    if (sign.is("==") && right.text() == "0") add(Kind::Comparison, Odds::Likely, sign, ">=", "==");
    if (script_.type_of(right) == "char") add_a_square(test, sign);
    return;
  }
  if (is_any(test.parent().field("operator"), "&& ||")) add_a_bound(test);
  if (right.kind().ends_with("literal")) return;
  if (!test.parent().is("for_statement")) {
    const std::string_view lower = is_any(sign, "< <=") ? " >= 0 && " : " < 0 || ";
    add(Kind::Test, Odds::Hinted, test, join({"(", left.text(), lower, test.text(), ")"}), "test");
  }
  for (const std::string_view change : {" - 1", " + 1"})
    add(Kind::Term, Odds::Unlikely, left, join({left.text(), change}), sign.text());
}

// What is tested of the row may be missing for the column. That is less likely if the column is
// tested on another line.
void Changes::add_a_bound(Node test) {
  const std::string_view joint = test.parent().field("operator").text();
  for (const int side : {-1, 1}) {
    const std::string other = for_the_other_axis(script_, test, side);
    const std::string_view whole = unit_of(test).text();
    const std::string number = for_the_other_axis(script_, test.field("left"), side);
    const bool has_both_axes =
        whole.find(number + " <") != whole.npos || whole.find(number + " >") != whole.npos;
    if (whole.find(other) == std::string_view::npos)
      add(Kind::Test, has_both_axes ? Odds::Likely : Odds::Unlikely, test,
          join({other, " ", joint, " ", test.text()}), "test");
  }
}

// A test for one kind of square may lack the test for another.
void Changes::add_a_square(Node test, Node sign) {
  for (const char symbol : std::string_view("#CHo. ")) {
    const std::string other = with(test, test.field("right"), std::string{'\'', symbol, '\''});
    add(Kind::Test, symbol == '#' ? Odds::Hinted : Odds::Unlikely, test,
        join({"(", test.text(), sign.is("==") ? " || " : " && ", other, ")"}), sign.text());
  }
}

void Changes::vary_effect(Node node) {
  const std::string_view target = node.child(0).text();
  const Node sign = node.field("right") ? node.field("operator") : Node();
  const std::string_view value = node.field("right").text();
  const Node parent = node.parent();
  if (!parent.is("expression_statement") && !parent.is("for_statement")) {
    std::string text = join({target, node.text().find("++") != target.npos ? " + 1" : " - 1"});
    if (sign) text = sign.is("=") ? value : join({target, sign.text().substr(0, 1), value});
    add(Kind::Effect, Odds::Likely, node, "(" + text + ")", target);
  } else if (sign.is("+=")) {
    add(Kind::Assignment, Odds::Unlikely, sign, "=", "+=");
  } else if (sign.is("=") && script_.type_of(node.child(0)) == "string") {
    add(Kind::Assignment, Odds::Likely, sign, "+=", "=");
  }
}

}  // namespace triwizard::program
