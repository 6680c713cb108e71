#pragma once

#include "base/core/diagnostics.hpp"
#include "content/formats/fields.hpp"

#include <filesystem>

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
    explicit SaveFile(std::filesystem::path path) : path_(std::move(path)) {}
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
    std::optional<std::string> on_disk_; ///< as last read or written
    bool hands_off_ = false;             ///< the file must not be overwritten
    std::vector<Notice> notices_;
};

} // namespace ib::career
