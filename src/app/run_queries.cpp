// Queries on the run and the moment of it that playback has reached.
#include <array>

#include "app/queries.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "trace/narration.hpp"
#include "trace/transcript_view.hpp"

namespace triwizard {
namespace {

using Text = std::string_view;

std::string result_text(const Outcome& outcome) {
  constexpr std::size_t kMostLetters = 600;
  return join({result_summary(outcome), " Greatest depth: ", grouped(outcome.max_depth), ".",
               outcome.route ? " Route: " + quoted(*outcome.route, kMostLetters) : ""});
}

std::string settings(const App& app, Text /*argument*/) {
  return JsonObject()
      .add("solver", name_of(app.options().solver))
      .add("order", to_text(app.options().order))
      .add("keepMarks", app.options().keep_marks)
      .add("pause", to_text(app.player.pause))
      .add("grain", kGrainNames[app.player.step_grain])
      .add("playGrain", kGrainNames[app.player.play_grain])
      .add("hasBreaks", app.player.has_breaks())
      .text();
}

// In Predict nothing may tell how long the run is, and the question stands in for the sentence.
std::string moment(const App& app, Text /*argument*/) {
  const Playback& playback = app.playback();
  const Position here = playback.depth() > 0 ? playback.moment().here : app.maze().start;
  return JsonObject()
      .add("run", app.run_serial)
      .add("step", playback.step())
      .add("lastStep", app.quiz ? playback.step() : app.trace().last_step())
      .add("depth", playback.depth())
      .add("calls", playback.cursor().calls)
      .add("here", JsonArray().add(here.row).add(here.col))
      .add("playing", app.player.playing.has_value())
      .add("sentence", is_asking(app) ? "" : caption(playback))
      .add("result", playback.done() ? result_text(*app.trace().outcome()) : "")
      .add("progress", app.run->recording() ? progress_summary(*app.run) : "")
      .text();
}

JsonObject frame_json(const App& app, const StackFrame& frame) {
  // The stack would answer "which call resumes?" at a glance.
  const bool hidden = frame.depth < app.playback().depth() && app.quiz && app.quiz->waiting() &&
                      app.quiz->question()->kind == QuestionKind::Resume;
  JsonArray ways;
  for (std::size_t at = 0; at < frame.ways.size() && !hidden; ++at) {
    ways.add(JsonArray().add(name_of(frame.ways[at])).add(name_of(frame.fates[at])));
  }
  return JsonObject()
      .add("depth", frame.depth)
      .add("call", hidden ? "solve(?, ?)" : call_text(frame.at))
      .add("status", hidden ? "" : frame_status(app.playback(), frame))
      .add("ways", ways);
}

// The running call first.
std::string stack(const App& app, Text argument) {
  const ListPage page(app.playback().depth(), argument, 0);
  JsonArray frames;
  for (const StackFrame& frame :
       stack_frames(app.playback(), page.total - page.first, page.count)) {
    frames.add(frame_json(app, frame));
  }
  return page.json(frames);
}

std::string code(const App& app, Text /*argument*/) {
  const std::vector<CodeLine>& code = app.run->code();
  const auto running = line_of(code, app.playback().moment().action);
  JsonArray lines;
  for (std::size_t at = 0; at < code.size(); ++at) {
    lines.add(JsonObject()
                  .add("text", code[at].text)
                  .add("indent", code[at].indent)
                  .add("current", at == running)
                  .add("breaks", app.player.breaks_on(at)));
  }
  return lines.text();
}

std::string output(const App& app, Text argument) {
  constexpr std::size_t kWidest = 300;
  TranscriptView transcript(app.playback());
  const std::uint32_t count = transcript.line_count();
  // The result comes before the last picture, and is what a student looks for.
  const ListPage page(count, argument, count - 1 - (app.playback().done() ? app.maze().rows : 0));
  JsonArray lines;
  for (const OutputLine& line : transcript.lines(page.first, page.count, kWidest)) {
    lines.add(line.text);
  }
  return page.json(lines);
}

// A row for each solver: its name and, once they are known, its steps, calls and greatest depth.
std::string compare(const App& app, Text /*argument*/) {
  if (app.open_tab() != Panel::Compare) return "null";
  JsonArray rows;
  for (std::size_t at = 0; at < kSolvers.size(); ++at) {
    JsonArray row;
    row.add(name_of(kSolvers[at]));
    if (app.comparison && at < app.comparison->outcomes().size()) {
      const Outcome& outcome = app.comparison->outcomes()[at];
      row.add(outcome.route ? grouped(outcome.route->size()) : "no route")
          .add(join({outcome.complete ? "" : "more than ", grouped(outcome.calls)}))
          .add(grouped(outcome.max_depth));
    }
    rows.add(row);
  }
  return rows.text();
}

constexpr auto kQueries = std::to_array<Query>({{"settings", settings},
                                                {"moment", moment},
                                                {"stack", stack},
                                                {"code", code},
                                                {"output", output},
                                                {"compare", compare}});

}  // namespace

std::span<const Query> run_queries() {
  return kQueries;
}

}  // namespace triwizard
