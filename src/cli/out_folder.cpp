#include "cli/out_folder.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "text/paths.hpp"
#include "text/problem.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace triwizard {

namespace fs = std::filesystem;

OutFolder::OutFolder(const Arguments& arguments) : folder_(arguments.text("--out").value_or("")) {
  if (folder_.empty()) throw Failure("--out is missing. Name a folder for the files.");
}

std::string OutFolder::path_of(std::string_view name) const {
  return join({folder_, folder_.ends_with('/') ? "" : "/", name});
}

bool OutFolder::holds(std::string_view name) const {
  std::error_code absent;
  return fs::is_regular_file(path_from(path_of(name)), absent);
}

void OutFolder::write(const teach::NamedFile& file) const {
  const fs::path path = path_from(path_of(file.name));
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  if (!error) {
    std::ofstream stream(path, std::ios::binary);
    stream << file.bytes;
    stream.close();
    if (stream) return;
  }
  const std::string reason = error ? error.message() : std::strerror(errno);
  throw Failure(describe({"It cannot be written (" + reason + ").",
                          "Close it if it is open, or choose another folder."},
                         printable(path_of(file.name))));
}

}  // namespace triwizard
