#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace ib {

/// Files and folders that are of no use apart, as the mod that they would make.
struct Companions {
    std::vector<std::filesystem::path> members;
    std::filesystem::path mod_name;
    std::filesystem::path within; ///< where in the mod they go
};

/// Among some that lie side by side: a campaign's list and its levels, Tiled's maps and their tilesets, a
/// puzzle and its answer, or a mod's `data/` and `levels/`. No members if each can stand alone.
Companions companions_among(std::span<const std::filesystem::path> paths);

} // namespace ib
