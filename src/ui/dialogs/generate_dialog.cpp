// A maze from a kind, a size and a seed.
#include "app/commands.hpp"
#include "text/strings.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/widgets.hpp"

namespace triwizard {

std::string GenerateDialog::recipe_text() const {
  return join({name_of(static_cast<MazeKind>(kind_)), ",", numbers_[0], ",", numbers_[1], ",",
               numbers_[2]});
}

void GenerateDialog::draw_fields(Gui& gui, Rect& area) {
  constexpr std::array<std::string_view, 3> kKinds{"Perfect", "With loops", "Open field"};
  constexpr std::array<std::string_view, 3> kNumbers{"Rows", "Columns", "Seed"};
  kind_ = segments(gui, area.cut_top(gui.control_height, kGap), kKinds, kind_).value_or(kind_);
  Rect labels = area.cut_top(18, 2);
  Rect fields = area.cut_top(gui.control_height, kGap);
  const float width = (area.width() - 2 * kGap) / 3;
  for (std::size_t at = 0; at < kNumbers.size(); ++at) {
    gui.paint.text(labels.cut_left(width, kGap), kNumbers[at], gui.quiet());
    const FieldEvent event =
        text_field(gui, fields.cut_left(width, kGap), {kNumbers[at], numbers_[at]});
    numbers_[at] = event.text.value_or(numbers_[at]);
    if (event.submitted) gui.send("generate", recipe_text());
  }
}

void GenerateDialog::draw(Gui& gui, MazePreview& preview) {
  // A larger one would be made anew at every keystroke, and show nothing but grey.
  constexpr int kMostSquaresToPreview = 90'000;
  Rect area = begin_dialog(gui, "Generate a maze", {560, 640});
  Rect buttons = area.cut_bottom(gui.control_height, 10);
  draw_fields(gui, area);
  const auto recipe = parse_recipe(recipe_text());
  const auto problem =
      recipe ? check_recipe(*recipe)
             : Problem{"Rows, columns and seed must be whole numbers.", "Type digits only."};
  if (std::exchange(previewed_, recipe_text()) != recipe_text()) {
    const bool small = !problem && recipe->rows * recipe->cols <= kMostSquaresToPreview;
    maze_ = small ? Document::generated(*recipe).maze : nullptr;
    gui.redo_pass();
  }
  if (problem) {
    callout(gui, area, describe(*problem), gui.colours.bad_wash, {gui.colours.bad, 14});
  } else {
    gui.paint.paragraph(area, "One seed gives the same maze on every computer.", gui.quiet(), 4);
  }
  if (maze_) preview.draw(gui, area, maze_, false);

  if (draw_left(gui, buttons, {.label = "Next seed", .enabled = recipe.has_value()})) {
    numbers_[2] = std::to_string(recipe->seed + 1);
  }
  draw_right(gui, buttons,
             {.label = "Use this maze",
              .command = "generate",
              .argument = recipe_text(),
              .look = Look::Primary,
              .enabled = !problem});
}

}  // namespace triwizard
