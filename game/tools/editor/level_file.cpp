#include "tools/editor/level_file.hpp"

#include "base/core/encoding.hpp"
#include "base/core/files.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace ib::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_file_name = 120; // bytes
constexpr int rescue_format = 1;

fs::path rescue_folder(const fs::path& user_folder) {
    return user_folder / "unsaved";
}

std::string_view rescue_ending(Work work) {
    return work == Work::level ? ".draft" : ".campaign-draft";
}

std::string digest_of(std::string_view bytes) {
    return fmt::format("{:x}", std::hash<std::string_view>{}(bytes));
}

/// A copy is a line of "format basis length-of-path", then the path and the level, both byte for byte.
std::optional<UnsavedCopy> read_rescue(const fs::path& copy) {
    Diagnostics harmless;
    const std::string bytes = read_file(copy, harmless, 2 * largest_text_file).value_or("");
    const std::size_t body = bytes.find('\n') + 1;
    const std::vector<std::string_view> head = split(std::string_view(bytes).substr(0, body), ' ');
    if (head.size() != 3 || head[0] != std::to_string(rescue_format)) {
        return std::nullopt;
    }
    std::size_t length = bytes.size();
    std::from_chars(head[2].data(), head[2].data() + head[2].size(), length);
    if (length >= bytes.size() - body) {
        return std::nullopt;
    }
    return UnsavedCopy{copy, bytes.substr(body, length), std::string(head[1]), bytes.substr(body + length)};
}

fs::path full_path(const fs::path& path) {
    std::error_code harmless;
    return path.empty() ? path : fs::weakly_canonical(fs::absolute(path, harmless), harmless);
}

bool is_device_name(std::string_view stem) {
    const std::string name = lower_case(stem.substr(0, stem.find('.')));
    return name == "con" || name == "prn" || name == "aux" || name == "nul" ||
           (name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && name[3] <= '9');
}

} // namespace

std::string portable_name(std::string_view name) {
    const std::string text = as_utf8(trimmed(name));
    std::string_view rest = text;
    rest.remove_suffix(lower_case(rest).ends_with(".toml") ? 5 : 0);
    std::string stem;
    for (; !rest.empty() && stem.size() < longest_file_name;
         rest.remove_prefix(first_character(rest).size())) {
        const bool barred = static_cast<unsigned char>(rest[0]) < ' ' ||
                            std::string_view("/\\:*?\"<>|\x7f").find(rest[0]) != std::string_view::npos;
        stem += barred ? "-" : first_character(rest);
    }
    stem.erase(0, stem.find_first_not_of(".- "));
    stem.erase(stem.find_last_not_of(". ") + 1);
    return stem.empty() || is_device_name(stem) ? "level" + stem : stem;
}

fs::path level_path_for(const fs::path& user_folder, std::string_view name) {
    return user_folder / "levels" / (portable_name(name) + ".toml");
}

std::vector<UnsavedCopy> unsaved_copies(const fs::path& user_folder, Work work) {
    std::vector<UnsavedCopy> copies;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(rescue_folder(user_folder), error)) {
        if (auto rescue =
                entry.path().extension() == rescue_ending(work) ? read_rescue(entry) : std::nullopt) {
            copies.push_back(std::move(*rescue));
        }
    }
    std::ranges::sort(copies, std::greater{},
                      [&](const UnsavedCopy& rescue) { return fs::last_write_time(rescue.copy, error); });
    return copies;
}

std::optional<UnsavedCopy> find_unsaved_copy(const fs::path& user_folder, const fs::path& file, Work work) {
    for (UnsavedCopy& rescue : unsaved_copies(user_folder, work)) {
        if (file.empty() || rescue.file == full_path(file)) {
            return std::move(rescue);
        }
    }
    return std::nullopt;
}

LevelFile::LevelFile(fs::path user_folder, const fs::path& path, std::string bytes, Work work)
    : user_folder_(std::move(user_folder)), path_(full_path(path)), work_(work) {
    reloaded(std::move(bytes));
    touched();
}

bool LevelFile::changed_on_disk() const {
    std::error_code error;
    Diagnostics harmless;
    return fs::exists(path_, error) && digest_of(read_file(path_, harmless).value_or("")) != basis_;
}

bool LevelFile::touched() {
    std::error_code missing;
    const fs::file_time_type written = fs::last_write_time(path_, missing);
    return std::exchange(written_, written) != written && !missing;
}

bool LevelFile::save(const fs::path& path, std::string_view bytes, Diagnostics& diagnostics) {
    if (!write_file(path, bytes, diagnostics)) {
        return false;
    }
    path_ = full_path(path);
    reloaded(std::string(bytes));
    touched();
    discard_copy();
    return true;
}

void LevelFile::reloaded(std::string bytes) {
    saved_ = std::move(bytes);
    basis_ = digest_of(saved_);
}

void LevelFile::safeguard(std::string_view bytes, Diagnostics& diagnostics) {
    if (!differs_from(bytes)) {
        discard_copy();
        return;
    }
    if (bytes == copied_) {
        return;
    }
    std::error_code error;
    for (int number = 1; copy_.empty(); ++number) {
        const fs::path free = rescue_folder(user_folder_) / fmt::format("{}{}", number, rescue_ending(work_));
        copy_ = fs::exists(free, error) ? "" : free;
    }
    copied_ = bytes;
    const std::string path = path_.string();
    write_file(copy_, fmt::format("{} {} {}\n{}{}", rescue_format, basis_, path.size(), path, bytes),
               diagnostics);
}

void LevelFile::adopt(const UnsavedCopy& rescue) {
    discard_copy();
    copy_ = rescue.copy;
    copied_ = rescue.bytes;
    basis_ = rescue.basis;
}

void LevelFile::discard_copy() {
    if (!copy_.empty()) {
        std::error_code harmless;
        fs::remove(std::exchange(copy_, {}), harmless);
    }
    copied_.clear();
}

} // namespace ib::editor
