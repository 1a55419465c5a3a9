// What outlasts a visit: the settings and the work in progress. An embed keeps and finds nothing,
// so it shows what its author chose and leaves the visitor's own work alone.
#pragma once

#include <string_view>

#include "app/app.hpp"

namespace triwizard {

// Restores what was saved, then opens the address: a link, or nothing.
void start(App& app, std::string_view address);

// The maze on screen came with the address: it is neither saved nor undone.
void mark_as_visiting(App& app);

// What a link has just set is not the user's own choice: its settings, and its maze if it had one.
void leave_unsaved(App& app, bool maze_too);

void save_work(App& app);
void save_settings_if_changed(App& app);

}  // namespace triwizard
