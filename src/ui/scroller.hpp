// Scrolling by wheel, drag, bar and keys. The offset is a double and rows are found by index, so a
// list of millions of rows stands as still as one of ten.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "ui/gui.hpp"

namespace triwizard {

class Scroller {
 public:
  // Call it before the controls within the view, so that the bar gets the pointer first.
  void update(Gui& gui, const Rect& view, double content_height);
  void draw_bar(const Gui& gui) const;

  void scroll_by_key(Gui& gui);
  void reveal(double top, double bottom);
  void jump(double offset);

  [[nodiscard]] double offset() const { return offset_; }
  [[nodiscard]] bool at_end() const { return offset_ >= limit_ - 1; }
  [[nodiscard]] bool scrolls() const { return limit_ > 0; }

 private:
  [[nodiscard]] Rect thumb() const;
  void drag_bar(Gui& gui);
  void drag_content(Gui& gui);

  Rect view_;
  double offset_ = 0;
  double limit_ = 0;
  float speed_ = 0;  // Points a second, after a flick.
  std::optional<float> grip_;
};

// Content of any kind, laid out from the top down.
class Pane {
 public:
  // Gives a column without a bottom, to cut the content from. Content that is all controls needs
  // no `tab_stop` for the keyboard to scroll it by.
  Rect begin(Gui& gui, const Rect& view, bool tab_stop = true);
  void end(Gui& gui, const Rect& rest_of_column);

  void to_top() { scroller_.jump(0); }
  [[nodiscard]] float content_height() const { return content_height_; }

 private:
  Scroller scroller_;
  float column_top_ = 0;
  float content_height_ = 0;
};

// Rows of one height, as one control: the arrow keys move through it and Enter clicks.
class RowList {
 public:
  void begin(Gui& gui, std::string_view name, const Rect& view, std::uint32_t count, float height);
  void end(Gui& gui) const;

  [[nodiscard]] std::uint32_t first() const;
  [[nodiscard]] std::uint32_t visible() const;
  [[nodiscard]] Rect area_of(std::uint32_t row) const;

  // By the pointer or by the keyboard's cursor.
  [[nodiscard]] std::optional<std::uint32_t> pointed() const { return pointed_; }
  [[nodiscard]] std::optional<std::uint32_t> chosen() const {
    return contact_.activated ? pointed_ : std::nullopt;
  }
  [[nodiscard]] const Contact& contact() const { return contact_; }

  void reveal(std::uint32_t row);
  [[nodiscard]] Scroller& scroller() { return scroller_; }

 private:
  void move_cursor(Gui& gui);

  Scroller scroller_;
  Rect view_;
  float row_height_ = 1;
  std::uint32_t count_ = 0;
  std::uint32_t cursor_ = 0;
  std::optional<std::uint32_t> pointed_;
  Contact contact_;
};

}  // namespace triwizard
