#include "ui/maze/annotations.hpp"

#include <cmath>
#include <string>

#include "ui/kit/icons.hpp"

namespace triwizard {
namespace {

void draw_arrow(const Board& board, Position from, Position to, Colour colour) {
  const ImVec2 start = board.area_of(from).centre();
  const ImVec2 span = board.area_of(to).centre() - start;
  const float length = std::hypot(span.x, span.y);
  if (length == 0) return;
  const ImVec2 square = span * (board.camera.scale() / length);
  board.gui.paint.arrow(start + square * 0.4F, start + span + square * 0.1F, colour,
                        limited(board.camera.scale() * 0.1F, 1.5F, 5));
}

void draw_glance(const Board& board, const Glance& glance) {
  const Palette& colours = board.gui.colours;
  if (glance.kind == Glance::Kind::Returning) {
    return draw_arrow(board, glance.from, glance.to,
                      colours.ink_of(present::tone_of(glance.verdict)));
  }
  const bool blocked = glance.kind == Glance::Kind::Blocked;
  board.ring(glance.to, blocked ? colours.text : colours.accent);
  if (glance.kind == Glance::Kind::Calling)
    draw_arrow(board, glance.from, glance.to, colours.accent);
  const float margin = board.camera.scale() * 0.14F;
  const Rect area = board.area_of(glance.to).inset(margin, margin);
  if (blocked)
    board.gui.paint.line({area.right, area.top}, {area.left, area.bottom}, colours.text, 2);
}

// The start has the ring's own colour, so the ring stands on a wider one in the panel's.
void draw_breakpoint(const Board& board, Position square) {
  const Gui& gui = board.gui;
  const Rect area = board.area_of(square);
  const float width = limited(area.width() * 0.09F, 1.5F, 5);
  gui.paint.outline(area, gui.colours.panel, area.width() / 2, width * 1.7F);
  gui.paint.outline(area, gui.colours.start, area.width() / 2, width);
}

void draw_heat_counts(const Board& board, const HeatMap& heat) {
  const Area seen = board.visible_squares();
  const Ink ink = board.gui.mono(limited(board.camera.scale() * 0.22F, 9, 14));
  for (int row = seen.first.row; row <= seen.last.row; ++row) {
    for (int col = seen.first.col; col <= seen.last.col; ++col) {
      const std::uint32_t entries = heat.counts()[board.maze.index({row, col})];
      if (entries == 0) continue;
      board.gui.paint.text(
          board.area_of({row, col}).inset(2, 1).cut_bottom(ink.size + 2),
          entries < 1000 ? std::to_string(entries) : std::to_string(entries / 1000) + "k", ink,
          Align::Right);
    }
  }
}

// The marks show the stack. Where the program's own grid says otherwise, that is shown too.
void draw_content(const Board& board, const present::MazeScene& scene, Position square) {
  const Gui& gui = board.gui;
  const int index = board.maze.index(square);
  const char content = scene.contents[index];
  const Square kind = board.maze.at(square);
  const char marked = kind == Square::Cup ? 'C' : '#';
  const char read =
      square == board.maze.start ? 'H' : (kind == Square::Floor ? scene.floor : marked);
  const Standing standing = standing_of(gui.app.playback().marks()[index]);
  const bool walked = standing == Standing::OnStack || standing == Standing::OnRoute;
  const Rect area = board.area_of(square);
  if (content == read && read == scene.floor && standing == Standing::OnStack &&
      square != scene.walker) {
    gui.paint.disc(area.centre(), area.width() * 0.1F, gui.colours.panel);
  }
  if (content == read || content <= ' ' || (walked && kind == Square::Floor) ||
      (read == 'H' && content == scene.floor))
    return;
  gui.paint.disc(area.centre(), area.width() * 0.3F, gui.colours.student);
  gui.paint.text(area, content == '.' ? "·" : std::string(1, content),
                 {gui.colours.panel, limited(area.width() * 0.5F, 8, 24), Face::Strong},
                 Align::Centre);
}

void draw_flag(const Board& board, const present::Flag& flag, bool above) {
  const Gui& gui = board.gui;
  const Colour colour = gui.colours.ink_of(flag.tone);
  const Rect area = board.area_of(flag.square);
  const bool is_the_cup = board.maze.at(flag.square) == Square::Cup;
  if (flag.from && !is_the_cup) draw_arrow(board, *flag.from, flag.square, colour);
  board.ring(flag.square, colour);
  if (flag.icon != Icon::None) {
    gui.paint.fill(area, colour, area.width() * 0.22F);
    draw_icon(gui.paint, flag.icon, area.centre(), gui.colours.panel, area.width() * 0.7F);
  }
  if (flag.label.empty()) return;
  const Ink ink{gui.colours.panel, 12, Face::Strong};
  const float width = gui.paint.width(flag.label, ink) + 12;
  const Rect room = gui.paint.clip().inset(width / 2, 10);
  ImVec2 centre{area.centre().x, above ? area.top - 11 : area.bottom + 11};
  // A tag would hide several small squares, so it stands beside the maze if there is room.
  const float beside = board.whole().right + 4 + width / 2;
  if (area.width() < 18 && beside <= room.right)
    centre = {beside, area.centre().y + (above ? -9.0F : 9.0F)};
  const Rect tag = Rect::around(
      {limited(centre.x, room.left, room.right), limited(centre.y, room.top, room.bottom)}, width,
      18);
  gui.paint.fill(tag, colour, 5);
  gui.paint.text(tag, flag.label, ink, Align::Centre);
}

}  // namespace

void annotate(const Board& board, const present::MazeScene& scene) {
  if (scene.heat != nullptr && board.camera.scale() >= 24) draw_heat_counts(board, *scene.heat);
  const Area seen = board.visible_squares();
  for (int row = seen.first.row;
       !scene.contents.empty() && board.camera.scale() >= 9 && row <= seen.last.row; ++row) {
    for (int col = seen.first.col; col <= seen.last.col; ++col)
      draw_content(board, scene, {row, col});
  }
  if (scene.glance && board.camera.scale() >= 9) draw_glance(board, *scene.glance);
  for (const Position square : scene.breakpoints) draw_breakpoint(board, square);
  // The highest flag has its label above it and the others below, so that none covers a square.
  const auto highest = std::ranges::min_element(
      scene.flags, {}, [](const present::Flag& flag) { return flag.square.row; });
  for (const present::Flag& flag : scene.flags) {
    const bool leads_down = flag.from && flag.from->row < flag.square.row;
    draw_flag(board, flag, &flag == &*highest && !leads_down);
  }
}

}  // namespace triwizard
