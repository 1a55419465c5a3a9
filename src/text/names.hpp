// The names of an enumeration's values, in their order.
//
//   constexpr Names<Grain, 2> kGrainNames{{"line", "move"}};
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace triwizard {

template <typename Enum, std::size_t Count>
struct Names {
  std::array<std::string_view, Count> all;

  constexpr std::string_view operator[](Enum value) const {
    return all[static_cast<std::size_t>(value)];
  }

  [[nodiscard]] constexpr std::optional<Enum> parse(std::string_view name) const {
    for (std::size_t at = 0; at < Count; ++at) {
      if (all[at] == name) return static_cast<Enum>(at);
    }
    return std::nullopt;
  }
};

}  // namespace triwizard
