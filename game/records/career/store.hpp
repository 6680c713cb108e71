#pragma once

#include "base/core/diagnostics.hpp"
#include "base/core/files.hpp"
#include "base/core/system.hpp"
#include "content/formats/data_writer.hpp"
#include "content/formats/fields.hpp"
#include "content/formats/versions.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <utility>

namespace ib::career {

/// Something about a saved file that the player must be told.
struct Notice {
    enum class Kind : std::uint8_t {
        mended,     ///< part of it was damaged; the rest is in use, and the original is set aside
        restored,   ///< it was damaged and is set aside; the last good copy took its place
        reset,      ///< it was damaged and is set aside; there was no good copy
        too_new,    ///< it is from a newer release, so it is neither used nor changed
        unreadable, ///< it could not be opened, so it is left as it is
        not_saved,  ///< writing failed, and the old file stands until it is tried again
    };

    Kind kind{};
    std::filesystem::path file; ///< where it is now
    std::string detail;         ///< the causes, ready to print
    int line = 1;               ///< of the first
};
constexpr auto names_of(Notice::Kind /*tag*/) {
    return name_list("mended", "restored", "reset", "too_new", "unreadable", "not_saved");
}

/// A saved file's whole text, which has a first and a last line of its own round the value's `toml`.
std::string saved_text(int version, std::string_view toml);

/// What was found in a saved file, besides the value.
struct SaveReading {
    /// From best to worst. Of a ruined file no value can be read.
    enum class Health : std::uint8_t { good, damaged, cut_off, ruined, too_new };

    Health health = Health::good;
    UnknownKeys unknown;
    Diagnostics errors;
    Diagnostics warnings; ///< of the unknown keys
};

/// Hands `describe_value` all that can be read of the bytes.
SaveReading read_save(std::string_view bytes, const std::string& file_name, const TomlFormat& format,
                      const std::function<void(Fields&)>& describe_value);

bool is_present(const std::filesystem::path& path);

/// A struct with a `format` and a `describe(Fields&, Saved&)`, kept in a TOML file that loses nothing:
/// - a write is all or nothing, and a spare copy is kept beside it;
/// - a write that fails is tried again with the next, or by `retry`;
/// - keys that this release does not know are kept;
/// - a damaged file is set aside, and all that can be read of it is used. If there is a
///   `fill_gaps(Saved&, const Saved& spare)`, the spare supplies the rest;
/// - a file from a newer release is never overwritten;
/// - two copies of the game may share the file.
///
/// It never fails: at worst the value lasts only until the game closes, and a `Notice` says so.
template <class Saved>
class Store {
public:
    /// With no file, the value is `defaults` and nothing is written.
    explicit Store(std::filesystem::path path, Saved defaults = Saved())
        : path_(std::move(path)), defaults_(std::move(defaults)), value_(defaults_) {
        load();
    }

    const Saved& value() const { return value_; }

    /// Takes in whatever another copy of the game, or an editor, has written.
    void load() {
        if (is_present(path_)) {
            const FileLock lock(beside(".lock"));
            catch_up();
        }
    }

    /// `change` is given the newest value on disk, so it should alter only what it means to. If the write
    /// fails it is kept, to be made again on a newer value, so what it uses must last as long as the store.
    void update(std::function<void(Saved&)> change) {
        std::error_code ignored; // saving reports it
        std::filesystem::create_directories(path_.parent_path(), ignored);
        const FileLock lock(beside(".lock"));
        catch_up();
        change(value_);
        unsaved_changes_.push_back(std::move(change));
        if (!read_only_) {
            save();
        }
    }

    /// Writes any changes that could not be written when they were made.
    void retry() {
        if (!unsaved_changes_.empty() || write_failed_) {
            update([](Saved& /*unchanged*/) {});
        }
    }

    /// Those that have come since the last call.
    std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }
    /// Of the unknown keys in the file, as it was last read.
    const Diagnostics& warnings() const { return warnings_; }

private:
    using Health = SaveReading::Health;

    struct Copy {
        Saved value;
        SaveReading found;
    };

    Copy read(std::string_view bytes) const {
        Copy copy{defaults_};
        copy.found = read_save(bytes, path_.string(), Saved::format,
                               [&](Fields& fields) { describe(fields, copy.value); });
        return copy;
    }

    void adopt(const Copy& copy) {
        value_ = copy.value;
        unknown_ = copy.found.unknown;
        warnings_ = copy.found.warnings;
        for (const auto& change : unsaved_changes_) {
            change(value_);
        }
    }

    void catch_up() {
        if (!is_present(path_)) {
            on_disk_.reset();
            read_only_ = false;
            return;
        }
        Diagnostics problems;
        const auto bytes = read_file(path_, problems);
        if (!bytes) {
            on_disk_.reset();
            if (!std::exchange(read_only_, true)) {
                notify(Notice::Kind::unreadable, path_, problems);
            }
        } else if (bytes != on_disk_) {
            on_disk_ = bytes;
            Copy file = read(*bytes);
            read_only_ = file.found.health == Health::too_new;
            if (file.found.health == Health::good) {
                adopt(file);
            } else if (file.found.health == Health::too_new) {
                notify(Notice::Kind::too_new, path_, file.found.errors);
            } else {
                set_aside(recover(file), file.found.errors);
            }
        }
    }

    /// Makes the best of a damaged file and its spare.
    Notice::Kind recover(Copy& file) {
        Diagnostics ignored;
        const Copy spare = read(read_file(beside(".bak"), ignored).value_or(""));
        if (file.found.health != Health::damaged && spare.found.health < file.found.health) {
            adopt(spare);
            return Notice::Kind::restored;
        }
        if (file.found.health == Health::ruined) {
            return Notice::Kind::reset;
        }
        if constexpr (requires { fill_gaps(file.value, spare.value); }) {
            fill_gaps(file.value, spare.value);
        }
        adopt(file);
        return Notice::Kind::mended;
    }

    void set_aside(Notice::Kind outcome, Diagnostics problems) {
        std::filesystem::path aside = beside(".damaged");
        for (int number = 2; is_present(aside); ++number) {
            aside = beside(fmt::format(".damaged-{}", number));
        }
        // A copy, not a move: a crash must not leave the file missing, which would mean a fresh start.
        read_only_ = !write_file(aside, *on_disk_, problems);
        notify(read_only_ ? Notice::Kind::not_saved : outcome, aside, problems);
        if (read_only_) {
            on_disk_.reset(); // so that the next save begins this again
        } else {
            save();
        }
    }

    void save() {
        DataWriter writer;
        writer.keep_unknown(unknown_);
        describe(writer, value_);
        const std::string bytes = saved_text(Saved::format.newest(), writer.toml());
        if (bytes == on_disk_ && !write_failed_) {
            unsaved_changes_.clear();
        } else if (write(path_, bytes)) {
            on_disk_ = bytes;
            unsaved_changes_.clear();
            write(beside(".bak"), bytes);
        }
    }

    bool write(const std::filesystem::path& file, std::string_view bytes) {
        Diagnostics problems;
        write_failed_ = !write_file(file, bytes, problems);
        if (write_failed_) {
            notify(Notice::Kind::not_saved, file, problems);
        }
        return !write_failed_;
    }

    void notify(Notice::Kind kind, const std::filesystem::path& file, const Diagnostics& problems) {
        notices_.push_back({kind, file, problems.text(), problems.all().front().place.line});
    }

    std::filesystem::path beside(std::string_view ending) const {
        return std::filesystem::path(path_) += ending;
    }

    std::filesystem::path path_;
    Saved defaults_;
    Saved value_;
    std::optional<std::string> on_disk_; ///< as last read or written
    bool read_only_ = false;             ///< the file must not be overwritten
    bool write_failed_ = false;
    std::vector<std::function<void(Saved&)>> unsaved_changes_;
    UnknownKeys unknown_;
    Diagnostics warnings_;
    std::vector<Notice> notices_;
};

} // namespace ib::career
