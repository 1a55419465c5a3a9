#include "cli/uploads.hpp"

#include <filesystem>
#include <fstream>

#include "cli/io.hpp"
#include "intake/paths.hpp"
#include "teach/files/file_names.hpp"
#include "text/paths.hpp"

namespace triwizard {
namespace {

namespace fs = std::filesystem;
using teach::Upload;

fs::path resolved(const std::string& name, std::error_code& error) {
  const fs::path path = path_from(name);
  const fs::path whole =
      is_on_a_share(path) ? path : fs::weakly_canonical(fs::absolute(path, error), error);
  return whole.has_filename() ? whole : whole.parent_path();
}

// A path keeps each of its parts apart, so a class's many are held as plain names.
Upload upload_of(const fs::path& file, std::string name) {
  std::error_code unknown;
  const std::uintmax_t size = fs::file_size(file, unknown);
  return {std::move(name), unknown ? 1 : size,
          [path = file.u8string()](std::uint64_t offset, std::size_t count) {
            std::string bytes(count, '\0');
            std::ifstream stream(fs::path{path}, std::ios::binary);
            stream.seekg(static_cast<std::streamoff>(offset));
            stream.read(bytes.data(), static_cast<std::streamsize>(count));
            bytes.resize(static_cast<std::size_t>(stream.gcount()));
            return bytes;
          }};
}

}  // namespace

std::vector<Upload> list_uploads(const std::string& path, const std::string& left_out) {
  std::error_code error;
  const fs::path root = resolved(path, error);
  if (error || !fs::is_directory(root)) {
    if (error || !fs::is_regular_file(root) || !std::ifstream(root))
      return {teach::in_memory("submissions", read_input(path))};
    return {upload_of(root, portable_name_of(path_from(path).filename()))};
  }
  const fs::path skipped = resolved(left_out, error);
  // A hidden folder would be taken for litter.
  const std::string top = teach::safe_file_name(portable_name_of(root.filename())) + "/";
  std::vector<Upload> uploads;
  fs::recursive_directory_iterator walk(root, fs::directory_options::skip_permission_denied);
  for (; walk != fs::recursive_directory_iterator(); ++walk) {
    const fs::file_status status = walk->symlink_status();
    const std::string inside = portable_name_of(walk->path().lexically_relative(root));
    if (walk->path() == skipped) {
      walk.disable_recursion_pending();
    } else if (fs::is_regular_file(status)) {
      uploads.push_back(upload_of(walk->path(), top + inside));
    } else if (fs::is_directory(status) || walk.depth() == 0) {
      // A link in place of a student's folder is listed as an empty one, for a person to see.
      uploads.push_back({top + inside + "/"});
      if (walk.depth() > 0 &&
          interpreter::is_clutter(portable_name_of(walk->path().filename()) + "/"))
        walk.disable_recursion_pending();
    }
  }
  return uploads;
}

}  // namespace triwizard
