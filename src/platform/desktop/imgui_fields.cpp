#include "platform/desktop/imgui_fields.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace triwizard {
namespace {

// Dresses InputText like the rest of the UI for as long as it lives.
class FieldStyle {
 public:
  FieldStyle(const PlacedField& placed, const Painter& paint, const std::string& text) {
    ImGui::PushFont(paint.font(placed.ink.face), paint.font_pixels(placed.ink));
    const Colour quiet = placed.placeholder_colour;
    for (const auto& [part, colour] : std::initializer_list<std::pair<ImGuiCol, Colour>>{
             {ImGuiCol_Text, placed.ink.colour},
             {ImGuiCol_InputTextCursor, placed.ink.colour},
             {ImGuiCol_TextSelectedBg, faded(quiet, 0.4F)},
             {ImGuiCol_ScrollbarGrab, faded(quiet, 0.5F)},
             {ImGuiCol_ScrollbarGrabHovered, quiet},
             {ImGuiCol_ScrollbarGrabActive, quiet},
             {ImGuiCol_ScrollbarBg, 0},
             {ImGuiCol_FrameBg, 0},
             {ImGuiCol_NavCursor, 0}}) {
      ImGui::PushStyleColor(part, colour);
      ++colours_;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, padding(placed, paint.scale(), text));
    ImGui::PushStyleVar(ImGuiStyleVar_ScrollbarSize, std::round(11 * paint.scale()));
  }
  FieldStyle(const FieldStyle&) = delete;
  FieldStyle& operator=(const FieldStyle&) = delete;

  ~FieldStyle() {
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor(colours_);
    ImGui::PopFont();
  }

 private:
  // One line is centred.
  static ImVec2 padding(const PlacedField& placed, float scale, const std::string& text) {
    if (placed.field.multiline) return ImFloor(ImVec2(10, 8) * scale);
    const ImVec2 used(ImGui::CalcTextSize(text.c_str()).x, ImGui::GetFontSize());
    return ImFloor(ImMax((placed.area.max() - placed.area.min() - used) / 2, {4 * scale, 0}));
  }

  int colours_ = 0;
};

// Takes effect in the InputText that follows, so that no key is lost to a frame's delay.
void set_active(ImGuiID id, bool active) {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  if (!active && context.ActiveId == id) ImGui::ClearActiveID();
  if (!active || context.ActiveId == id || ImGui::IsAnyMouseDown()) return;
  context.NavActivateId = id;
  context.NavActivateFlags = ImGuiActivateFlags_PreferInput;
}

void draw_placeholder(const PlacedField& placed) {
  const std::string text(placed.field.placeholder);
  const ImVec4 clip(placed.area.left, placed.area.top, placed.area.right, placed.area.bottom);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0,
                                      placed.area.min() + ImGui::GetStyle().FramePadding,
                                      placed.placeholder_colour, text.c_str(), nullptr, 0, &clip);
}

// True if the text was submitted.
bool input_text(const char* name, const PlacedField& placed, std::string& text) {
  constexpr ImGuiInputTextFlags kSubmits = ImGuiInputTextFlags_EnterReturnsTrue;
  // A blinking cursor would keep the program awake.
  ImGui::GetIO().ConfigInputTextCursorBlink = false;
  ImGui::GetIO().ConfigInputTextEnterKeepActive = true;
  ImGui::SetCursorScreenPos(placed.area.min());
  if (placed.field.multiline) {
    // Tabs in pasted text are kept. The Tab key never gets here.
    return ImGui::InputTextMultiline(name, &text, placed.area.max() - placed.area.min(),
                                     kSubmits | ImGuiInputTextFlags_AllowTabInput);
  }
  ImGui::SetNextItemWidth(placed.area.width());
  return ImGui::InputText(name, &text, kSubmits | ImGuiInputTextFlags_AutoSelectAll);
}

}  // namespace

ImGuiFields::Field& ImGuiFields::field_for(const TextField& wanted) {
  const auto found = std::ranges::find(fields_, wanted.label, &Field::label);
  return found != fields_.end() ? *found : fields_.emplace_back(Field{std::string(wanted.label)});
}

FieldEvent ImGuiFields::show(const PlacedField& placed, const Painter& paint) {
  if (placed.area.empty()) return {};
  Field& field = field_for(placed.field);
  const std::string name = "##" + field.label;
  const ImGuiID id = ImGui::GetID(name.c_str());
  if (field.agreed != placed.field.text) {
    field.draft = field.agreed = placed.field.text;
    if (ImGuiInputTextState* state = ImGui::GetInputTextState(id))
      state->ReloadUserBufAndKeepSelection();
  }

  FieldEvent event;
  event.clicked_into = ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                       placed.area.within(placed.clip).contains(ImGui::GetMousePos());
  field.multiline = placed.field.multiline;
  field.focused = placed.focused || event.clicked_into;
  field.shown = true;
  set_active(id, field.focused);

  const FieldStyle style(placed, paint, field.draft);
  event.submitted = input_text(name.c_str(), placed, field.draft);
  if (field.draft.empty()) draw_placeholder(placed);
  if (field.draft != field.agreed && (placed.field.live || event.submitted || !field.focused)) {
    event.text = field.agreed = field.draft;
  }
  return event;
}

void ImGuiFields::end_frame() {
  std::erase_if(fields_, [](const Field& field) { return !field.shown; });
  for (Field& field : fields_) field.shown = false;
}

bool ImGuiFields::typing() const {
  return std::ranges::any_of(fields_, &Field::focused);
}

bool ImGuiFields::typing_lines() const {
  return std::ranges::any_of(fields_,
                             [](const Field& field) { return field.focused && field.multiline; });
}

}  // namespace triwizard
