// The app's state as JSON, for the page's API and the HTML view.
#pragma once

#include <string>
#include <string_view>

#include "app/app.hpp"

namespace triwizard {

// "null" for a name or an argument that it does not know.
std::string query(const App& app, std::string_view name, std::string_view argument = {});

}  // namespace triwizard
