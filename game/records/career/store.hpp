#pragma once

#include "base/core/diagnostics.hpp"
#include "base/core/files.hpp"
#include "base/core/system.hpp"
#include "content/formats/data_file.hpp"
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
        restored,   ///< it was damaged and is set aside; the last good copy took its place
        reset,      ///< it was damaged and is set aside; there was no good copy
        too_new,    ///< it is from a newer release, so it is neither used nor changed
        unreadable, ///< it could not be opened or set aside, so it is left as it is
        not_saved,  ///< writing failed, and the old file stands
    };

    Kind kind{};
    std::filesystem::path file; ///< where it is now
    std::string detail;         ///< the cause, as "file:line:column: error: ..."
};
constexpr auto names_of(Notice::Kind /*tag*/) {
    return name_list("restored", "reset", "too_new", "unreadable", "not_saved");
}

/// A saved file's whole text, which has a first and a last line of its own round the value's `toml`.
std::string saved_text(int version, std::string_view toml);
/// Half of a TOML file is often valid TOML, so only the missing last line tells.
bool is_cut_off(const std::string& bytes);
bool is_present(const std::filesystem::path& path);

/// A struct with a `format` and a `describe(Fields&, Saved&)`, kept in a TOML file that loses nothing:
/// - a write is all or nothing, and a spare copy is kept beside it;
/// - a damaged file is set aside, and the spare takes its place;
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
        if (is_present(path_)) {
            const FileLock lock(beside(".lock"));
            catch_up();
        }
    }

    const Saved& value() const { return value_; }

    /// `change` is given the newest value on disk, so it should alter only what it means to.
    void update(const std::function<void(Saved&)>& change) {
        std::error_code ignored; // saving reports it
        std::filesystem::create_directories(path_.parent_path(), ignored);
        const FileLock lock(beside(".lock"));
        catch_up();
        change(value_);
        if (!read_only_) {
            save();
        }
    }

    /// Those that have come since the last call.
    std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }

private:
    /// The value is left as it was unless the bytes are good.
    ReadResult adopt(const std::string& bytes, Diagnostics& problems) {
        Saved read = defaults_;
        const ReadResult result = parse_data(bytes, path_.string(), Saved::format, problems,
                                             [&](DataTable& file) { describe(file, read); });
        if (result != ReadResult::good) {
            return result;
        }
        if (is_cut_off(bytes)) {
            problems.error(path_.string(), "the file is empty or cut off");
            return ReadResult::bad;
        }
        value_ = std::move(read);
        return result;
    }

    /// Takes in whatever another copy of the game, or an editor, has written.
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
            const ReadResult result = adopt(*bytes, problems);
            read_only_ = result == ReadResult::too_new;
            if (result == ReadResult::too_new) {
                notify(Notice::Kind::too_new, path_, problems);
            } else if (result == ReadResult::bad) {
                recover(problems);
            }
        }
    }

    void recover(const Diagnostics& problems) {
        Diagnostics ignored;
        const auto spare = read_file(beside(".bak"), ignored);
        const bool restored = spare && adopt(*spare, ignored) == ReadResult::good;

        std::filesystem::path aside = beside(".damaged");
        for (int number = 2; is_present(aside); ++number) {
            aside = beside(fmt::format(".damaged-{}", number));
        }
        // A copy, not a move: a crash must not leave the file missing, which would mean a fresh start.
        read_only_ = !write_file(aside, *on_disk_, ignored);
        if (read_only_) {
            notify(Notice::Kind::unreadable, path_, problems);
            return;
        }
        notify(restored ? Notice::Kind::restored : Notice::Kind::reset, aside, problems);
        save();
    }

    void save() {
        DataWriter writer;
        describe(writer, value_);
        const std::string bytes = saved_text(Saved::format.newest(), writer.toml());
        if (bytes == on_disk_) {
            return;
        }
        Diagnostics problems;
        if (write_file(path_, bytes, problems)) {
            on_disk_ = bytes;
            write_file(beside(".bak"), bytes, problems);
        } else {
            notify(Notice::Kind::not_saved, path_, problems);
        }
    }

    void notify(Notice::Kind kind, const std::filesystem::path& file, const Diagnostics& problems) {
        notices_.push_back({kind, file, headline_of(problems.all().front())});
    }

    std::filesystem::path beside(std::string_view ending) const {
        return std::filesystem::path(path_) += ending;
    }

    std::filesystem::path path_;
    Saved defaults_;
    Saved value_;
    std::optional<std::string> on_disk_; ///< as last read or written
    bool read_only_ = false;             ///< the file must not be overwritten
    std::vector<Notice> notices_;
};

} // namespace ib::career
