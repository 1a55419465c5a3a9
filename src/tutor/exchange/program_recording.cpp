#include "tutor/exchange/program_recording.hpp"

#include <algorithm>
#include <utility>

namespace triwizard::program {

ProgramRecording::ProgramRecording(const std::shared_ptr<const Maze>& maze,
                                   std::span<const File> sources)
    : EventRecording(maze) {
  for (const File& source : sources) add_file(source.name, source.bytes);
}

void ProgramRecording::take(Unpacker& events) {
  while (!events.is_empty()) {
    const auto event = events.take<RunEvent>();
    take_step(event, events);
    take_drawing(event, events);
  }
}

void ProgramRecording::take_step(RunEvent event, Unpacker& events) {
  std::array<std::string, 4> texts;
  switch (event) {
    case RunEvent::Reach: return reach(events.take<std::uint32_t>());
    case RunEvent::Test: {
      const auto line = events.take<std::uint32_t>();
      events(texts);
      return test(line, {texts[0], texts[1], texts[2], texts[3], events.take<bool>()});
    }
    case RunEvent::Call: {
      const auto called = events.take<Call>();
      call(called, events.take<std::uint32_t>());
      open_calls_.push_back(called.square.has_value());
      if (called.square) search_calls_.push_back(last_step());
      return;
    }
    case RunEvent::Leave:
      leave(events.take<Returned>());
      if (open_calls_.back()) search_returns_.push_back(last_step());
      return open_calls_.pop_back();
    case RunEvent::Assign:
      events(texts[0]);
      return assign(texts[0], events.take<std::optional<std::string>>());
    case RunEvent::Write: {
      const auto square = events.take<Position>();
      return write(square, events.take<char>());
    }
    case RunEvent::Print:
      events(texts[0]);
      return print(texts[0], events.take<std::optional<Position>>());
    case RunEvent::Fault: fault_ = last_step(); return;
    case RunEvent::Finish: {
      RunEnd ending;
      events(ending.kind, ending.title, ending.summary, ending.answer);
      return finish(std::move(ending), events.take<std::uint32_t>());
    }
    default: return;
  }
}

void ProgramRecording::take_drawing(RunEvent event, Unpacker& events) {
  if (event == RunEvent::Canvas) events(blank_.width, blank_.height, blank_.background);
  if (event == RunEvent::Figure) drawn_.push_back({events.take<Figure>()});
  if (event == RunEvent::Clear) clearings_.push_back({last_step(), ++strokes_, 0});
  if (event != RunEvent::Draw && event != RunEvent::Redraw) return;
  std::vector<Stamp>& stamps = drawn_[events.take<std::size_t>()].stamps;
  const auto colour = event == RunEvent::Draw ? events.take<std::uint32_t>() : stamps.back().colour;
  stamps.push_back({last_step(), ++strokes_, colour});
}

SearchCount ProgramRecording::search_count(Step step) const {
  const auto by_now = [&](const std::vector<Step>& steps) {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(steps, step) - steps.begin());
  };
  return {by_now(search_calls_), by_now(search_calls_) + by_now(search_returns_)};
}

std::uint32_t ProgramRecording::line_of(const std::optional<SourceLine>& place) const {
  for (const ListedFile& file : listed_files()) {
    if (!place || place->file != file.name || place->line < 1) continue;
    return file.first_line + std::min<std::uint32_t>(place->line, std::max(file.lines, 1U)) - 1;
  }
  return 0;
}

CanvasPicture ProgramRecording::canvas_at(Step step) const {
  const auto latest = [&](const std::vector<Stamp>& stamps) {
    const auto after = std::ranges::upper_bound(stamps, step, {}, &Stamp::step);
    return after == stamps.begin() ? Stamp{} : after[-1];
  };
  CanvasPicture picture = blank_;
  const std::uint32_t cleared = latest(clearings_).order;
  for (const Drawn& drawn : drawn_) {
    const Stamp stamp = latest(drawn.stamps);
    if (stamp.order > cleared)
      picture.strokes.push_back({&drawn.figure, stamp.colour, stamp.order});
  }
  // A heap sort is a third of the code of std::sort, which nothing else in the page uses.
  std::ranges::make_heap(picture.strokes, {}, &CanvasPicture::Stroke::order);
  std::ranges::sort_heap(picture.strokes, {}, &CanvasPicture::Stroke::order);
  return picture;
}

}  // namespace triwizard::program
