#include "ui/panels/toolbar.hpp"

#include <vector>

#include "text/strings.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

constexpr float kSpacing = 6;
constexpr std::string_view kBrand = "Triwizard Maze";

// The higher its rank, the sooner an item gives way.
struct Item {
  Button button;
  int rank;
  bool on_right;
};

constexpr int kBrandRank = 6;
constexpr int kLastRank = 7;

Button mode_button(const App& app, const char* label, const char* command, Mode mode,
                   const char* tip) {
  return {.label = label,
          .command = command,
          .look = app.view.mode == mode ? Look::On : Look::Plain,
          .tip = tip};
}

std::vector<Item> items_of(const Gui& gui) {
  const App& app = gui.app;
  const SolveOptions& options = app.options();
  std::vector<Item> items;
  if (!app.view.locked) {
    Button undo = icon_button(Icon::Undo, "Undo: back to the maze before", "undo");
    undo.enabled = app.history.before() != nullptr;
    items = {{{.label = "Open…", .command = "pick-file", .tip = "Open a maze file"}, 4, false},
             {{.label = "Paste…",
               .command = "dialog",
               .argument = "paste",
               .tip = "Paste or type a maze"},
              4,
              false},
             {mode_button(app, "Edit", "toggle-edit", Mode::Edit, "Draw your own maze"), 3, false}};
    if (undo.enabled) items.push_back({undo, 7, false});
  }
  const std::string solver =
      join({gui.narrow ? "" : "Solver: ", name_of(options.solver),
            options.order == kCompassOrder ? "" : ", " + to_text(options.order),
            options.keep_marks ? ", marks" : ""});
  items.push_back(
      {{.label = capitalised(solver), .command = "menu", .argument = "solver", .id = "Solver"},
       1,
       true});
  items.push_back({mode_button(app, "Predict", "toggle-predict", Mode::Predict,
                               "Test yourself on what happens next"),
                   2, true});
  items.push_back({{.label = "Check my output",
                    .command = "dialog",
                    .argument = "check",
                    .tip = "Find where your own program goes wrong"},
                   3,
                   true});
  items.push_back({{"Share", "menu", "share"}, 5, true});
  items.push_back({{.label = "?",
                    .command = "dialog",
                    .argument = "help",
                    .tip = "Help and keys",
                    .id = "Help"},
                   5,
                   true});
  return items;
}

}  // namespace

void draw_toolbar(Gui& gui, Rect row) {
  const Scope scope("toolbar");
  const Button mazes{.label = gui.app.history.current().title,
                     .command = "menu",
                     .argument = "maze",
                     .id = "Mazes"};
  const Button more{.label = "More",
                    .command = "menu",
                    .argument = "more",
                    .icon = Icon::Menu,
                    .icon_only = true};
  const float brand_width = gui.paint.width(kBrand, gui.strong(16)) + 14;
  const float title_width = std::min(width_of(gui, mazes), gui.narrow ? 120.0F : 150.0F);
  const std::vector<Item> items = items_of(gui);
  const auto needed = [&](int rank) {
    float width = title_width + (rank >= kBrandRank ? brand_width : 0) +
                  (rank < 5 ? gui.control_height + kSpacing : 0);
    for (const Item& item : items)
      width += item.rank <= rank ? width_of(gui, item.button) + kSpacing : 0;
    return width;
  };
  int rank = kLastRank;
  while (rank > 0 && needed(rank) > row.width()) --rank;
  const float spare = row.width() - needed(rank);

  if (rank >= kBrandRank) gui.paint.text(row.cut_left(brand_width), kBrand, gui.strong(16));
  const float title_extra = limited(width_of(gui, mazes) - title_width, 0, spare);
  const Rect title =
      row.cut_left(title_width + title_extra, kSpacing).with_height(gui.control_height);
  if (gui.app.view.locked) {
    gui.paint.text(title, mazes.label, gui.quiet(14));
  } else {
    draw(gui, title, mazes);
  }
  for (const bool on_right : {false, true}) {
    if (on_right) row.left += spare - title_extra;
    for (const Item& item : items) {
      if (item.rank <= rank && item.on_right == on_right)
        draw_left(gui, row, item.button, kSpacing);
    }
  }
  if (rank < 5) draw_left(gui, row, more);
}

}  // namespace triwizard
