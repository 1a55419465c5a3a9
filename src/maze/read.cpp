#include "maze/read.hpp"

#include <algorithm>
#include <utility>

#include "maze/read_block.hpp"
#include "maze/read_cells.hpp"
#include "maze/read_legend.hpp"
#include "maze/read_shape.hpp"
#include "maze/read_validate.hpp"
#include "text/decode.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

using namespace reader;

std::string which_lines(const Grid& grid) {
  const std::string first = std::to_string(grid.rows.front().line.number);
  const std::string last = std::to_string(grid.rows.back().line.number);
  return first == last ? join({"took line ", first, " as the maze"})
                       : join({"took lines ", first, " to ", last, " as the maze"});
}

Style style_of(const Block& block, const std::vector<Tile>& tiles) {
  const bool blank_floor = std::any_of(tiles.begin(), tiles.end(), [](const Tile& tile) {
    return tile.cell == ' ' && tile.symbol.role == Role::Floor;
  });
  return block.size || blank_floor ? Style::Cs142 : Style::Comp142;
}

}  // namespace

Reading read_maze(std::string_view bytes, const ReadOptions& options) {
  Decoded decoded = decode_text(bytes);
  Source source(decoded.text);
  Block block;
  Grid grid;
  std::optional<Problem> problem = std::move(decoded.problem);
  if (!problem) problem = find_block(source, block);
  if (!problem) problem = cut_cells(source, block, grid);
  if (!problem) problem = shape_grid(source, block.size, grid);
  if (problem) return {.problem = std::move(*problem)};
  if (block.amid_text) source.assume(which_lines(grid));

  const std::vector<Tile> tiles = choose_legend(source, grid, options);
  Reading reading = validate(source, grid, tiles, options);
  if (reading.maze) {
    reading.maze->style = options.style.value_or(style_of(block, tiles));
    reading.note = source.note();
  }
  return reading;
}

}  // namespace triwizard
