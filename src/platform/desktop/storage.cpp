#include "platform/desktop/storage.hpp"

#include <system_error>

#include "text/strings.hpp"

namespace triwizard {
namespace {

constexpr std::string_view kRecordVersion = "1";

}  // namespace

Path Storage::file_of(std::string_view key) const {
  return folder_ / join({key, ".txt"});
}

std::optional<std::string> Storage::load(std::string_view key) const {
  if (const auto found = unwritten_.find(key); found != unwritten_.end()) return found->second;
  if (folder_.empty()) return std::nullopt;
  FileContent content = read_file(file_of(key));
  if (content.problem) return std::nullopt;
  content.bytes.erase(content.bytes.find_last_not_of("\r\n") + 1);
  return std::move(content.bytes);
}

void Storage::store(std::string_view key, std::string_view value) {
  unwritten_.insert_or_assign(std::string(key), std::string(value));
}

Parameters Storage::load_record(std::string_view key) const {
  Parameters record = Parameters::parse(load(key).value_or(""));
  return record.find("version") == kRecordVersion ? record : Parameters();
}

void Storage::store_record(std::string_view key, const Parameters& record) {
  Parameters versioned = Parameters().add("version", kRecordVersion);
  versioned.append(record);
  store(key, versioned.text());
}

std::optional<Problem> Storage::write() {
  std::error_code ignored;  // Saving fails then too.
  std::filesystem::create_directories(folder_, ignored);
  std::erase_if(unwritten_, [&](const auto& entry) {
    return !folder_.empty() && !save_file(file_of(entry.first), entry.second + '\n');
  });
  failed_ = !unwritten_.empty();
  if (!failed_) return std::nullopt;
  return Problem{join({"Settings and work cannot be kept in \"", utf8_of(folder_), "\"."}),
                 "Save your maze from the Share menu before you close the window."};
}

}  // namespace triwizard
