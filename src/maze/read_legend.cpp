#include "maze/read_legend.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "text/strings.hpp"

namespace triwizard {
namespace {

struct Legend {
  std::string_view hedges;  // Any of them.
  std::string_view floors;  // One of them, or else the blank and the period together.
  std::string_view ends;    // Pairs of start and cup, tried after kUsualEnds.
};

constexpr std::string_view kUsualEnds = "HC hc Hc hC SE se SF sf SG sg AB RC ^E";
constexpr std::string_view kUsualFloors = " .-_0oO·░□⬜";

// The first legend that explains the most squares wins. Hedges of different rows never mix, since
// a * among # is more often a route drawn in than a hedge.
constexpr auto kLegends = std::to_array<Legend>({
    {"#", kUsualFloors, ""},
    {"%", kUsualFloors, "P."},  // Pacman.
    {"@TOW", " .-_", ""},       // Moving AI: out of bounds, trees and water.
    {"Xx", kUsualFloors, ""},
    {"*", kUsualFloors, ""},
    {"+", kUsualFloors, ""},
    {"1", " .0", "23"},
    {"█▓▒■⬛🟩🟫🧱", kUsualFloors, ""},
    {"+-|", " .", ""},
    {"─│┌┐└┘├┤┬┴┼╴╵╶╷═║╔╗╚╝╠╣╦╩╬━┃┏┓┗┛┣┫┳┻╋", " .", ""},
});

bool is_in(std::string_view characters, const Tile& mark) {
  return characters.find(mark.symbol.text) != std::string_view::npos;
}

std::vector<Tile> count_marks(const Grid& grid) {
  // Neighbouring cells are mostly alike, and one counter would make each wait for the last.
  constexpr std::size_t kLanes = 4;
  std::array<std::array<std::uint32_t, 256>, kLanes> counts{};
  for (const Row& row : grid.rows) {
    const std::string_view cells = row.cells;
    const auto count = [&](std::size_t lane, std::size_t at) {
      ++counts[lane][static_cast<unsigned char>(cells[at])];
    };
    std::size_t at = 0;
    for (; at + kLanes <= cells.size(); at += kLanes) {
      for (std::size_t lane = 0; lane < kLanes; ++lane) count(lane, at + lane);
    }
    for (; at < cells.size(); ++at) count(0, at);
  }
  std::vector<Tile> marks;
  for (std::size_t code = 0; code < counts[0].size(); ++code) {
    const auto cell = static_cast<unsigned char>(code);
    std::size_t count = 0;
    for (const auto& lane : counts) count += lane[cell];
    if (count == 0) continue;
    const auto rarer = std::find_if(marks.begin(), marks.end(),
                                    [&](const Tile& mark) { return mark.count < count; });
    marks.insert(rarer, {{grid.character(cell)}, Basis::Unknown, cell, count});
  }
  return marks;
}

bool is_only_at(const Tile& mark, const Grid& grid, const std::optional<Position>& at) {
  if (!at || mark.count > 1) return false;
  const auto row = static_cast<std::size_t>(at->row);
  const auto col = static_cast<std::size_t>(at->col);
  return row < grid.rows.size() && col < grid.rows[row].cells.size() &&
         static_cast<unsigned char>(grid.rows[row].cells[col]) == mark.cell;
}

void settle(Tile& mark, Role role, Basis basis) {
  mark.symbol.role = role;
  mark.basis = basis;
}

void apply_options(std::vector<Tile>& marks, const ReadOptions& options) {
  for (Tile& mark : marks) {
    if (is_in(options.walls, mark)) settle(mark, Role::Hedge, Basis::User);
    for (const Symbol& given : options.legend) {
      if (given.text == mark.symbol.text) settle(mark, given.role, Basis::User);
    }
  }
}

// What a legend, with one pair of ends, makes of the marks that the user has left open.
struct Fit {
  std::array<std::optional<Role>, 256> roles{};  // In the marks' order.
  std::size_t squares = 0;                       // How many it explains.
  int ends = 0;
};

Fit fit_of(const std::vector<Tile>& marks, const Legend& legend, std::string_view ends) {
  Fit fit;
  const Tile* floor = nullptr;
  for (std::size_t at = 0; at < marks.size(); ++at) {
    const Tile& mark = marks[at];
    if (mark.basis == Basis::User) continue;
    if (is_in(ends, mark)) {
      fit.roles[at] = ends.starts_with(mark.symbol.text) ? Role::Start : Role::Cup;
      // A period is a cup only opposite its own start.
      fit.ends += mark.symbol.text == "." ? 0 : 1;
    } else if (is_in(legend.hedges, mark)) {
      fit.roles[at] = Role::Hedge;
    } else if (is_in(legend.floors, mark) &&
               (floor == nullptr || (is_in(" .", *floor) && is_in(" .", mark)))) {
      fit.roles[at] = Role::Floor;
      floor = &mark;
    }
    if (fit.roles[at]) fit.squares += mark.count;
  }
  if (fit.ends == 0 && has_any(ends, ".")) fit.squares = 0;
  return fit;
}

Fit best_fit(const std::vector<Tile>& marks, bool hedges_given) {
  Fit best;
  for (Legend legend : kLegends) {
    if (hedges_given) legend.hedges = {};
    for (const std::string_view pairs : {kUsualEnds, legend.ends}) {
      for (const std::string_view ends : split(pairs, ' ')) {
        const Fit fit = fit_of(marks, legend, ends);
        if (std::pair(fit.squares, fit.ends) > std::pair(best.squares, best.ends)) best = fit;
      }
    }
  }
  return best;
}

bool has_role(const std::vector<Tile>& marks, Role role) {
  return std::any_of(marks.begin(), marks.end(),
                     [&](const Tile& mark) { return mark.symbol.role == role; });
}

// A first offer for the user to correct: the corner is hedge, and single characters are the ends.
void guess_roles(std::vector<Tile>& marks, const Grid& grid) {
  for (Tile& mark : marks) {
    if (mark.basis != Basis::Unknown) continue;
    if (mark.count > 1) {
      const bool in_corner = mark.cell == static_cast<unsigned char>(grid.rows[0].cells[0]);
      if (in_corner || !has_role(marks, Role::Hedge)) mark.symbol.role = Role::Hedge;
    } else if (!has_role(marks, Role::Start)) {
      mark.symbol.role = Role::Start;
    } else if (!has_role(marks, Role::Cup)) {
      mark.symbol.role = Role::Cup;
    }
  }
}

// "a", "a and b", "a, b and c"
std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) text += at + 1 == items.size() ? " and " : ", ";
    text += items[at];
  }
  return text;
}

// Says whatever differs from the assignment's own legend.
void note_legend(Source& source, const std::vector<Tile>& marks) {
  struct Wording {
    Role role;
    std::string_view usual;
    std::string_view meaning;
  };
  constexpr std::array<Wording, 4> kWordings{{{Role::Hedge, "#", " as hedge"},
                                              {Role::Floor, " .", " as floor"},
                                              {Role::Start, "H", " as the start"},
                                              {Role::Cup, "C", " as the cup"}}};
  std::vector<std::string> clauses;
  for (const Wording& wording : kWordings) {
    std::vector<std::string> names;
    bool unusual = false;
    for (const Tile& mark : marks) {
      if (mark.symbol.role != wording.role || mark.basis != Basis::Legend) continue;
      unusual = unusual || !names.empty() || !is_in(wording.usual, mark);
      names.push_back(name_of(mark.symbol));
    }
    if (unusual) clauses.push_back(join({listed(names), wording.meaning}));
  }
  if (!clauses.empty()) source.assume(join({"read ", listed(clauses)}));
}

}  // namespace

std::string name_of(const Symbol& symbol) {
  if (symbol.text == " ") return "blanks";
  const bool like_punctuation = has_any(".,;:-_`\"", symbol.text);
  return like_punctuation ? join({"'", symbol.text, "'"}) : symbol.text;
}

std::vector<Tile> choose_legend(Source& source, const Grid& grid, const ReadOptions& options) {
  std::vector<Tile> marks = count_marks(grid);
  apply_options(marks, options);
  const bool hedges_given = !options.walls.empty() && has_role(marks, Role::Hedge);
  const Fit fit = best_fit(marks, hedges_given);
  for (std::size_t at = 0; at < marks.size(); ++at) {
    Tile& mark = marks[at];
    if (mark.basis == Basis::User) continue;
    if (const std::optional<Role> role = fit.roles[at]) {
      settle(mark, *role, Basis::Legend);
    } else if (is_only_at(mark, grid, options.start) || is_only_at(mark, grid, options.cup)) {
      settle(mark, Role::Floor, Basis::User);
    } else if (hedges_given) {
      settle(mark, Role::Floor, Basis::Legend);
    }
  }
  note_legend(source, marks);
  guess_roles(marks, grid);
  return marks;
}

}  // namespace triwizard
