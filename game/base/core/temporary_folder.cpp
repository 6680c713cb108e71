#include "base/core/temporary_folder.hpp"

#include <fmt/format.h>

#include <random>

namespace ib {

TemporaryFolder::TemporaryFolder() {
    std::error_code problem;
    std::random_device dice;
    path_ = std::filesystem::temp_directory_path(problem) /
            fmt::format("ironbearing-{:08x}{:08x}", dice(), dice());
    if (problem || !std::filesystem::create_directory(path_, problem)) {
        throw std::system_error(problem, "cannot make a temporary folder");
    }
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all, problem);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace ib
