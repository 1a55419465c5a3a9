#include "ui/menu_items.hpp"

#include <algorithm>

#include "maze/gallery.hpp"
#include "text/strings.hpp"

namespace triwizard {
namespace {

class Menu {
 public:
  explicit Menu(const Gui& gui) : app(gui.app), workspace(gui.workspace) {}

  MenuItem& add(std::string_view label, std::string_view command, std::string_view argument = {}) {
    return items.emplace_back(
        MenuItem{std::string(label), std::string(command), std::string(argument)});
  }
  void heading(std::string_view label) { add(label, {}); }
  void rule() { add({}, {}); }

  void service(std::string_view label, Service which) {
    if (app.host.offers(which)) add(label, kServiceNames[which]);
  }

  // One item for each name, with a tick on the current one.
  void choice(std::string_view command, std::span<const std::string_view> names,
              std::string_view current) {
    for (const std::string_view name : names) {
      add(capitalised(std::string(name)), command, name).ticked = name == current;
    }
  }

  const App& app;
  const Workspace& workspace;
  std::vector<MenuItem> items;
};

void maze_menu(Menu& menu) {
  const App& app = menu.app;
  menu.add("Open a file…", "pick-file");
  menu.add("Paste or type…", "dialog", "paste");
  menu.add("Generate…", "dialog", "generate");
  if (!app.host.recent_files().empty()) menu.add("Recent files", "menu", "recent");
  if (const Document* before = app.history.before())
    menu.add("Undo: back to " + before->title, "undo");
  menu.heading("Gallery");
  for (const GalleryMaze& maze : gallery()) {
    MenuItem& item = menu.add(maze.title, "gallery", maze.name);
    item.ticked = maze.title == app.history.current().title;
    item.detail = maze.lesson;
  }
}

void recent_menu(Menu& menu) {
  constexpr std::size_t kLongest = 40;
  for (const std::string& path : menu.app.host.recent_files()) {
    const std::size_t cut =
        path.size() <= kLongest ? 0 : path.find_first_of("/\\", path.size() - kLongest);
    const bool whole = cut == 0 || cut == std::string::npos;
    menu.add(whole ? path : "…" + path.substr(cut), kServiceNames[Service::OpenRecent], path);
  }
}

void solver_menu(Menu& menu) {
  constexpr Names<Solver, 4> kDetails{
      {"Returns true or false: is there a route?", "Returns the route as a string, such as \"NE\".",
       "Tries the way nearest to the cup first.", "Tries every alternative and keeps the best."}};
  const SolveOptions& options = menu.app.options();
  for (const Solver solver : kSolvers) {
    MenuItem& item = menu.add(capitalised(std::string(name_of(solver))), "solver", name_of(solver));
    item.ticked = solver == options.solver;
    item.detail = kDetails[solver];
  }
  menu.rule();
  MenuItem& marks = menu.add("Keep marks", "marks", options.keep_marks ? "pick-up" : "keep");
  marks.ticked = options.keep_marks;
  marks.detail = "Dead ends stay marked, so they are not searched again.";
  menu.add("Direction order: " + to_text(options.order), "menu", "order");
}

void order_menu(Menu& menu) {
  Order order = kCompassOrder;
  do {
    const std::string label = join({capitalised(name_of(order[0])), ", ", name_of(order[1]), ", ",
                                    name_of(order[2]), ", ", name_of(order[3])});
    menu.add(label, "order", to_text(order)).ticked = order == menu.app.options().order;
  } while (std::next_permutation(order.begin(), order.end()));
}

void share_menu(Menu& menu) {
  menu.add("Copy a link to this moment", "copy-link");
  menu.service("Embed in a course page…", Service::EmbedDialog);
  menu.heading("Save");
  menu.add("The maze as text", "save-maze");
  menu.add("The transcript as text", "save-transcript");
  menu.service("This picture as PNG", Service::SavePicture);
  menu.add("The maze and route as SVG", "save-maze-svg");
  menu.add("The call tree as SVG", "save-tree-svg");
  menu.service("The whole app, for offline use", Service::OfflineFile);
  menu.heading("Copy");
  menu.add("The maze", "copy-maze");
  menu.add("The whole transcript", "copy-transcript");
}

void view_menu(Menu& menu) {
  const View& view = menu.app.view;
  menu.add("Heat map", "toggle-heat").ticked = view.heat;
  menu.items.back().detail = "How often each square has been entered.";
  menu.add("Follow the patronus", "toggle-follow").ticked = menu.workspace.follow;
  menu.add("Zoom in", "zoom-in");
  menu.add("Zoom out", "zoom-out");
  menu.add("Fit the maze", "zoom-fit");
  menu.rule();
  menu.add(join({"Text size: ", std::to_string(view.text_size), "%"}), "menu", "text-size");
  menu.add(join({"Theme: ", kThemeNames[view.theme]}), "menu", "theme");
  menu.add(join({"Motion: ", kMotionNames[view.motion]}), "menu", "motion");
  menu.service("Screen reader view", Service::HtmlView);
  menu.service("Full screen", Service::FullScreen);
  if (view.embedded) menu.service("Open in a new tab", Service::NewTab);
}

void text_size_menu(Menu& menu) {
  for (const int size : kTextSizes) {
    const std::string number = std::to_string(size);
    menu.add(number + "%", "text-size", number).ticked = size == menu.app.view.text_size;
  }
}

void pause_menu(Menu& menu) {
  const Player& player = menu.app.player;
  menu.heading("Play goes by");
  menu.choice("play-grain", kGrainNames.all, kGrainNames[player.play_grain]);
  menu.heading("Pause between steps");
  for (const std::uint32_t stop : Pause::kStops) {
    const std::string time = to_text(Pause{stop});
    menu.add(time + " ms", "pause-time", time).ticked = stop == player.pause.microseconds;
  }
}

void jump_menu(Menu& menu) {
  const Player& player = menu.app.player;
  menu.add("Next backtrack", "next-backtrack");
  menu.add("The deepest call", "deepest");
  menu.add("The cup", "cup");
  menu.heading("Backwards");
  menu.add("Play backwards", "play-back");
  menu.add("Step back over a call", "over-back");
  menu.add("Back to before this call", "out-back");
  menu.heading("Breakpoints");
  menu.add("Set by clicking squares", "toggle-breaks").ticked = menu.workspace.setting_breaks;
  menu.add("Next breakpoint", "next-break").enabled = player.has_breaks();
  menu.add("Previous breakpoint", "previous-break").enabled = player.has_breaks();
  menu.add("Clear all", "clear-breaks").enabled = player.has_breaks();
  menu.heading("Show every line");
  const auto toggle = [&](std::string_view label, std::string_view command, Grain grain) {
    const bool by_line = grain == Grain::Line;
    menu.add(label, command, kGrainNames[by_line ? Grain::Move : Grain::Line]).ticked = by_line;
  };
  toggle("When stepping", "grain", player.step_grain);
  toggle("When playing", "play-grain", player.play_grain);
}

void playback_menu(Menu& menu) {
  menu.add(join({"Pause: ", to_text(menu.app.player.pause), " ms"}), "menu", "pause");
  menu.add("Step over a call", "over");
  menu.add("Step out of this call", "out");
  menu.heading("Jump to");
  jump_menu(menu);
}

void more_menu(Menu& menu) {
  const View& view = menu.app.view;
  menu.add("Solver", "menu", "solver");
  menu.add("Predict", "toggle-predict").ticked = view.mode == Mode::Predict;
  menu.add("Check my output…", "dialog", "check");
  if (!view.locked) {
    menu.rule();
    menu.add("Open a file…", "pick-file");
    menu.add("Paste or type…", "dialog", "paste");
    menu.add("Edit the maze", "toggle-edit").ticked = view.mode == Mode::Edit;
  }
  menu.rule();
  menu.add("Share", "menu", "share");
  menu.add("View", "menu", "view");
  menu.add("Help", "dialog", "help");
}

struct NamedMenu {
  std::string_view name;
  void (*fill)(Menu&);
};

constexpr auto kMenus = std::to_array<NamedMenu>({
    {"maze", maze_menu},
    {"recent", recent_menu},
    {"solver", solver_menu},
    {"order", order_menu},
    {"share", share_menu},
    {"view", view_menu},
    {"text-size", text_size_menu},
    {"theme",
     [](Menu& menu) { menu.choice("theme", kThemeNames.all, kThemeNames[menu.app.view.theme]); }},
    {"motion",
     [](Menu& menu) {
       menu.choice("motion", kMotionNames.all, kMotionNames[menu.app.view.motion]);
     }},
    {"pause", pause_menu},
    {"jump", jump_menu},
    {"playback", playback_menu},
    {"more", more_menu},
});

}  // namespace

std::vector<MenuItem> menu_items(const Gui& gui, std::string_view name) {
  Menu menu(gui);
  for (const auto& known : kMenus) {
    if (known.name == name) known.fill(menu);
  }
  return std::move(menu.items);
}

}  // namespace triwizard
