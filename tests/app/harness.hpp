// An app on a host that only takes notes, and whose clock moves when it is read.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/commands.hpp"
#include "app/link.hpp"
#include "app/saved.hpp"
#include "maze/gallery.hpp"
#include "support/mazes.hpp"

namespace triwizard::support {

using Storage = std::map<std::string, std::string, std::less<>>;

struct FakeHost : Host {
  // A tick is longer than a slice, so each slice does one batch of work.
  double now() const override { return clock += 1; }
  bool offers(Service /*service*/) const override { return has_services; }
  void request(Service service, std::string_view argument) override {
    requests.emplace_back(service, argument);
  }
  void copy_text(std::string_view text) override { clipboard = text; }
  void save_file(std::string_view name, std::string_view bytes) override {
    files[std::string(name)] = bytes;
  }
  std::optional<std::string> load(std::string_view key) const override;
  void store(std::string_view key, std::string_view value) override {
    storage.insert_or_assign(std::string(key), std::string(value));
  }
  std::string link_base() const override { return "https://example.edu/cs/maze/"; }

  mutable double clock = 0;
  bool has_services = true;
  std::vector<std::pair<Service, std::string>> requests;
  std::string clipboard;
  Storage files;
  Storage storage;
};

constexpr double kFrame = 1.0 / 60;

struct Visit {
  // Starts the app and lets it come to rest, unless the address makes it play.
  explicit Visit(std::string_view address = {}, Storage storage = {});

  // Fails the test if the command is refused.
  void run(std::string_view name, std::string_view argument = {});
  // The reason; fails the test if there is none, or if the notice does not show an error.
  std::string refused(std::string_view name, std::string_view argument = {});
  // Lets frames pass until the app is idle; fails the test if it never is.
  void settle();
  // Opens any maze with any options, a call budget among them, and records one batch.
  void open(const Case& test);

  [[nodiscard]] Step step() const { return app.playback().step(); }
  [[nodiscard]] Position here() const { return app.playback().moment().here; }
  [[nodiscard]] std::string notice() const { return app.notice ? app.notice->text : ""; }
  [[nodiscard]] std::string picture() const { return write_picture(app.maze(), Style::Comp142); }

  FakeHost host;
  App app{host};
};

// All that a link promises to restore, read without the link's own code.
std::string shared_state(const App& app);

::testing::AssertionResult is_valid(const Maze& maze);
::testing::AssertionResult has(std::string_view text, std::string_view part);

// Nothing where the course's files are absent.
std::optional<std::string> course_file(std::string_view name);
constexpr std::array<const char*, 6> kCourseMazes{"maze0", "maze1",        "maze2",
                                                  "maze3", "maze3-broken", "maze4"};

}  // namespace triwizard::support
