#pragma once

#include "base/core/text.hpp"
#include "client/shell/today.hpp"

#include <filesystem>
#include <stdexcept>

namespace ib::cli {

/// For a benchmark. Removed at the end, with all that is in it.
struct TemporaryFolder {
    TemporaryFolder() {
        if (std::error_code error; !std::filesystem::create_directory(path, error)) {
            throw std::runtime_error("cannot make the folder " + string_literal(path.string()) + '.');
        }
    }
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    const std::filesystem::path path = std::filesystem::temp_directory_path() /
                                       ("ironbearing-bench-" + std::to_string(client::fresh_seed()));
};

} // namespace ib::cli
