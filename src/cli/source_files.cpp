#include "cli/source_files.hpp"

#include <cstdint>
#include <filesystem>
#include <fstream>

#include "cli/command.hpp"
#include "cli/io.hpp"
#include "intake/paths.hpp"
#include "text/paths.hpp"

namespace triwizard {
namespace {

namespace fs = std::filesystem;
using interpreter::SavedFile;

fs::path whole(const fs::path& path) {
  return is_on_a_share(path) ? path : fs::absolute(path).lexically_normal();
}

class Collector {
 public:
  void add(const std::string& given) {
    const fs::path path = path_from(given);
    std::error_code absent;
    if (given != "-" && fs::is_directory(path, absent)) {
      add_folder(whole(path));
    } else if (given != "-" && fs::is_regular_file(path, absent)) {
      add_file(whole(path));
    } else {
      files.push_back({"", read_input(given)});
    }
  }

  std::vector<SavedFile> files;

 private:
  // A link is not followed, since it could lead a program to any file on this computer.
  void add_folder(const fs::path& folder) {
    fs::recursive_directory_iterator walk(folder, fs::directory_options::skip_permission_denied);
    for (; walk != fs::recursive_directory_iterator(); ++walk) {
      const fs::file_status status = walk->symlink_status();
      const std::string inside = portable_name_of(walk->path().lexically_relative(folder));
      if (fs::is_directory(status) && interpreter::is_clutter(inside + "/")) {
        walk.disable_recursion_pending();
      } else if (fs::is_regular_file(status) && !interpreter::is_clutter(inside)) {
        add_file(walk->path());
      }
    }
  }

  void add_file(const fs::path& path) {
    const std::uintmax_t size = fs::file_size(path);
    allowance_.spend(size);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
      throw Failure(input_name(portable_name_of(path)) +
                    ": It cannot be read. Check its permissions.");
    }
    files.push_back({portable_name_of(path), std::move(bytes)});
  }

  interpreter::Allowance allowance_;
};

}  // namespace

std::vector<SavedFile> read_source_files(std::span<const std::string> paths) {
  Collector collector;
  for (const std::string& path : paths) collector.add(path);
  return std::move(collector.files);
}

}  // namespace triwizard
