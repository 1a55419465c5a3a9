// Text fields as ImGui's InputText, inside the boxes that the UI draws. The UI's focus decides
// which of them is active.
#pragma once

#include <string>
#include <vector>

#include "ui/input.hpp"

namespace triwizard {

class ImGuiFields : public TextFields {
 public:
  FieldEvent show(const PlacedField& placed, const Painter& paint) override;
  void end_frame() override;

  // Whether a field had the focus in the last pass, and whether that one takes several lines.
  [[nodiscard]] bool typing() const;
  [[nodiscard]] bool typing_lines() const;

 private:
  struct Field {
    std::string label;
    std::string agreed;  // What the app last gave or was told.
    std::string draft;
    bool multiline = false;
    bool focused = false;
    bool shown = false;
  };

  Field& field_for(const TextField& wanted);

  std::vector<Field> fields_;
};

}  // namespace triwizard
