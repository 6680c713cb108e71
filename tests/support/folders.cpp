#include "support/folders.hpp"

#include <fstream>

namespace ib::test {

std::filesystem::path source_folder() {
    return IRONBEARING_SOURCE_DIR;
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    auto file = path() / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

} // namespace ib::test
