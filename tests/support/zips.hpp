#pragma once

#include "support/folders.hpp"

#include <zip.h>

#include <map>
#include <stdexcept>
#include <string>

namespace ib::test {

/// Each file's bytes, by its name.
using Files = std::map<std::string, std::string>;

/// With `start` before each name.
inline Files within(const std::string& start, const Files& files) {
    Files moved;
    for (const auto& [name, bytes] : files) {
        moved[start + name] = bytes;
    }
    return moved;
}

inline void write_all(const ScratchFolder& folder, const Files& files) {
    for (const auto& [name, bytes] : files) {
        folder.write(name, bytes);
    }
}

/// Returns its full path. `mode` is each file's type and permissions, as Unix gives them.
inline std::filesystem::path write_zip(const ScratchFolder& folder, const std::filesystem::path& name,
                                       const Files& files, zip_uint32_t mode = 0100644) {
    std::filesystem::path path = folder.write(name, "");
    remove(path);
    zip_t* archive = zip_open(path.string().c_str(), ZIP_CREATE, nullptr);
    for (const auto& [file, bytes] : files) {
        const auto index = static_cast<zip_uint64_t>(zip_file_add(
            archive, file.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0));
        zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode << 16U);
    }
    if (zip_close(archive) != 0) {
        throw std::runtime_error("cannot write " + path.string());
    }
    return path;
}

} // namespace ib::test
