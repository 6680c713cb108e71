#include "core/game_folder.hpp"

#include "core/system.hpp"

namespace ib {

std::filesystem::path game_folder() {
    std::error_code ignored;
    for (auto folder = executable_path().parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        for (const auto& candidate : {folder, folder / "share/ironbearing"}) {
            if (std::filesystem::exists(candidate / "data/battle.toml", ignored)) {
                return candidate;
            }
        }
    }
    return IRONBEARING_BUILT_FROM;
}

std::filesystem::path default_user_folder() {
    return user_data_home() / "ironbearing";
}

} // namespace ib
