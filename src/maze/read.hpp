// Reads a maze from bytes as people really save them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/maze.hpp"
#include "text/problem.hpp"

namespace triwizard {

enum class Role : std::uint8_t { Floor, Hedge, Start, Cup };

// One character of a grid and what it stands for.
struct Symbol {
  std::string text;  // UTF-8.
  Role role = Role::Floor;
};

// What the user says outright. It overrides whatever the reader would assume.
struct ReadOptions {
  std::optional<Position> start;
  std::optional<Position> cup;
  std::string walls;           // UTF-8: every character in it is hedge.
  std::vector<Symbol> legend;  // Roles for single characters.
  std::optional<Style> style;
};

// A sound grid that still needs the user's word on its legend or its ends.
struct Draft {
  int rows = 0;
  int cols = 0;
  std::vector<Symbol> symbols;          // Commonest first, each with its given or likeliest role.
  std::vector<std::uint8_t> symbol_at;  // Row by row, an index into symbols.
  std::optional<Position> start;        // As far as they are known.
  std::optional<Position> cup;
};

struct Reading {
  std::optional<Maze> maze;
  std::string note;            // With a maze: whatever was assumed, in one line; often empty.
  Problem problem;             // Without a maze: why.
  std::optional<Draft> draft;  // Without a maze, when ReadOptions could still make one of it.
};

Reading read_maze(std::string_view bytes, const ReadOptions& options = {});

}  // namespace triwizard
