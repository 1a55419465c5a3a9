// Commands by which the user chooses or changes the maze.
#include <utility>

#include "app/commands.hpp"
#include "maze/gallery.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

using Text = std::string_view;

bool open_gallery_maze(App& app, Text name) {
  const GalleryMaze* entry = find_gallery_maze(name);
  if (entry != nullptr) app.open(Document::of(*read_maze(entry->text()).maze, entry->title));
  return entry != nullptr;
}

bool generate(App& app, Text argument) {
  const auto recipe = parse_recipe(argument);
  if (!recipe) return false;
  if (const auto problem = check_recipe(*recipe)) {
    app.refuse(*problem);
  } else {
    app.open(Document::generated(*recipe));
  }
  return true;
}

void go_through_history(App& app, const Document* document, void (History::*move)()) {
  if (document == nullptr) return;
  app.rerun(*document, app.options());
  (app.history.*move)();
}

// Part of the edit under way, if there is one, and so undone with it.
void change(App& app, Maze changed) {
  if (changed == app.maze()) return;
  Document document = app.history.current().edited(std::move(changed));
  App::Editing editing = app.editing;
  app.rerun(document, app.options());
  if (std::exchange(editing.amending, true)) {
    app.history.amend(std::move(document));
  } else {
    app.history.push(std::move(document));
  }
  app.editing = std::move(editing);
}

void change_once(App& app, Maze changed) {
  app.editing = {};
  change(app, std::move(changed));
}

bool drag(App& app, Text argument) {
  const auto square = parse_square(app, argument);
  if (square && app.editing.stroke) {
    Maze maze = app.maze();
    app.editing.stroke->extend(maze, *square);
    change(app, std::move(maze));
  }
  return square.has_value();
}

bool begin_stroke(App& app, Tool tool, Text argument) {
  const auto square = parse_square(app, argument);
  if (square) app.editing = {Stroke(app.maze(), tool, *square)};
  return drag(app, argument);
}

bool resize(App& app, Text argument) {
  const auto size = parse_position(argument);
  if (!size || std::min(size->row, size->col) < 1 ||
      std::max(size->row, size->col) > kMaxMazeSide) {
    return false;
  }
  auto maze = resized(app.maze(), size->row, size->col);
  if (maze) change_once(app, std::move(*maze));
  return maze.has_value();
}

bool set_style(App& app, Text name) {
  Maze maze = app.maze();
  if (!assign(maze.style, parse_style(name))) return false;
  change_once(app, std::move(maze));
  return true;
}

bool edit_text(App& app, Text text) {
  if (!app.editing.typed) app.editing = {};
  app.editing.typed = text;
  Reading reading = read_maze(text);
  app.editing.problem.reset();
  if (reading.maze) {
    change(app, std::move(*reading.maze));
  } else {
    app.editing.problem = reading.problem;
  }
  return true;
}

bool type_into_box(App& app, Text text) {
  app.paste_box.replace(std::string(text), "Pasted maze");
  return true;
}

bool assign_role(App& app, Text argument) {
  const std::vector<Text> parts = split(argument, ',');
  if (parts.size() != 2) return false;
  const auto symbol = parse_count(parts[0]);
  const auto role = kRoleNames.parse(parts[1]);
  return symbol && role && app.paste_box.assign(*symbol, *role);
}

template <Role End>
bool place_in_box(App& app, Text argument) {
  const auto square = parse_position(argument);
  return square && app.paste_box.place(End, *square);
}

void accept_box(App& app) {
  if (app.paste_box.text().empty()) app.paste_box.type({});  // A new box has not been read yet.
  const Reading& reading = app.paste_box.reading();
  if (!reading.maze) return app.refuse(reading.problem);
  open_reading(app, reading, app.paste_box.title());
}

constexpr auto kCommands = std::to_array<Command>({
    {"gallery", "the name of a gallery maze, such as dead-ends", open_gallery_maze},
    {"generate", "a kind (perfect, loops or open) and whole numbers for rows, columns and seed",
     generate},
    {"undo", [](App& app) { go_through_history(app, app.history.before(), &History::undo); }},
    {"redo", [](App& app) { go_through_history(app, app.history.after(), &History::redo); }},

    {"box-text", "any text", type_into_box},
    {"box-role", "a character's place in the legend and its role, as 0,hedge", assign_role},
    {"box-start", kASquare, place_in_box<Role::Start>},
    {"box-cup", kASquare, place_in_box<Role::Cup>},
    {"box-accept", accept_box},

    {"edit", [](App& app) { app.set_mode(Mode::Edit); }},
    {"tool", "draw, erase, start or cup",
     [](App& app, Text name) { return assign(app.view.tool, kToolNames.parse(name)); }},
    {"stroke", kASquare, [](App& app, Text at) { return begin_stroke(app, app.view.tool, at); }},
    {"drag", kASquare, drag},
    {"place-start", kASquare, [](App& app, Text at) { return begin_stroke(app, Tool::Start, at); }},
    {"place-cup", kASquare, [](App& app, Text at) { return begin_stroke(app, Tool::Cup, at); }},
    {"resize", "ROWS,COLUMNS, each at most 2048, with room for Harry and the cup", resize},
    {"clear", [](App& app) { change_once(app, cleared(app.maze())); }},
    {"style", "cs142 or comp142", set_style},
    {"edit-text", "any text", edit_text},
});

}  // namespace

std::optional<Recipe> parse_recipe(std::string_view text) {
  const std::vector<Text> parts = split(text, ',');
  if (parts.size() != 4) return std::nullopt;
  const auto kind = parse_maze_kind(parts[0]);
  const auto rows = parse_count(parts[1]);
  const auto cols = parse_count(parts[2]);
  const auto seed = parse_number(parts[3]);
  if (!kind || !rows || !cols || !seed) return std::nullopt;
  return Recipe{*kind, static_cast<int>(*rows), static_cast<int>(*cols), *seed};
}

std::span<const Command> maze_commands() {
  return kCommands;
}

}  // namespace triwizard
