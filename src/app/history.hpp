// The maze on screen, and those before and after it for undo and redo.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/generate.hpp"
#include "maze/maze.hpp"

namespace triwizard {

// The text as one line of sound UTF-8, cut after the character that makes it `longest` bytes.
std::string printable(std::string_view text, std::size_t longest);

struct Document {
  std::shared_ptr<const Maze> maze;
  std::string title;
  std::optional<Recipe> recipe;  // While it is still exactly what this generates.

  // The title is cut to one short line of sound UTF-8.
  static Document of(Maze maze, std::string_view title);
  static Document generated(const Recipe& recipe);

  [[nodiscard]] Document edited(Maze changed) const;

  // What a gallery maze teaches; empty for any other.
  [[nodiscard]] std::string_view lesson() const;
};

class History {
 public:
  [[nodiscard]] const Document& current() const { return documents_[at_]; }
  [[nodiscard]] const Document* before() const { return at_ > 0 ? &documents_[at_ - 1] : nullptr; }
  [[nodiscard]] const Document* after() const {
    return at_ + 1 < documents_.size() ? &documents_[at_ + 1] : nullptr;
  }

  void push(Document document);
  void amend(Document document) { documents_[at_] = std::move(document); }
  void undo() { --at_; }  // Needs before().
  void redo() { ++at_; }  // Needs after().
  void forget_all_but_current();

 private:
  std::vector<Document> documents_;
  std::size_t at_ = 0;
};

}  // namespace triwizard
