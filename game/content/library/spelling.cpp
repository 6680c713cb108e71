#include "content/library/spelling.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "content/library/zip_folder.hpp"

#include <utf8proc.h>

#include <cstdlib>

namespace ib {

namespace fs = std::filesystem;

std::string folded(const fs::path& name) {
    const std::string text = as_utf8(name.generic_string());
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), &std::free);
    return result ? reinterpret_cast<const char*>(result.get()) : text;
}

fs::path as_zipped(const fs::path& file, const Folder& folder) {
    const fs::path zip = zip_holding(file);
    if (zip.empty() || folder.has(file)) {
        return file;
    }
    Diagnostics ignored;
    std::vector<fs::path> files = folder.list(zip, ignored);
    const std::string wanted = folded(file.lexically_normal());
    std::erase_if(files, [&](const fs::path& other) { return folded(other.lexically_normal()) != wanted; });
    return files.size() == 1 ? files[0] : file;
}

bool same_words(const std::string& one, const std::string& other) {
    return folded(replaced(one, "\u00a0", " ")) == folded(replaced(other, "\u00a0", " "));
}

} // namespace ib
