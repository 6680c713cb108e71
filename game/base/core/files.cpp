#include "base/core/files.hpp"

#include "base/core/system.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>

namespace ib {

std::optional<std::string> read_file(const std::filesystem::path& path, Diagnostics& diagnostics,
                                     std::size_t most_bytes) {
    const auto refuse = [&](std::string why) {
        diagnostics.error(path.string(), std::move(why));
        return std::nullopt;
    };
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        return refuse("this is a folder; name a file in it");
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 16384> block{};
    while (file && bytes.size() <= most_bytes) {
        file.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (bytes.size() > most_bytes) {
        return refuse(fmt::format("the file is too large: the limit is {} MB", most_bytes / megabyte));
    }
    if (!file.eof()) {
        return refuse("cannot read the file: " + std::generic_category().message(errno));
    }
    return bytes;
}

bool write_file(const std::filesystem::path& path, std::string_view bytes, Diagnostics& diagnostics) {
    std::error_code problem;
    if (path.has_parent_path()) {
        std::filesystem::create_directories(path.parent_path(), problem);
    }
    if (!problem) {
        DraftFile file(path);
        file.write(bytes);
        file.commit();
        problem = file.problem();
    }
    if (problem) {
        diagnostics.error(path.string(), "cannot write the file: " + problem.message());
    }
    return !problem;
}

} // namespace ib
