// Faults in opening the maze's file, in reading its size, and in keeping the grid.
#include "program/blame/blame.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace triwizard::program {
namespace {

using Kind = Datum::Kind;

Blame misread(Place place, std::string deed, std::initializer_list<std::string_view> why) {
  return {Task::Reading, place, std::move(deed), join(why), "maze-misread"};
}

bool reads_a_number(std::string_view line) {
  return mentions(line, "nextInt") || mentions(line, "parseInt") || mentions(line, "stoi") ||
         (line.find(">> ") != line.npos && !mentions(line, "cin"));
}

bool writes(const Happening& event, int number) {
  return event.kind == Happening::Kind::Write && event.left.is(Kind::Number) &&
         event.left.number == number;
}

std::optional<Blame> lost_grid(const Evidence& evidence) {
  const auto& once = evidence.seen.best_grid;
  if (!once || once->faults > 0 || once->owner.line == 0) return std::nullopt;
  if (evidence.ending() == interpreter::Ending::Crashed &&
      evidence.seen.stop->fault == interpreter::Fault::NoReturn) {
    return std::nullopt;
  }
  const Happening* named = first_where(evidence.seen.before_search, [&](const Happening& event) {
    return event.function->location == once->owner &&
           (once->is_parameter || mentions(evidence.source(event.place), once->name));
  });
  if (named == nullptr) return std::nullopt;
  return misread({once->is_parameter ? once->owner : named->place.location, named->place.lines_run},
                 "keeps the maze to itself",
                 {"The maze is read into this ", once->name,
                  ", which is gone once its function returns, so the rest of the program never "
                  "sees it. How does the maze get to the caller?"});
}

bool crashed_on_an_index(const Evidence& evidence) {
  return !evidence.seen.searched && evidence.seen.stop && is_out_of_range(*evidence.seen.stop);
}

// The function that crashes on a short row has read that as a word.
std::optional<Blame> read_as_a_word(const Evidence& evidence) {
  const Journal& journal = evidence.seen.before_search;
  if (!crashed_on_an_index(evidence) || evidence.request.maze.style != Style::Cs142)
    return std::nullopt;
  const Happening* read = last_where(journal, [&](const Happening& event) {
    return event.kind == Happening::Kind::Line && event.file_is_open &&
           event.function == journal.back().function &&
           mentions(evidence.source(event.place), "next");
  });
  if (read == nullptr) return std::nullopt;
  return misread(read->place, "drops the blanks",
                 {"This way of reading stops at a blank, so a row is too short for ",
                  line_text({evidence.seen.stop->location}), ". Which way reads a whole line?"});
}

// The Java edition's file begins with its size.
std::optional<Blame> misread_size(const Evidence& evidence) {
  const Journal& journal = evidence.seen.before_search;
  const Maze& maze = evidence.request.maze;
  const auto& grid = evidence.seen.grid;
  const auto is_size = [&](const Happening& event) {
    return evidence.request.maze.style == Style::Cs142 && event.file_is_open &&
           reads_a_number(evidence.source(event.place));
  };
  const Happening* first = first_where(journal, is_size);
  if (first == nullptr) return std::nullopt;
  const Happening* row = first_where(after(journal, *first), [&](const Happening& event) {
    const bool is_own = (event.serial == 0 && event.variable != nullptr) ||
                        mentions(evidence.source(event.place), "getline");
    return event.kind == Happening::Kind::Write && event.left.is(Kind::Text) && is_own;
  });
  const Happening* last =
      last_where(row == nullptr ? std::span(journal) : before(journal, *row), is_size);
  const auto was_read = [&](int number) {
    return first_where(journal, [&](const Happening& event) {
             return is_size(event) && writes(event, number);
           }) != nullptr;
  };
  if (was_read(maze.rows) && !was_read(maze.cols) &&
      last->place.location == first->place.location &&
      !mentions(evidence.source(last->place), "parseInt")) {
    return misread(last->place, "reads only a half of the size",
                   {"The file begins with two numbers, ", grouped(maze.rows), " and ",
                    grouped(maze.cols), ", but only the first is kept. What is each of them?"});
  }
  const bool empty_read = row != nullptr && row->left.text.empty();
  const bool empty_row = grid && grid->rows.size() > 1 && grid->rows[0].serial != 0 &&
                         grid->rows[0].cells.empty() && !grid->rows[1].cells.empty();
  // A read whose result is only thrown away leaves the first row as it should be.
  const bool was_skipped = grid && grid->held({0, 0}).is_letter('#');
  // The first line to be read is kept, and proves too short before another is read.
  const auto reads_a_line = [&](const Happening& event) {
    return event.kind == Happening::Kind::Line &&
           mentions(evidence.source(event.place), "nextLine");
  };
  const Happening* line = first_where(after(journal, *first), reads_a_line);
  const bool short_line = crashed_on_an_index(evidence) && line != nullptr &&
                          line == last_where(journal, reads_a_line) &&
                          mentions(evidence.source(line->place), "=") &&
                          evidence.seen.stop->message.find("length 0") != std::string::npos;
  if ((!empty_read && !empty_row && !short_line) || was_skipped) return std::nullopt;
  Blame blame =
      misread(last->place, "leaves the end of its line unread",
              {"Reading the size stops just after the second number, so the next read of a "
               "line gives \"\" and not the maze's first row. What is still left of the first "
               "line?"});
  blame.is_a_cause = true;
  // A line that is read to be thrown away is read once.
  blame.is_certain = empty_read && first_where(after(journal, *row), [&](const Happening& event) {
                                     return event.place.location == row->place.location &&
                                            event.left.text.starts_with('#');
                                   }) != nullptr;
  return blame;
}

std::optional<Blame> exchanged_size(const Evidence& evidence) {
  const Maze& maze = evidence.request.maze;
  const Journal& journal = evidence.seen.before_search;
  const auto& grid = evidence.seen.grid;
  if (maze.rows == maze.cols) return std::nullopt;
  // The first variable to get the number of rows is named for the columns, or the reverse.
  const auto misnamed = [&](int size, std::initializer_list<std::string_view> words) {
    const Happening* write = first_where(journal, [&](const Happening& event) {
      return event.file_is_open && event.variable != nullptr && writes(event, size);
    });
    const auto is_in_its_name = [&](std::string_view word) {
      return lowercase(write->variable->name).find(word) != std::string::npos;
    };
    const bool is_read = write != nullptr && reads_a_number(evidence.source(write->place));
    return is_read && std::ranges::any_of(words, is_in_its_name) ? write : nullptr;
  };
  const Happening* culprit = misnamed(maze.rows, {"col", "wid"});
  if (culprit == nullptr) culprit = misnamed(maze.cols, {"row", "height", "tall"});
  const bool is_misnamed = culprit != nullptr;
  if (culprit == nullptr && grid && std::ssize(grid->rows) == maze.cols) {
    culprit = first_where(journal, [&](const Happening& event) {
      return event.serial == grid->serial ||
             (event.left.is(Kind::Other) && event.left.number == grid->serial);
    });
  }
  if (culprit == nullptr) return std::nullopt;
  Blame blame = misread(culprit->place, "exchanges rows and columns",
                        {"The grid gets ", counted(maze.cols, "row"), ", but the maze has ",
                         counted(maze.rows, "row"), " of ", counted(maze.cols, "column"),
                         ". Which of the two numbers comes first?"});
  blame.id = "row-col-swapped";
  blame.is_certain = is_misnamed;
  return blame;
}

bool is_a_reader(const interpreter::Local& local) {
  const std::string& type = local.variable.type;
  return (type.ends_with("fstream") && !type.ends_with("ofstream")) || type == "Scanner" ||
         type.ends_with("Reader");
}

}  // namespace

std::optional<Blame> blame_unopened_file(const Evidence& evidence) {
  const auto declares_a_reader = [&](const Happening& event) {
    const std::string_view line = evidence.source(event.place);
    return std::ranges::any_of(event.function->locals, [&](const interpreter::Local& local) {
      const std::string& type = local.variable.type;
      return is_a_reader(local) && line.find(type.substr(type.rfind(':') + 1)) != line.npos &&
             mentions(line, local.variable.name) && !mentions(line, "System");
    });
  };
  if (evidence.seen.got_the_maze) return std::nullopt;
  const Happening* declared = first_where(evidence.seen.before_search, declares_a_reader);
  // Until something crashes for want of the maze, a loader may simply not be in use yet.
  const bool has_crashed = evidence.ending() == interpreter::Ending::Crashed;
  if (declared == nullptr) return has_crashed ? blame_unused_loader(evidence) : std::nullopt;
  // It has asked for a name and gone on without reading one.
  const std::span earlier = before(evidence.seen.before_search, *declared);
  const auto& prints = evidence.seen.prints;
  const bool has_asked = !prints.empty() && prints[0].second.lines_run < declared->place.lines_run;
  const Place answer = evidence.seen.first_answer_at;
  const bool has_read = answer && answer.lines_run <= declared->place.lines_run;
  if (has_asked && !has_read) {
    Place asked = prints[0].second;
    for (const auto& [offset, place] : prints) {
      const bool has_words = evidence.source(place).find('"') != std::string_view::npos;
      if (has_words && place.lines_run < declared->place.lines_run) asked = place;
    }
    const Happening* next = first_where(
        earlier, [&](const Happening& event) { return event.place.lines_run > asked.lines_run; });
    return misread((next != nullptr ? next : declared)->place, "goes on without the file's name",
                   {"No answer has been read by now, so no file is opened on ",
                    line_text(declared->place), ". Where does the name come from?"});
  }
  return as_a_cause(
      misread(declared->place, "reads from no file",
              {"The maze's file is never opened in this run, so what is read through this is "
               "not the maze. Where is it told which file to open?"}));
}

// A local variable that has a field's name, while the field is never set.
std::optional<Blame> blame_hidden_field(const Evidence& evidence, const Journal& journal) {
  const interpreter::Program& program = *evidence.plan.staging.build->program;
  std::vector<const interpreter::Variable*> tried;
  for (const Happening& event : journal) {
    const interpreter::Variable* local = local_set_by(event);
    if (local == nullptr || std::ranges::count(tried, local) > 0) continue;
    tried.push_back(local);
    const std::string& name = local->name;
    const auto is_namesake = [&](const interpreter::Variable& field) {
      return field.name == name || field.name == join({event.function->owner, ".", name});
    };
    const bool hides = std::ranges::any_of(program.globals.fields, is_namesake) ||
                       std::ranges::any_of(program.classes, [&](const interpreter::Class& type) {
                         return event.function->name != "main" &&
                                type.name == event.function->owner &&
                                std::ranges::any_of(type.fields, is_namesake);
                       });
    const auto sets_field = [&](const Happening& other) {
      return other.serial != 0 && other.variable != nullptr && is_namesake(*other.variable);
    };
    if (!hides || first_where(after(journal, event), sets_field) != nullptr) continue;
    Blame blame =
        misread(event.place, "makes a variable that hides another",
                {"This line declares a new ", name, ", which is gone once its block ends. The ",
                 name, " that the rest of the program uses never gets this value. ",
                 "Which of the two is meant here?"});
    const auto gives_a_value = [&](const Happening& other) {
      return sets_field(other) && other.left.number != 0;
    };
    const auto uses_field = [&](const Happening& other) {
      const auto is_it = [&](const interpreter::Local& its) { return its.variable.name == name; };
      return mentions(evidence.source(other.place), name) &&
             std::ranges::none_of(other.function->locals, is_it);
    };
    const Observation& seen = evidence.seen;
    blame.is_certain = first_where(seen.before_search, gives_a_value) == nullptr &&
                       (first_where(after(journal, event), uses_field) != nullptr ||
                        (seen.fork && first_where(seen.fork->since, uses_field) != nullptr));
    return as_a_cause(blame);
  }
  return std::nullopt;
}

std::optional<Blame> blame_reading(const Evidence& evidence) {
  const Observation& seen = evidence.seen;
  const bool is_whole = seen.grid && seen.grid->faults == 0;
  const bool searched_well = seen.search_ended && !seen.fork;
  if (auto blame = searched_well ? std::nullopt : blame_unset_field(evidence)) return blame;
  // A search that has gone some way as it should has a sound maze, in whatever form.
  const bool has_gone_far = seen.searched && (seen.fork ? seen.fork->moves : seen.arrivals) > 2;
  if (auto blame = seen.grid ? std::nullopt : blame_short_read(evidence)) return blame;
  if (!seen.grid && (has_gone_far || evidence.prints_the_maze())) return std::nullopt;
  if (!has_gone_far) {
    if (auto blame = blame_unopened_file(evidence)) return blame;
    if (auto blame = blame_hidden_field(evidence, seen.before_search)) return blame;
  }
  if (!is_whole) {
    if (auto blame = lost_grid(evidence)) return blame;
    if (auto blame = misread_size(evidence)) return blame;
  }
  if (!is_whole || (!seen.searched && evidence.ending() == interpreter::Ending::Crashed)) {
    if (auto blame = exchanged_size(evidence)) return blame;
  }
  if (auto blame = is_whole ? std::nullopt : read_as_a_word(evidence)) return blame;
  return blame_rows(evidence);
}

}  // namespace triwizard::program
