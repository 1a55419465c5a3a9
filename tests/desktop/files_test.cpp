#include "platform/desktop/files.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "platform/desktop/storage.hpp"

namespace triwizard {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test {
 protected:
  Files() { fs::create_directories(folder_); }
  ~Files() override { fs::remove_all(folder_); }

  [[nodiscard]] auto file_count() const {
    return std::distance(fs::directory_iterator(folder_), fs::directory_iterator());
  }

  const Path folder_ = fs::temp_directory_path() / ("triwizard-" + std::to_string(getpid()));
  const Path file_ = folder_ / path_from("labyrinthe é.txt");
};

TEST_F(Files, BytesComeBackUnchanged) {
  const std::string bytes("H\0\r\n\xFF", 5);
  ASSERT_FALSE(save_file(file_, bytes));
  EXPECT_EQ(read_file(file_).bytes, bytes);
  EXPECT_EQ(file_count(), 1);
}

TEST_F(Files, WhatCannotBeReadSaysWhy) {
  EXPECT_NE(read_file(file_).problem.value().cause.find("No such file"), std::string::npos);
  EXPECT_NE(read_file(folder_).problem.value().cause.find("directory"), std::string::npos);
  ASSERT_FALSE(save_file(file_, ""));
  fs::resize_file(file_, kMaxTextBytes + 1);
  EXPECT_EQ(read_file(file_).problem.value().cause, text_too_long().cause);
}

TEST_F(Files, ASaveThatFailsHalfwayLeavesTheOldFile) {
  ASSERT_FALSE(save_file(file_, "old"));
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full_disk{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full_disk);
  const std::optional<Problem> problem = save_file(file_, std::string(200, '#'));
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_TRUE(problem);
  EXPECT_EQ(read_file(file_).bytes, "old");
  EXPECT_EQ(file_count(), 1);
}

TEST_F(Files, SavingKeepsLinksAndPermissions) {
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  ASSERT_FALSE(save_file(file_, "old"));
  fs::permissions(file_, private_file);
  fs::create_symlink(file_, folder_ / "link");
  ASSERT_FALSE(save_file(folder_ / "link", "new"));
  EXPECT_EQ(read_file(file_).bytes, "new");
  EXPECT_EQ(fs::status(file_).permissions(), private_file);
}

TEST_F(Files, SavingRefusesReadOnlyFilesAndFolders) {
  ASSERT_FALSE(save_file(file_, "old"));
  fs::permissions(file_, fs::perms::owner_read);
  EXPECT_TRUE(save_file(file_, "new"));
  EXPECT_EQ(read_file(file_).bytes, "old");
  EXPECT_TRUE(save_file(folder_, "new"));
  EXPECT_TRUE(save_file(folder_ / "missing" / "maze.txt", "new"));
}

TEST_F(Files, AChangeIsReportedOnceAfterItSettles) {
  ASSERT_FALSE(save_file(file_, "1"));
  FileWatch watch(file_);
  EXPECT_FALSE(watch.changed());
  fs::remove(file_);
  EXPECT_FALSE(watch.changed());
  EXPECT_FALSE(watch.changed());
  ASSERT_FALSE(save_file(file_, "22"));
  EXPECT_FALSE(watch.changed());
  ASSERT_FALSE(save_file(file_, "333"));
  EXPECT_FALSE(watch.changed());
  EXPECT_TRUE(watch.changed());
  EXPECT_FALSE(watch.changed());
}

TEST(FileUrl, EscapesAreUndoneAndTheRestIsKept) {
  EXPECT_EQ(path_from_url("file:///a%20b/c+d%C3%A9.txt"), path_from("/a b/c+dé.txt"));
  EXPECT_EQ(path_from_url("file://localhost/100%/%zz%4"), path_from("/100%/%zz%4"));
}

TEST_F(Files, WhatIsStoredIsFoundByTheNextRun) {
  Storage storage(folder_ / "new");
  storage.store_record("recent", Parameters().add("1", "a&b=c\n.txt"));
  EXPECT_TRUE(storage.has_unwritten());
  EXPECT_FALSE(storage.write());
  EXPECT_FALSE(storage.has_unwritten());
  EXPECT_EQ(Storage(folder_ / "new").load_record("recent").find("1"), "a&b=c\n.txt");
}

TEST_F(Files, ARecordOfAnotherVersionReadsAsEmpty) {
  ASSERT_FALSE(save_file(folder_ / "window.txt", "version=2&width=900\n"));
  EXPECT_FALSE(Storage(folder_).load_record("window").find("width"));
}

TEST_F(Files, StorageThatCannotBeWrittenSaysSoOnceAndStillServesThisRun) {
  ASSERT_FALSE(save_file(file_, "not a folder"));
  Storage storage(file_);
  storage.store("work", "first");
  EXPECT_TRUE(storage.write());
  storage.store("work", "second");
  EXPECT_FALSE(storage.has_unwritten());
  EXPECT_EQ(storage.load("work"), "second");
}

}  // namespace
}  // namespace triwizard
