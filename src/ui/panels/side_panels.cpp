#include "ui/panels/side_panels.hpp"

#include "text/strings.hpp"
#include "ui/panels/compare_panel.hpp"
#include "ui/widgets.hpp"

namespace triwizard {
namespace {

float heading_height(const Gui& gui) {
  return gui.touch ? gui.control_height : 38;
}

std::string title_of(Panel panel) {
  return capitalised(std::string(kPanelNames[panel]));
}

// On a touch screen the narrow tabs are widened for a finger, at the cost of the wide ones.
void widen_for_fingers(const Gui& gui, std::vector<float>& widths, float room) {
  const auto count = static_cast<float>(widths.size());
  const float least = std::min(gui.control_height, room / count);
  float excess = 0;
  for (const float width : widths) excess += std::max(width - least, 0.0F);
  const float share = std::min((room - least * count) / std::max(excess, 1.0F), 1.0F);
  for (float& width : widths) width = least + std::max(width - least, 0.0F) * share;
}

void draw_tab_row(Gui& gui, Rect& row, const std::vector<Panel>& tabs, Panel open) {
  const Scope scope("tabs");
  Ink ink = gui.strong();
  float words = 0;
  for (const Panel tab : tabs) words += gui.paint.width(title_of(tab), ink);
  const auto count = static_cast<float>(tabs.size());
  const float shrink = std::min((row.width() - 6 * count) / words, 1.0F);
  const float padding = limited((row.width() - words * shrink) / count, 6, gui.touch ? 22 : 16);
  ink.size *= shrink;
  const float size = ink.size;
  std::vector<float> widths;
  widths.reserve(tabs.size());
  for (const Panel tab : tabs) widths.push_back(gui.paint.width(title_of(tab), ink) + padding);
  if (gui.touch) widen_for_fingers(gui, widths, row.width());
  for (std::size_t at = 0; at < tabs.size(); ++at) {
    const Panel tab = tabs[at];
    const std::string title = title_of(tab);
    const Rect area = row.cut_left(widths[at]);
    ink.size = size;
    while (ink.size > 9 && gui.paint.width(title, ink) > area.width() - 2) ink.size -= 0.5F;
    const Contact contact = gui.control(title, gui.touch ? area : area.inset(0, 3));
    const Ink rest{contact.hovered ? gui.colours.text : gui.colours.quiet, ink.size};
    gui.paint.text(area, title, tab == open ? ink : rest, Align::Centre);
    if (tab == open && tabs.size() > 1) {
      gui.paint.fill(area.inset(padding / 2, 0).with_height(2).moved(0, 13), gui.colours.accent, 1);
    }
    if (!contact.activated) continue;
    gui.workspace.stack_in_front = tab == Panel::Stack;
    // With the stack in front, the maze must not go on showing the compared routes.
    gui.send("tab", kPanelNames[tab == Panel::Stack ? Panel::Steps : tab]);
  }
}

void draw_tab_tools(Gui& gui, Rect row, Panel open) {
  const auto offer = [&](const Button& button) {
    if (row.width() >= width_of(gui, button)) draw_right(gui, row, button, 0);
  };
  if (!gui.narrow && (open == Panel::Tree || open == Panel::Output || gui.workspace.swapped)) {
    offer(icon_button(Icon::Swap, "Swap places with the maze", "swap"));
  }
  if (open == Panel::Output) {
    offer({.label = "Copy",
           .command = "copy-output",
           .look = Look::Bare,
           .tip = "Copy the output so far"});
  }
}

}  // namespace

float SidePanels::height_for_tabs(const Gui& gui, float column_height) {
  const auto tab = gui.app.open_tab();
  const float steps =
      heading_height(gui) + 22.5F * static_cast<float>(gui.app.run->code().size()) + 6;
  if (tab >= Panel::Report) return std::max(column_height * 0.7F, column_height - 200);
  if (tab == Panel::Tree)
    return std::max(column_height * 0.6F, std::min(steps, column_height * 0.6F));
  return std::max(std::min(steps, column_height * 0.56F), column_height * 0.42F);
}

void SidePanels::draw_stack(Gui& gui, Rect area) {
  gui.paint.fill(area, gui.colours.panel, kPanelRadius);
  Rect heading = area.cut_top(38).inset(kPadding, 0);
  const bool done = gui.app.playback().done();
  heading.left += gui.paint.text(heading, done ? "Result" : "Call stack", gui.strong()) + 16;
  if (!done) StackPanel::draw_counts(gui, heading);
  area.bottom -= 6;
  stack_.draw(gui, area);
}

void SidePanels::draw_tabs(Gui& gui, Rect area) {
  const Panel open = *gui.app.open_tab();
  gui.paint.fill(area, gui.colours.panel, kPanelRadius);
  Rect heading = area.cut_top(heading_height(gui)).inset(6, 0);
  draw_tab_row(gui, heading, gui.app.tabs(), open);
  draw_tab_tools(gui, heading, open);
  area.bottom -= 6;
  draw_open_tab(gui, area);
}

void SidePanels::draw_as_one(Gui& gui, Rect area) {
  const Panel open = gui.workspace.stack_in_front ? Panel::Stack : *gui.app.open_tab();
  std::vector<Panel> tabs = gui.app.tabs();
  tabs.insert(tabs.begin(), Panel::Stack);
  gui.paint.fill(area, gui.colours.panel, kPanelRadius);
  Rect heading = area.cut_top(heading_height(gui)).inset(area.width() < 330 ? 0 : 4, 0);
  draw_tab_row(gui, heading, tabs, open);
  draw_tab_tools(gui, heading, open);
  area.bottom -= 4;
  if (open == Panel::Stack) {
    if (heading.width() > 170) StackPanel::draw_counts(gui, heading.inset(kGap, 0));
    return stack_.draw(gui, area);
  }
  if (open < Panel::Compare && gui.app.playback().depth() > 0 && area.height() > 100) {
    draw_running_frame(gui, area.cut_top(28, 3).inset(kGap, 0));
  }
  draw_open_tab(gui, area);
}

void SidePanels::draw_open_tab(Gui& gui, const Rect& area) {
  switch (*gui.app.open_tab()) {
    case Panel::Output: return output_.draw(gui, area);
    case Panel::Tree: return tree_.draw(gui, area);
    case Panel::Compare: return draw_compare_panel(gui, comparison_, area);
    case Panel::Report: return report_.draw_findings(gui, area);
    case Panel::Lines: return report_.draw_lines(gui, area);
    default: return steps_.draw(gui, area);
  }
}

}  // namespace triwizard
