// What is shown and how: the part of the app's state that no run depends on.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "app/editor.hpp"
#include "text/names.hpp"

namespace triwizard {

enum class Mode : std::uint8_t { Watch, Predict, Edit };
constexpr Names<Mode, 3> kModeNames{{"watch", "predict", "edit"}};

enum class Panel : std::uint8_t {
  Toolbar,
  Timeline,
  Stack,
  Steps,
  Output,
  Tree,
  Compare,
  Report,
  Lines
};
constexpr Names<Panel, 9> kPanelNames{
    {"toolbar", "timeline", "stack", "steps", "output", "tree", "compare", "report", "lines"}};

// These share one place. Report and Lines come with a checked output.
constexpr std::array<Panel, 6> kTabs{Panel::Steps,   Panel::Output, Panel::Tree,
                                     Panel::Compare, Panel::Report, Panel::Lines};

enum class Dialog : std::uint8_t { None, Paste, Generate, Check, Help, Score };
constexpr Names<Dialog, 6> kDialogNames{{"none", "paste", "generate", "check", "help", "score"}};

enum class Theme : std::uint8_t { System, Dark, Light };
constexpr Names<Theme, 3> kThemeNames{{"system", "dark", "light"}};

enum class Motion : std::uint8_t { System, Full, Reduced };
constexpr Names<Motion, 3> kMotionNames{{"system", "full", "reduced"}};

constexpr std::array<int, 6> kTextSizes{85, 100, 115, 130, 160, 200};  // Per cent.

struct View {
  Mode mode = Mode::Watch;
  Dialog dialog = Dialog::None;
  Panel tab = Panel::Steps;
  Tool tool = Tool::Draw;
  bool heat = false;

  Theme theme = Theme::System;
  Motion motion = Motion::System;
  int text_size = 100;

  bool embedded = false;
  bool locked = false;         // The visitor cannot change the maze.
  unsigned hidden_panels = 0;  // A bit for each Panel.

  [[nodiscard]] bool allows(Panel panel) const {
    return (hidden_panels >> static_cast<unsigned>(panel) & 1U) == 0;
  }
};

struct Notice {
  enum class Kind : std::uint8_t { Passing, Note, Warning, Error };
  static constexpr Names<Kind, 4> kKindNames{{"passing", "note", "warning", "error"}};

  Kind kind = Kind::Note;
  std::string text;
  std::string offer;  // The label of a button, if there is one, and the command that it sends.
  std::string command;
  std::string argument;
  double age = 0;  // Seconds.
};

}  // namespace triwizard
