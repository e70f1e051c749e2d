// Damages STEP text at random, and runs the plugin on it in this process, where sanitizers see it.
#pragma once

#include <filesystem>
#include <string>

namespace trammel::test {

std::string mutate(std::string text, unsigned seed);

// What the plugin did wrong: it threw, or sent something unsound. Empty if it read the file or refused it properly.
std::string misdeedOf(const std::filesystem::path& pluginLibrary, const std::filesystem::path& file);

}  // namespace trammel::test
