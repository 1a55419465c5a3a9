// Slips that take rows for columns, or one neighbour for another.
#include <algorithm>
#include <array>

#include "program/slips/changes/changes.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

bool is_named_for_rows(std::string_view name) {
  const std::string word = lowercase(name);
  return word.find("row") != word.npos || word.find("height") != word.npos || word.ends_with('y') ||
         word.ends_with('i');
}

}  // namespace

void Changes::vary_size(Node node, Node measured) {
  const auto variable = std::ranges::find(script_.names, unit_of(node), &Name::value);
  const bool is_kept = variable != script_.names.end() && variable->type == "int";
  shift_size(node, is_kept ? &*variable : nullptr);
  const bool is_misnamed =
      is_kept && is_named_for_rows(variable->text) == static_cast<bool>(container_in(measured));
  if (is_misnamed) exchange_sizes(node, *variable);
  const Type type = script_.type_of(measured);
  const auto measure = [&](std::string_view text, const Type& its) {
    std::string_view size = its.ends_with("[]") ? ".length" : ".length()";
    if (!script_.is_java || its.ends_with('>')) size = ".size()";
    add(Kind::Size, Odds::Likely, node, join({text, size}), node.text()).fit =
        is_misnamed ? 1.5 : 0;
  };
  if (const Node rows = container_in(measured)) {
    measure(rows.text(), script_.type_of(rows));
  } else if (!element_of(element_of(type)).empty()) {
    const bool is_a_list = script_.is_java && type.ends_with('>');
    measure(join({measured.text(), is_a_list ? ".get(0)" : "[0]"}), element_of(type));
  }
}

void Changes::shift_size(Node node, const Name* variable) {
  for (const std::string_view change : {" - 1", " + 1"}) {
    Slip& slip =
        add(Kind::Term, Odds::Hinted, node, join({"(", node.text(), change, ")"}), node.text());
    for (const int side : {-1, 1}) {
      const Name* partner = variable != nullptr ? script_.partner_of(*variable, side) : nullptr;
      if (partner != nullptr && variable->value == node && partner->value.text().ends_with(change))
        slip.fit = 2;
    }
    if (slip.fit > 0) slip.odds = Odds::Likely;
  }
}

// The height and the width may each have been given the other's value.
void Changes::exchange_sizes(Node node, const Name& variable) {
  const Name* partner = script_.partner_of(variable, 1);
  const Node block = variable.scope;
  if (partner == nullptr || !partner->value || !block || partner->scope != block) return;
  Slip& slip = add(Kind::Size, Odds::Likely, block,
                   exchanged(block, variable.value, partner->value), node.text());
  slip.location.line = node.line();
  slip.fit = 2;
}

void Changes::vary_cell(Node cell, Node row, Node col) {
  vary_square(cell, row, col);
  if (row && col && row.text() != col.text())
    add(Kind::Variables, Odds::Likely, cell, exchanged(cell, row, col),
        join({row.text(), " and ", col.text()}))
        .fit -= 0.5;
}

// As in `(row - 1, col)` or `[row][col + 1]`.
void Changes::vary_square(Node whole, Node row, Node col) {
  const auto base_of = [&](Node node) {
    const bool steps = is_any(node.field("operator"), "+ -") && node.field("right").text() == "1";
    const Node base = steps ? node.field("left") : node;
    const Name* name = script_.name_of(base);
    const bool fits =
        name != nullptr && name->type == "int" && (name->is_parameter || !name->scope);
    return fits ? base.text() : std::string_view();
  };
  const std::string_view down = base_of(row);
  const std::string_view across = base_of(col);
  if (down.empty() || across.empty()) return;
  constexpr std::array<std::array<std::string_view, 2>, 5> kSteps{
      {{" - 1", ""}, {" + 1", ""}, {"", " + 1"}, {"", " - 1"}, {"", ""}}};
  for (const auto& [first, second] : kSteps) {
    std::string text = with(whole, col, join({across, second}));
    text.replace(row.begin() - whole.begin(), row.text().size(), join({down, first}));
    if (text != whole.text()) add(Kind::Square, Odds::Hinted, whole, text, {});
  }
}

}  // namespace triwizard::program
