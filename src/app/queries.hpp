// The app's state as JSON, for the page's API and the HTML view. Only "state" and "link" are
// public.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "text/json.hpp"

namespace triwizard {

// "null" for a name or an argument that it does not know, and for what is not there to be shown.
std::string query(const App& app, std::string_view name, std::string_view argument = {});

struct Query {
  std::string_view name;
  std::string (*answer)(const App&, std::string_view argument);
};

// Each table has a file of its own.
std::span<const Query> run_queries();
std::span<const Query> maze_queries();
std::span<const Query> tutor_queries();

// Whether playback stands at the latest question of Predict, answered or not.
bool is_asking(const App& app);

// The part of a long list that is sent at once.
struct ListPage {
  static constexpr std::uint32_t kSize = 20;

  // The argument is a page's number, from 0. Without one, it is the page that holds item `wanted`.
  ListPage(std::uint32_t items, std::string_view argument, std::uint32_t wanted);

  [[nodiscard]] std::string json(const JsonArray& items) const;

  std::uint32_t total;
  std::uint32_t first;
  std::uint32_t count;
};

}  // namespace triwizard
