#include "content/library/zip_folder.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/tiled/tiled.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <mutex>
#include <tuple>

namespace ib {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_unpacked_bytes = 1024 * megabyte;
constexpr std::size_t most_unpacked_level_bytes = 32 * megabyte;
constexpr std::size_t longest_zipped_name = 1024;
constexpr int deepest_zipped_name = 32;
// Noon on 15 January 2020, as MS-DOS spells it. With no clock in a zip, the same files give the same bytes.
constexpr zip_uint16_t zipped_time = 12U << 11U;
constexpr zip_uint16_t zipped_date = (40U << 9U) | (1U << 5U) | 15U;

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct ZippedFile {
    zip_uint64_t index = 0;
    zip_uint64_t size = 0; ///< what the zip claims; a file that unpacks to more is refused
};

bool is_zipped_link(zip_t* archive, zip_uint64_t index) {
    constexpr zip_uint32_t type_bits = 0170000;
    constexpr zip_uint32_t link_type = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && ((attributes >> 16U) & type_bits) == link_type;
}

bool leads_out_of_zip(std::string_view name) {
    const bool has_drive = name.find(":/") == 1;
    return name.starts_with('/') || has_drive || std::ranges::count(split(name, '/'), "..") > 0;
}

class ZipFolder final : public Folder {
public:
    ZipFolder(fs::path zip, Archive archive) : zip_(std::move(zip)), archive_(std::move(archive)) {}

    /// Takes in the list of files. Returns why the zip is refused, or nothing.
    std::string read_index() {
        const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
        if (count > most_entries_listed) {
            return fmt::format("the zip is too large: the limit is {} files and folders",
                               most_entries_listed);
        }
        for (zip_uint64_t index = 0; index < count; ++index) {
            zip_stat_t entry{};
            if (zip_stat_index(archive_.get(), index, 0, &entry) != 0) {
                return fmt::format("cannot read the zip: {}", zip_strerror(archive_.get()));
            }
            if (const std::string why = add(entry); !why.empty()) {
                return in_quotes(entry.name) + why;
            }
            // libzip takes any name that is not UTF-8 for code page 437.
            const char* stored = zip_get_name(archive_.get(), index, ZIP_FL_ENC_RAW);
            has_foreign_names_ |= stored != nullptr && std::string_view(stored) != entry.name;
        }
        return "";
    }

    std::vector<fs::path> list(const fs::path& path, Diagnostics& /*diagnostics*/) const override {
        const fs::path zip = zip_holding(path);
        const fs::path under = name_in_zip(path);
        std::vector<fs::path> found;
        for (const auto& [name, file] : files_) {
            if (under == "." || name.generic_string().starts_with(under.generic_string() + '/')) {
                found.push_back(zip / name);
            }
        }
        return found;
    }

    bool has(const fs::path& file) const override { return files_.contains(name_in_zip(file)); }

    bool admits(const fs::path& file, Diagnostics& diagnostics) const override {
        if (!has(file)) {
            const char* cause = has_foreign_names_
                                    ? ", but some of its names are in an encoding other than UTF-8; zip it "
                                      "again with UTF-8 names, or name its files with A to Z only"
                                    : "";
            diagnostics.error(file.string(), fmt::format("the pack holds no such file{}", cause));
        }
        return has(file);
    }

    std::optional<std::string> read(const fs::path& file, Diagnostics& diagnostics,
                                    std::size_t most_bytes) const override {
        if (!admits(file, diagnostics)) {
            return std::nullopt;
        }
        const ZippedFile& zipped = files_.at(name_in_zip(file));
        std::string bytes;
        const std::string why =
            zipped.size > most_bytes
                ? fmt::format("the file is too large: the limit is {} MB", most_bytes / megabyte)
                : unpack(zipped, bytes);
        if (!why.empty()) {
            diagnostics.error(file.string(), why);
            return std::nullopt;
        }
        return bytes;
    }

private:
    /// Returns the end of a sentence about the entry if it is refused.
    std::string add(const zip_stat_t& entry) {
        std::string written = entry.name;
        std::ranges::replace(written, '\\', '/'); // as some Windows programs write them
        if (written.size() > longest_zipped_name || std::ranges::count(written, '/') > deepest_zipped_name) {
            return fmt::format(" is too long a name: the limit is {} bytes, and {} folders deep",
                               longest_zipped_name, deepest_zipped_name);
        }
        if (leads_out_of_zip(written)) {
            return " leads outside the zip; make the zip again from the mod's own folder";
        }
        const fs::path name = fs::path(written).lexically_normal();
        const auto is_hidden = [](const fs::path& part) { return is_litter(part.string()); };
        if (!name.has_filename() || std::ranges::any_of(name, is_hidden)) {
            return "";
        }
        if (is_zipped_link(archive_.get(), entry.index)) {
            return " is a link, which a zip may not hold; put a copy in its place";
        }
        if (!files_.try_emplace(name, ZippedFile{entry.index, entry.size}).second) {
            return " is in the zip twice; keep one";
        }
        return count_bytes(name, std::max(entry.size, entry.comp_size));
    }

    std::string count_bytes(const fs::path& name, zip_uint64_t size) {
        bytes_ += size;
        level_bytes_ += tiled::format_of(name) ? size : 0;
        if (size <= largest_recording && bytes_ <= most_unpacked_bytes &&
            level_bytes_ <= most_unpacked_level_bytes) {
            return "";
        }
        return fmt::format(" makes the zip too large: unpacked, the limit is {} MB for one file, {} MB for "
                           "all of them, and {} MB for the levels and other TOML",
                           largest_recording / megabyte, most_unpacked_bytes / megabyte,
                           most_unpacked_level_bytes / megabyte);
    }

    /// "." for the zip itself, and empty for a path that does not begin with it.
    fs::path name_in_zip(const fs::path& path) const {
        const fs::path zip = zip_holding(path);
        std::error_code ignored;
        return fs::equivalent(zip, zip_, ignored) ? path.lexically_relative(zip).lexically_normal() : "";
    }

    /// Returns why it failed, or nothing.
    std::string unpack(const ZippedFile& zipped, std::string& bytes) const {
        const std::scoped_lock lock(one_at_a_time_);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(archive_.get(), zipped.index, 0), &zip_fclose);
        if (!file && zip_error_code_zip(zip_get_error(archive_.get())) == ZIP_ER_NOPASSWD) {
            return "the zip is locked with a password; unpack it yourself, or zip it again with none";
        }
        if (!file) {
            return fmt::format("cannot unpack the file: {}", zip_strerror(archive_.get()));
        }
        std::array<char, 16384> block{};
        while (bytes.size() <= zipped.size) {
            const zip_int64_t count = zip_fread(file.get(), block.data(), block.size());
            if (count <= 0) {
                return count == 0 ? "" : fmt::format("the zip is damaged: {}", zip_file_strerror(file.get()));
            }
            bytes.append(block.data(), static_cast<std::size_t>(count));
        }
        return "the zip is damaged: this file is larger than it says";
    }

    fs::path zip_;
    Archive archive_;
    std::map<fs::path, ZippedFile> files_;
    zip_uint64_t bytes_ = 0;
    zip_uint64_t level_bytes_ = 0;
    bool has_foreign_names_ = false;
    mutable std::mutex one_at_a_time_;
};

/// `code` is what libzip gave.
std::string why_unopened(const fs::path& zip, int code) {
    std::string start(2, '\0');
    std::ifstream(zip, std::ios::binary).read(start.data(), std::ssize(start));
    if (start == "PK" && code != ZIP_ER_MULTIDISK) {
        return "it is cut off or damaged; download or copy it again";
    }
    if (code == ZIP_ER_NOZIP) {
        return "it is some other kind of file, though its name ends in .zip";
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    std::string why = zip_error_strerror(&error);
    zip_error_fini(&error);
    return why;
}

} // namespace

fs::path zip_holding(const fs::path& path) {
    fs::path start;
    for (const fs::path& part : path) {
        start /= part;
        if (std::error_code ignored; file_ending(part) == ".zip" && fs::is_regular_file(start, ignored)) {
            return start;
        }
    }
    return {};
}

std::shared_ptr<const Folder> open_zip(const fs::path& zip, Diagnostics& diagnostics) {
    int code = 0;
    Archive archive(zip_open(zip.string().c_str(), ZIP_RDONLY, &code), &zip_discard);
    if (!archive) {
        diagnostics.error(zip.string(), "cannot read the zip: " + why_unopened(zip, code));
        return nullptr;
    }
    const auto folder = std::make_shared<ZipFolder>(zip, std::move(archive));
    if (std::string why = folder->read_index(); !why.empty()) {
        diagnostics.error(zip.string(), std::move(why));
        return nullptr;
    }
    return folder;
}

std::optional<std::string> zip_of(std::span<const SourceFile> files, const std::string& subject,
                                  Diagnostics& diagnostics) {
    const auto refuse = [&](const std::string& why) {
        diagnostics.error(subject, "cannot make a zip of it: " + why);
        return std::nullopt;
    };
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), &zip_source_free);
    // An archive frees the source that it is opened on.
    const auto open = [&](int flags) {
        zip_source_keep(memory.get());
        return Archive(zip_open_from_source(memory.get(), flags, nullptr), &zip_discard);
    };
    Archive archive = open(ZIP_TRUNCATE);
    for (const SourceFile& file : files) {
        zip_source_t* content = zip_source_buffer(archive.get(), file.bytes.data(), file.bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), file.name.c_str(), content, ZIP_FL_ENC_GUESS);
        if (index < 0) {
            zip_source_free(content);
            return refuse(zip_strerror(archive.get()));
        }
        zip_file_set_dostime(archive.get(), static_cast<zip_uint64_t>(index), zipped_time, zipped_date, 0);
    }
    if (zip_close(archive.get()) != 0) {
        return refuse(zip_strerror(archive.get()));
    }
    std::ignore = archive.release(); // closing it has freed it
    if (const std::string why = ZipFolder(subject, open(ZIP_RDONLY)).read_index(); !why.empty()) {
        return refuse(why);
    }
    zip_stat_t whole{};
    zip_source_stat(memory.get(), &whole);
    std::string bytes(static_cast<std::size_t>(whole.size), '\0');
    zip_source_open(memory.get());
    zip_source_read(memory.get(), bytes.data(), bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

} // namespace ib
