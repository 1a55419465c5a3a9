#include "ui/panels/panels.hpp"

#include <cmath>

#include "ui/kit/widgets.hpp"
#include "ui/panels/drawing_panel.hpp"

namespace triwizard {
namespace {

bool reads_at_length(const present::Tabs& tabs) {
  return tabs.open == Panel::Report || tabs.open == Panel::Lines;
}

// The five steps would take a second row, which a phone cuts off with the wrong step in it.
void keep_three_steps(present::Sheet& verdict) {
  for (auto& any : verdict.pieces) {
    auto* list = std::get_if<present::piece::Buttons>(&any);
    while (list != nullptr && list->is_checklist && list->all.size() > 3) {
      const bool is_past = list->all[1].look == present::Look::Right;
      list->all.erase(is_past ? list->all.begin() : list->all.end() - 1);
    }
  }
}

}  // namespace

// The first has the largest place.
Panels::Parts Panels::parts_to_show(const App& app) {
  frame_ = present::maze_frame(app);
  stack_ = present::stack(app);
  tabs_ = present::tabs(app);
  // A tab that a command opens, as a report is, must come out from behind the others.
  const bool new_report = renew(report_, app.stage.review ? app.stage.review->report : nullptr);
  if (renew(last_tab_, app.view.tab) || (new_report && report_)) {
    tab_sheet_ = {};
    if (last_tab_ != Panel::Steps) front_ = Part::Tabs;
  }
  verdict_ = present::verdict_card(app);
  if (verdict_ && renew(errand_, app.program->errand)) front_ = Part::Tabs;
  if (app.is<Editing>()) return {Part::Maze, Part::Editor};
  Parts parts{Part::Maze};
  if (app.view.allows(Panel::Stack)) parts.push_back(Part::Stack);
  if (tabs_.open) parts.push_back(Part::Tabs);
  if (tabs_.open && app.view.swapped) std::swap(parts.front(), parts.back());
  return parts;
}

void Panels::draw(Gui& gui, Rect area, float gap) {
  Workspace& workspace = gui.workspace;
  if (const auto gesture = std::exchange(workspace.gesture, {})) maze_.make_gesture(gui, *gesture);
  const std::uint32_t pointed = std::exchange(workspace.pointed_frame, 0);
  Parts parts = parts_to_show(gui.app);
  stack_panel_.keep_selection(gui, stack_);
  frame_of_interest_ = pointed != 0 ? pointed : workspace.selected_frame;
  const auto draw_first = [&, first = parts.front()](Rect place) {
    draw_card(gui, place, {first});
  };

  if (parts.size() == 1 || (gui.narrow && area.height() < 270)) {
    draw_card(gui, area, parts);
  } else if (gui.app.view.presenting && !gui.narrow && parts.size() == 3) {
    draw_for_projector(gui, area, gap, parts);
  } else {
    const Maze& maze = gui.app.maze();
    if (gui.narrow) {
      // The maze takes what its shape can use, within limits.
      const float wanted =
          (area.width() - 76) * static_cast<float>(maze.rows) / static_cast<float>(maze.cols) + 54;
      const float most =
          (reads_at_length(tabs_) || verdict_) && front_ == Part::Tabs ? 0.45F : 0.57F;
      draw_first(area.cut_top(
          std::round(verdict_ ? area.height() * 0.34F
                              : limited(wanted, area.height() * 0.4F, area.height() * most)),
          gap));
    } else if (parts.size() == 3 && area.width() >= 1000) {
      first_of_three_[verdict_ ? 1 : 0].draw(gui, "First divider", area, gap, 560, draw_first);
    } else {
      first_of_two_.draw(gui, "First divider", area, gap, 330, draw_first);
    }
    parts.erase(parts.begin());
    draw_side(gui, area, gap, parts);
  }
  if (workspace.pointed_frame != pointed) gui.redo_pass();
}

void Panels::draw_for_projector(Gui& gui, Rect area, float gap, const Parts& parts) {
  const float width = area.width();
  draw_card(gui, area.cut_left(std::round(width * 0.21F), gap), {parts[0]});
  draw_card(gui, area.cut_left(std::round(width * 0.335F), gap), {parts[1]});
  draw_card(gui, area, {parts[2]});
}

void Panels::draw_side(Gui& gui, Rect area, float gap, const Parts& parts) {
  const auto draw_first = [&](Rect place) { draw_card(gui, place, {parts.front()}); };
  if (parts.size() == 2 && area.width() >= 550) {
    second_of_three_[verdict_ ? 1 : 0].draw(gui, "Second divider", area, gap, 260, draw_first);
  } else if (parts.size() == 2 && area.height() >= 460) {
    draw_first(area.cut_top(
        std::round(area.height() * (reads_at_length(tabs_) || verdict_ ? 0.3F : 0.46F)), gap));
  } else {
    return draw_card(gui, area, parts);
  }
  draw_card(gui, area, {parts.back()});
}

void Panels::draw_card(Gui& gui, Rect area, const Parts& parts) {
  // Share offers a picture of the maze as it is on screen.
  const bool sharing = gui.workspace.menu == present::Menu::Share;
  if (sharing && parts.size() > 1 && std::ranges::count(parts, Part::Maze) > 0) front_ = Part::Maze;
  const Part front = std::ranges::count(parts, front_) > 0 ? front_ : parts.front();
  const Scope scope(static_cast<std::size_t>(parts.front()));
  gui.paint.fill(area, gui.colours.panel, kPanelRadius);
  if (verdict_ && std::ranges::count(parts, Part::Tabs) > 0 &&
      (front == Part::Tabs || area.height() > 330))
    draw_verdict(gui, area);
  // Where height is scarce, a maze that shares its place with nothing goes without a heading.
  const bool bare = parts.size() == 1 &&
                    (front == Part::Editor ||
                     (front == Part::Maze && area.height() < 330 && !gui.app.view.presenting));
  const float margin = area.width() < 330 ? 0 : 6;
  Rect heading;
  if (!bare || (front == Part::Maze && !frame_.runs.empty())) {
    heading = area.cut_top(gui.touch ? gui.control_height : 38).inset(margin, 0);
    draw_heading(gui, heading, parts, front);
  }
  if (front == Part::Maze) {
    if (parts.size() > 1 && !frame_.runs.empty()) {
      Rect row = area.cut_top(gui.control_height).inset(6, 0);
      const Scope runs("runs");
      tab_bar(gui, row, frame_.runs);
    }
    return draw_maze(gui, heading, area);
  }
  area.bottom -= 6;
  if (front == Part::Editor) {
    area.top += bare ? kPadding : 0;
    return editor_.draw(gui, area, present::editor(gui.app));
  }
  if (front == Part::Stack) return stack_panel_.draw(gui, heading, area, stack_);
  const bool hides_stack = std::ranges::count(parts, Part::Stack) > 0;
  if (hides_stack && !verdict_ && !reads_at_length(tabs_) && tabs_.open != Panel::Compare &&
      area.height() > 100) {
    draw_top_frame(gui, area);
  }
  draw_open_tab(gui, heading, area);
}

void Panels::draw_maze(Gui& gui, Rect heading, Rect area) {
  const present::Sheet trials = present::every_maze(gui.app);
  if (!trials.pieces.empty() && area.height() > 330) {
    const Scope scope("trials");
    every_maze_.draw(
        gui, area.cut_bottom(limited(every_maze_height_ + 10, 30, area.height() * 0.4F)), trials);
    gui.remeasure(every_maze_height_, every_maze_.height());
  }
  using Place = present::MazeFrame::Shows;
  if (frame_.shows == Place::Maze) return maze_.draw(gui, heading, area, frame_);
  if (frame_.shows == Place::Canvas)
    return draw_drawing(gui, area.inset(kPadding, kGap), present::canvas_picture(gui.app));
  if (gui.app.playback().cursor().moves > 0) large_tree_.draw(gui, area);
}

void Panels::draw_verdict(Gui& gui, Rect& area) {
  const Scope scope("verdict");
  const float height = limited(verdict_height_ + 16, 40, area.height() * 0.5F);
  area.top += kGap;
  const Rect card = area.cut_top(std::round(height)).inset(kGap, 0);
  gui.paint.fill(card, faded(gui.colours.wash_of(verdict_->tone), 0.6F), kPanelRadius);
  gui.paint.outline(card, faded(gui.colours.ink_of(verdict_->tone), 0.6F), kPanelRadius);
  if (card.width() < 400) keep_three_steps(verdict_->sheet);
  verdict_sheet_.draw(gui, {card.left, card.top + 10, card.right, card.bottom - 4},
                      verdict_->sheet);
  gui.remeasure(verdict_height_, verdict_sheet_.height());
}

void Panels::draw_heading(Gui& gui, Rect& row, const Parts& parts, Part front) {
  constexpr Names<Part, 4> kTitles{{"Maze", "Stack", "", "Tools"}};
  const bool alone = parts.size() == 1;
  if (alone && front == Part::Maze && !frame_.runs.empty())
    return void(tab_bar(gui, row, frame_.runs));
  if (alone && front != Part::Tabs) {
    const bool tree = front == Part::Maze && frame_.shows == present::MazeFrame::Shows::Tree;
    const std::string_view title = tree ? "Calls" : kTitles[front];
    row.left += kGap;
    row.left +=
        gui.paint.text(row, front == Part::Stack ? stack_.title : title, gui.strong()) + kGap;
    return;
  }
  Controls tabs;
  Parts owners;
  for (const Part part : parts) {
    for (Control& tab : part == Part::Tabs ? Controls(tabs_.all)
                                           : Controls{{std::string(kTitles[part]), {}, true}}) {
      if (part != front) tab.ticked = false;
      tabs.push_back(std::move(tab));
      owners.push_back(part);
    }
  }
  // Other tools give way to the tabs, but editing is the next thing to do with a verdict.
  const bool edits =
      verdict_ && front == Part::Tabs && tabs_.open == Panel::Steps && !tabs_.tools.empty();
  const float kept = edits ? width_of(gui, tabs_.tools.front()) + 1 : 0;
  row.right -= kept;
  if (const auto pressed = tab_bar(gui, row, tabs)) front_ = owners[*pressed];
  row.right += kept;
}

void Panels::draw_open_tab(Gui& gui, Rect heading, const Rect& area) {
  const Panel tab = *tabs_.open;
  std::span<const Control> tools = tabs_.tools;
  float width = 0;
  for (const Control& tool : tools) width += width_of(gui, tool);
  for (; width > heading.width() && !tools.empty(); tools = tools.subspan(1))
    width -= width_of(gui, tools.front());
  buttons_right(gui, heading, tools, 0);

  if (tab == Panel::Steps || tab == Panel::Output || tab == Panel::Lines) {
    return lists_[tab].draw(gui, area, present::list(gui.app, tab, frame_of_interest_));
  }
  if (tab == Panel::Tree && gui.app.playback().cursor().moves > 0) return tree_.draw(gui, area);
  tab_sheet_.draw(gui, area, present::tab_sheet(gui.app, tab));
}

}  // namespace triwizard
