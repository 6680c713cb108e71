#pragma once

#include <filesystem>

namespace ib {

/// The folder that holds `data/` and `levels/`. For a game installed in `bin` or `games`, it is
/// `../share/games/ironbearing`. For any other it is the nearest one above the executable, or else the one
/// that it was built from. The current folder plays no part.
std::filesystem::path game_folder();

inline std::filesystem::path data_folder() {
    return game_folder() / "data";
}

inline std::filesystem::path levels_folder() {
    return game_folder() / "levels";
}

/// For settings and saves, unless `--user-dir` names another. It may not exist yet.
std::filesystem::path default_user_folder();

} // namespace ib
