// The app's state as a URL, and back. docs/links.md lists the parameters.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "app/app.hpp"

namespace triwizard {

// Mail programs and course systems may cut a longer link off.
constexpr std::size_t kSafeLinkLength = 2000;

std::string write_link(const App& app);

// The maze and the solver alone, as the part of a link after its "#".
std::string write_work(const App& app);

// Takes a whole URL, or what follows its "?" or "#". What is wrong with it is refused and shown;
// the rest still applies.
void open_link(App& app, std::string_view address);

bool names_a_maze(const Parameters& parameters);

// Everything but the maze.
void apply_parameters(App& app, const Parameters& parameters);

// Whether text that was pasted is a link and not a maze.
bool is_link(std::string_view text);

}  // namespace triwizard
