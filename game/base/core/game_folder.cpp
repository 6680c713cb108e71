#include "base/core/game_folder.hpp"

#include "base/core/system.hpp"

namespace ib {
namespace {

bool holds_the_game(const std::filesystem::path& folder) {
    std::error_code ignored;
    return std::filesystem::exists(folder / "data/battle.toml", ignored);
}

bool is_installed_in(const std::filesystem::path& folder) {
    std::error_code ignored;
    return (folder.filename() == "bin" || folder.filename() == "games") &&
           !std::filesystem::exists(folder / "CMakeCache.txt", ignored);
}

} // namespace

std::filesystem::path game_folder() {
    std::filesystem::path beside = executable_path().parent_path();
    if (holds_the_game(beside)) {
        return beside;
    }
    // Even if its data is missing: an error that says so is better than another copy's data.
    if (is_installed_in(beside)) {
        return beside.parent_path() / "share/games/ironbearing";
    }
    for (auto above = beside.parent_path(); above.has_relative_path(); above = above.parent_path()) {
        if (holds_the_game(above)) {
            return above;
        }
    }
    return holds_the_game(IRONBEARING_BUILT_FROM) ? IRONBEARING_BUILT_FROM : beside;
}

std::filesystem::path default_user_folder() {
    return user_data_home() / "ironbearing";
}

} // namespace ib
