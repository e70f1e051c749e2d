// Starts the application: its language, its window, and the files that later starts hand over.
#pragma once

#include <string>
#include <vector>

namespace trammel {

// That of the settings, or else the system's. It holds for the widgets that are made afterwards.
void applyLanguage();

// Runs until the window closes, and returns the exit status. With `asTab`, a window that is open takes the files.
int runWindow(const char* program, const std::vector<std::string>& files, bool together, bool asTab);

}  // namespace trammel
