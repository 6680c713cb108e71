#pragma once

#include "base/core/diagnostics.hpp"
#include "content/formats/fields.hpp"
#include "content/formats/versions.hpp"

#include <filesystem>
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

/// The part of `Store` that is the same whatever is stored.
class SaveFile {
public:
    virtual ~SaveFile() = default;

    /// Those that have come since the last call.
    std::vector<Notice> take_notices();

protected:
    SaveFile(std::filesystem::path path, TomlFormat format) : path_(std::move(path)), format_(format) {}
    SaveFile(const SaveFile&) = default;
    SaveFile(SaveFile&&) = default;
    SaveFile& operator=(const SaveFile&) = default;
    SaveFile& operator=(SaveFile&&) = default;

    void load();
    void change_and_save(const std::function<void()>& change);

private:
    virtual void reset_value() = 0;
    virtual void describe_value(Fields& fields) = 0;

    enum class Health : std::uint8_t { good, damaged, too_new };
    Health adopt(const std::string& bytes, Diagnostics& problems);
    void catch_up();
    void recover(const Diagnostics& problems);
    void save();
    void notify(Notice::Kind kind, const std::filesystem::path& file, const Diagnostics& problems);
    std::string written();
    std::filesystem::path beside(std::string_view ending) const;

    std::filesystem::path path_;
    TomlFormat format_;
    std::optional<std::string> on_disk_; ///< as last read or written
    bool hands_off_ = false;             ///< the file must not be overwritten
    std::vector<Notice> notices_;
};

/// A struct with a `format` and a `describe(Fields&, Saved&)`, kept in a TOML file that loses nothing:
/// - a write is all or nothing, and a spare copy is kept beside it;
/// - a damaged file is set aside, and the spare takes its place;
/// - a file from a newer release is never overwritten;
/// - two copies of the game may share the file.
///
/// It never fails: at worst the value lasts only until the game closes, and a `Notice` says so.
template <class Saved>
class Store final : public SaveFile {
public:
    /// With no file, the value is `defaults` and nothing is written.
    explicit Store(std::filesystem::path path) : Store(std::move(path), Saved{}) {}
    Store(std::filesystem::path path, Saved defaults)
        : SaveFile(std::move(path), Saved::format), defaults_(std::move(defaults)), value_(defaults_) {
        load();
    }

    const Saved& value() const { return value_; }

    /// `change` is given the newest value on disk, so it should alter only what it means to.
    void update(const std::function<void(Saved&)>& change) {
        change_and_save([&] { change(value_); });
    }

private:
    void reset_value() override { value_ = defaults_; }
    void describe_value(Fields& fields) override { describe(fields, value_); }

    Saved defaults_;
    Saved value_;
};

} // namespace ib::career
