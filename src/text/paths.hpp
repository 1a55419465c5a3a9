// Between paths and their names, which are UTF-8 on every system.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace triwizard {

inline std::filesystem::path path_from(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

inline std::string utf8_of(const std::filesystem::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

// With forward slashes.
inline std::string portable_name_of(const std::filesystem::path& path) {
  const std::u8string name = path.generic_u8string();
  return {name.begin(), name.end()};
}

// Such a path is whole already. MinGW's absolute, canonical and lexically_normal would each turn
// \\server\share into \server\share.
inline bool is_on_a_share(const std::filesystem::path& path) {
  return path.u8string().starts_with(u8"\\\\");
}

}  // namespace triwizard
