// Reading, saving and watching files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "text/paths.hpp"
#include "text/problem.hpp"

namespace triwizard {

using Path = std::filesystem::path;

Path path_from_url(std::string_view url);  // "file:///home/my%20maze.txt"

struct FileContent {
  std::string bytes;
  std::optional<Problem> problem;
};

// A file longer than kMaxTextBytes is refused unread.
FileContent read_file(const Path& path);

// The file holds either all of the new bytes or all of its old ones, even after a crash.
std::optional<Problem> save_file(const Path& path, std::string_view bytes);

class FileWatch {
 public:
  explicit FileWatch(Path path);

  [[nodiscard]] const Path& path() const { return path_; }

  // True once for each change, and only after the file has stayed the same from one call to the
  // next, so that a file which an editor is still writing or replacing is not read.
  bool changed();

 private:
  struct Stamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;

    bool operator==(const Stamp&) const = default;
  };

  [[nodiscard]] std::optional<Stamp> look() const;

  Path path_;
  std::optional<Stamp> reported_;
  std::optional<Stamp> previous_;
};

}  // namespace triwizard
