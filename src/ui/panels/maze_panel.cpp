#include "ui/panels/maze_panel.hpp"

#include <cmath>

#include "ui/panels/maze_legend.hpp"
#include "ui/panels/maze_notes.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

constexpr Camera::Limits kSquareSizes{.fitted = 72, .closest = 110};

std::string_view command_for_square(const Gui& gui) {
  if (gui.app.view.mode == Mode::Edit) return "stroke";
  if (gui.app.quiz) return "answer-square";
  return gui.workspace.setting_breaks ? "break-square" : "visit";
}

std::uint64_t route_key(const App& app, std::size_t route) {
  return std::uint64_t{app.run_serial} << 32U | route;
}

void add_compared_routes(const App& app, MazePicture& picture) {
  const std::vector<Outcome>& outcomes = app.comparison->outcomes();
  // The boolean solver's route is the directional one's.
  for (std::size_t solver = 1; solver < outcomes.size(); ++solver) {
    picture.add_route(solver - 1, route_key(app, 0),
                      [&] { return outcomes[solver].route.value_or(""); });
  }
}

// The route that the marks do not show: shortest's best so far, or that of a run cut short.
void add_known_route(const App& app, MazePicture& picture) {
  const Playback& playback = app.playback();
  const Trace& trace = app.trace();
  if (playback.done() && !trace.outcome()->complete) {
    picture.add_route(MazePicture::kBand, route_key(app, ~0U),
                      [&] { return trace.outcome()->route.value_or(""); });
  } else if (const auto best = playback.best_route();
             best && app.options().solver == Solver::Shortest) {
    picture.add_route(MazePicture::kBand, route_key(app, *best),
                      [&] { return trace.routes().letters(*best); });
  }
}

}  // namespace

void MazePanel::draw(Gui& gui, Rect area) {
  const Scope scope("maze");
  const Maze& maze = gui.app.maze();
  gui.paint.fill(area, gui.colours.panel, kPanelRadius);
  draw_tools(gui, area);

  const ImVec2 rulers = ruler_room(gui, maze);
  const float margin = gui.narrow ? 4 : 12;
  const Rect view{area.left + margin + rulers.x, area.top + margin + rulers.y, area.right - margin,
                  area.bottom - 4};
  if (view.empty()) return;
  if (std::exchange(opened_serial_, gui.app.opened_serial) != gui.app.opened_serial) {
    camera_.fit();
    cursor_ = maze.start;
  }
  camera_.frame(gui, view, corner_of({maze.rows, maze.cols}), kSquareSizes);
  const Contact contact = gui.control("maze", view);
  if (contact.focused) use_keys(gui);
  use_pointer(gui, contact);
  if (contact.activated && !contact.clicked)
    gui.send(command_for_square(gui), to_argument(cursor_));
  glide(gui);

  compose(gui);
  gui.paint.push_clip(camera_.fitted() ? area.inset(3, 0) : view);
  picture_.draw(gui, camera_);
  draw_notes(gui, contact.focused);
  Painter::pop_clip();

  const Playback& playback = gui.app.playback();
  const auto running = playback.depth() > 0 ? std::optional(playback.moment().here) : std::nullopt;
  draw_rulers(gui, camera_, maze, gui.lit() ? gui.lit() : running);
  const ImVec2 origin = camera_.to_screen({0, 0}) - rulers - ImVec2(4, 4);
  const ImVec2 end = camera_.to_screen(corner_of({maze.rows, maze.cols})) + ImVec2(8, 8);
  picture_area_ = Rect{origin.x, origin.y, end.x, end.y}.within(area.inset(3, 0));
}

void MazePanel::zoom(const Gui& gui, float factor) {
  const ImVec2 patronus = camera_.to_screen(patronus_ + ImVec2(0.5F, 0.5F));
  following_ =
      gui.workspace.follow && gui.app.view.mode != Mode::Edit && camera_.view().contains(patronus);
  camera_.zoom(factor, following_ ? patronus : camera_.view().centre());
}

void MazePanel::draw_tools(Gui& gui, Rect& area) const {
  Button view = icon_button(Icon::Sliders, "View", "menu");
  view.argument = "view";
  Button fit{.label = "Fit",
             .command = "zoom-fit",
             .look = Look::Bare,
             .tip = "Fit the maze",
             .id = "Fit the maze"};
  fit.enabled = !camera_.fitted();
  Button zoom_out = icon_button(Icon::Minus, "Zoom out", "zoom-out");
  zoom_out.enabled = fit.enabled;
  std::vector<Button> tools{view};
  const App& app = gui.app;
  if (app.view.embedded && app.host.offers(Service::FullScreen)) {
    tools.push_back(icon_button(Icon::FullScreen, "Full screen", "full-screen"));
  }
  if (app.view.embedded) tools.push_back(icon_button(Icon::NewTab, "Open in a new tab", "new-tab"));
  for (const Button& zoom : {icon_button(Icon::Plus, "Zoom in", "zoom-in"), zoom_out, fit})
    tools.push_back(zoom);

  // Where height is scarce the tools stand at the side. Those that do not fit are in the menu.
  if (area.height() < 340) {
    Rect column = area.cut_right(gui.control_height + 4, -4).inset(2, 2);
    for (const Button& tool : tools) {
      if (column.height() >= gui.control_height)
        triwizard::draw(gui, column.cut_top(gui.control_height), tool);
    }
    if (area.height() > 220) draw_maze_legend(gui, area.cut_bottom(22).inset(10, 0).moved(0, -2));
    return;
  }
  Rect row = area.cut_bottom(gui.control_height + 10).inset(kGap, 0);
  if (row.width() > 520) tools[0] = {"View", "menu", "view", Icon::None, false, Look::Bare};
  Rect tool_row = row;
  for (const Button& tool : tools) row.right -= width_of(gui, tool);
  tool_row.left = row.right;
  for (const Button& tool : tools) draw_left(gui, tool_row, tool, 0);
  draw_maze_legend(gui, row.inset(kGap, 0));
}

void MazePanel::use_keys(Gui& gui) {
  const bool editing = gui.app.view.mode == Mode::Edit;
  const Position moved = move_by_arrow_keys(gui, gui.app.maze(), cursor_);
  if (std::exchange(cursor_, moved) != moved) {
    following_ = false;
    if (editing && gui.shift()) gui.send("drag", to_argument(cursor_));
  }
  if (editing && gui.key("h")) gui.send("place-start", to_argument(cursor_));
  if (editing && gui.key("c")) gui.send("place-cup", to_argument(cursor_));
  if (!following_) camera_.keep_in_view(gui, middle_of(cursor_));
  gui.point_at(cursor_);
}

void MazePanel::use_pointer(Gui& gui, const Contact& contact) {
  const bool editing = gui.app.view.mode == Mode::Edit;
  if (camera_.steer(gui, contact, !editing)) {
    following_ = false;
    // Or the next step would drag the view back from under the user's hand.
    if (gui.app.player.playing && contact.held) gui.workspace.follow = false;
  }
  const auto square = square_under_pointer(gui, camera_, gui.app.maze());
  if (editing) paint_with_pointer(gui, contact, square);
  if (!square || !contact.hovered) return;
  gui.point_at(*square);
  if (editing) return;
  if (contact.clicked) gui.send(command_for_square(gui), to_argument(*square));
  const float slack = 5 * gui.paint.scale();
  if (ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
      ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < slack * slack) {
    gui.send("break-square", to_argument(*square));
  }
}

// Nothing is painted until the pointer moves on or lifts, since a second finger may yet make the
// touch a pinch.
void MazePanel::paint_with_pointer(Gui& gui, const Contact& contact,
                                   std::optional<Position> square) {
  if (contact.pressed) {
    stroke_at_ = square;
    stroke_begun_ = false;
  }
  if (gui.input.pinch) stroke_at_.reset();
  if (!stroke_at_) return;
  const bool moved = square && square != stroke_at_;
  const bool by_mouse = ImGui::GetIO().MouseSource != ImGuiMouseSource_TouchScreen;
  if ((moved || by_mouse || !contact.held) && !std::exchange(stroke_begun_, true)) {
    gui.send("stroke", to_argument(*stroke_at_));
  }
  if (moved) gui.send("drag", to_argument(*(stroke_at_ = square)));
  if (!contact.held) stroke_at_.reset();
}

void MazePanel::glide(Gui& gui) {
  const Playback& playback = gui.app.playback();
  const Player& player = gui.app.player;
  const ImVec2 target = corner_of(playback.moment().here);
  const bool fast = player.playing && player.pause.microseconds < 50'000;
  if (fast || std::abs(target.x - patronus_.x) + std::abs(target.y - patronus_.y) > 2.5F)
    patronus_ = target;
  const float rate = player.playing && player.pause.microseconds < 200'000 ? 40 : 22;
  gui.ease(patronus_.x, target.x, rate);
  gui.ease(patronus_.y, target.y, rate);
  if (std::exchange(step_, playback.step()) != playback.step())
    following_ = gui.app.view.mode != Mode::Edit;
  if (following_ && gui.workspace.follow) camera_.keep_in_view(gui, patronus_ + ImVec2(0.5F, 0.5F));
}

void MazePanel::compose(const Gui& gui) {
  const App& app = gui.app;
  const Playback& playback = app.playback();
  picture_.begin(app.run->shared_maze());
  const bool editing = app.view.mode == Mode::Edit;
  if (editing && !(playback.done() && playback.depth() == 0)) return add_known_route(app, picture_);
  if (playback.depth() > 0) picture_.add_patronus(patronus_, playback.moment());
  if (app.open_tab() == Panel::Compare && app.comparison) {
    add_compared_routes(app, picture_);
    if (!app.player.playing) return;
  }
  picture_.add_marks(playback, app.run_serial);
  add_known_route(app, picture_);
  if (app.view.heat && app.run->heat())
    picture_.add_heat(app.trace(), *app.run->heat(), app.run_serial);
}

void MazePanel::draw_notes(Gui& gui, bool focused) const {
  const App& app = gui.app;
  if (app.open_tab() != Panel::Compare) {
    if (app.view.heat && app.run->heat()) draw_heat_counts(gui, camera_, *app.run->heat());
    if (app.view.mode != Mode::Edit) draw_glance(gui, camera_);
    draw_breakpoints(gui, camera_);
    if (app.quiz) {
      draw_choices(gui, camera_, *app.quiz);
    } else if (app.review.report) {
      draw_review(gui, camera_, app.review);
    }
  }
  for (const auto& square : {gui.lit(), gui.workspace.selected_square}) {
    if (!square) continue;
    const Rect area = area_of(camera_, *square);
    gui.paint.outline(area, gui.colours.text, area.width() * 0.22F, focused ? 3 : 2);
  }
}

}  // namespace triwizard
