// The one way to change the app. Buttons, keys, links, the page's API and the HTML view all send a
// command's name and an argument in text.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"

namespace triwizard {

// Gives the reason if the command was refused; the app's notice shows it too.
std::optional<std::string> send(App& app, std::string_view name, std::string_view argument = {});

// For a command that runs others. `known_as` is what a refusal calls it.
void dispatch(App& app, std::string_view name, std::string_view argument,
              std::string_view known_as = {});

struct Command {
  using Act = void (*)(App&);
  // False for an argument that is not what it takes.
  using ActOn = bool (*)(App&, std::string_view);

  constexpr Command(std::string_view its_name, Act its_act) : name(its_name), act(its_act) {}
  constexpr Command(std::string_view its_name, std::string_view what, ActOn its_act)
      : name(its_name), takes(what), act_on(its_act) {}

  std::string_view name;
  std::string_view takes;
  Act act = nullptr;
  ActOn act_on = nullptr;
};

// Each table has a file of its own.
std::span<const Command> playback_commands();
std::span<const Command> maze_commands();  // A locked maze refuses these.
std::span<const Command> input_commands();
std::span<const Command> tutor_commands();
std::span<const Command> view_commands();
std::span<const Command> export_commands();

std::vector<Command> all_commands();

// Helpers for the tables.

template <typename Value>
bool assign(Value& target, const std::optional<Value>& parsed) {
  if (parsed) target = *parsed;
  return parsed.has_value();
}

constexpr std::string_view kASwitch = "1 or 0";
constexpr std::string_view kASquare = "a square of the maze, as ROW,COLUMN";

Problem maze_is_locked();

// For a command that would tell what lies ahead. True, and refused, during a round of Predict.
bool keeps_secret(App& app);

std::optional<bool> parse_switch(std::string_view text);  // Nothing at all means on.
std::optional<std::uint32_t> parse_count(std::string_view text);
std::optional<Position> parse_square(const App& app, std::string_view text);
std::optional<Recipe> parse_recipe(std::string_view text);  // "perfect,15,21,7"

// Opens the reading's maze and says what was assumed.
void open_reading(App& app, Reading reading, std::string_view title,
                  const std::optional<SolveOptions>& options = {});

}  // namespace triwizard
