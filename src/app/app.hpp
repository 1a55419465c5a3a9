// The whole state of the app, without a window.
//
//   App app(host);
//   start(app, address);           // saved.hpp
//   send(app, "step");             // commands.hpp: the only way in for keys, buttons and the API
//   while (app.busy()) app.update(seconds);
//
// The host must outlive it. Whatever draws it takes it as const.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/comparison.hpp"
#include "app/history.hpp"
#include "app/host.hpp"
#include "app/intake.hpp"
#include "app/parameters.hpp"
#include "app/player.hpp"
#include "app/review.hpp"
#include "app/run.hpp"
#include "app/view.hpp"
#include "tutor/quiz.hpp"

namespace triwizard {

struct App {
  explicit App(Host& its_host);

  [[nodiscard]] const Maze& maze() const { return run->trace().maze(); }
  [[nodiscard]] const Trace& trace() const { return run->trace(); }
  [[nodiscard]] const Playback& playback() const { return run->playback(); }
  [[nodiscard]] const SolveOptions& options() const { return run->trace().options(); }

  // The tabs on offer, and the one of them that is open. Predict hides those that tell the future.
  [[nodiscard]] std::vector<Panel> tabs() const;
  [[nodiscard]] std::optional<Panel> open_tab() const;

  // Lets time pass: records, compares and plays, for a few milliseconds at most.
  void update(double seconds);
  [[nodiscard]] bool busy() const;

  // Records for this long at most.
  void record_for(double seconds);

  // These start a new run. If memory runs out they throw, and the maze on screen stays.
  void open(Document document, const std::optional<SolveOptions>& new_options = {});
  void rerun(const Document& document, const SolveOptions& new_options);

  // Records as far as it must. In Predict it stops at the first open question.
  void go_to(Step step);
  // As go_to, but a breakpoint on the way ends the journey. True if none did.
  bool travel_to(Step step);

  void play(Time time);
  void set_mode(Mode mode);

  // Shows why the command now running did nothing, and makes it the command's result.
  void refuse(const Problem& problem, std::string_view file = {});
  void report_lack_of_memory();

  Host& host;
  History history;
  std::unique_ptr<Run> run;
  Player player;
  View view;
  std::optional<Notice> notice;
  Intake paste_box;
  Review review;
  std::optional<Quiz> quiz;
  std::optional<Comparison> comparison;

  struct Editing {
    std::optional<Stroke> stroke;
    bool amending = false;             // The next change joins the last one in the history.
    std::optional<std::string> typed;  // The text box's content, while it is the user's own.
    std::optional<Problem> problem;    // Why that is no maze.
  } editing;

  std::optional<std::string> refusal;
  Parameters awaiting_maze;  // A link's parameters, while its maze is being fetched.
  bool work_unsaved = false;
  bool visiting = false;  // The maze came with the address, so it must not displace the user's own.
  std::string saved_settings;

  // Each grows when that thing changes, so that views can keep what they have worked out.
  std::uint32_t revision = 0;
  std::uint32_t run_serial = 0;
  std::uint32_t opened_serial = 0;

 private:
  void record_batch();
  void compare_for(double seconds);
  void advance_playback(double seconds);
  void advance_student_trail(double seconds);
  [[nodiscard]] bool offers_tab(Panel panel) const;
  [[nodiscard]] bool comparing() const;
  [[nodiscard]] bool warming() const { return view.heat && !run->heat_is_current(); }
};

}  // namespace triwizard
