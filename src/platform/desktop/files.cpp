#include "platform/desktop/files.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include "platform/desktop/system.hpp"

namespace triwizard {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
  return {errno == 0 ? EIO : errno, std::generic_category()};
}

FileContent unreadable(const std::string& why) {
  return {{},
          Problem{"The file cannot be read (" + why + ").",
                  "Check its name and that you are allowed to read it."}};
}

Problem unsaved(const std::string& why) {
  return {"The file was not saved (" + why + ").", "Choose another folder or name."};
}

std::error_code write_durably(const Path& path, std::string_view bytes) {
  errno = 0;
  std::ofstream file(path, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  return file && flush_to_disk(path) ? std::error_code() : last_error();
}

bool is_read_only(fs::file_status status) {
  return (status.permissions() & fs::perms::owner_write) == fs::perms::none;
}

}  // namespace

Path path_from_url(std::string_view url) {
  constexpr std::string_view kScheme = "file://";
  url.remove_prefix(std::min(url.find('/', kScheme.size()), url.size()));
  std::string name;
  for (std::size_t at = 0; at < url.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = url.data() + at + 1;
    const bool escaped = url[at] == '%' && at + 2 < url.size() &&
                         std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    name += escaped ? static_cast<char>(byte) : url[at];
    if (escaped) at += 2;
  }
  return path_from(name);
}

FileContent read_file(const Path& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return unreadable(error.message());
  if (size > kMaxTextBytes) return {{}, text_too_long()};

  errno = 0;
  std::ifstream file(path, std::ios::binary);
  std::string bytes(size, '\0');
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
    return unreadable(last_error().message());
  }
  return {std::move(bytes), std::nullopt};
}

std::optional<Problem> save_file(const Path& path, std::string_view bytes) {
  std::error_code error;
  std::error_code ignored;
  // Renaming over a symbolic link would replace the link instead of the file. Any other path is
  // left as it is, because MinGW's weakly_canonical ruins one that starts with \\server\share.
  const Path target = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, error) : path;
  if (error) return unsaved(error.message());
  const fs::file_status old = fs::status(target, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) return unsaved("it is not an ordinary file");
  if (fs::exists(old) && is_read_only(old)) return unsaved("it is read-only");

  const Path draft =
      target.parent_path() / (".triwizard-" + std::to_string(std::random_device()()));
  error = write_durably(draft, bytes);
  if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  if (!error) fs::rename(draft, target, error);
  if (!error) return std::nullopt;
  fs::remove(draft, ignored);
  return unsaved(error.message());
}

FileWatch::FileWatch(Path path) : path_(std::move(path)), reported_(look()), previous_(reported_) {}

bool FileWatch::changed() {
  const std::optional<Stamp> now = look();
  const bool settled = now && std::exchange(previous_, now) == now;
  return settled && std::exchange(reported_, now) != now;
}

std::optional<FileWatch::Stamp> FileWatch::look() const {
  std::error_code no_time;
  std::error_code no_size;
  const Stamp stamp{fs::last_write_time(path_, no_time), fs::file_size(path_, no_size)};
  if (no_time || no_size) return std::nullopt;
  return stamp;
}

}  // namespace triwizard
