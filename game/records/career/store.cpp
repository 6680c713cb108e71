#include "records/career/store.hpp"

#include "base/core/encoding.hpp"
#include "base/core/files.hpp"
#include "base/core/system.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/formats/data_writer.hpp"

#include <fmt/format.h>

#include <utility>

namespace ib::career {
namespace {

constexpr std::string_view first_line = "# Saved by Iron Bearing. If you edit it, keep its last line.";
constexpr std::string_view last_line = "# End of file.";

/// Half of a TOML file is often valid TOML, so only the missing last line tells.
bool is_cut_off(const std::string& bytes) {
    const std::string text = decode_text(bytes).text;
    return first_line.starts_with(trimmed(text)) ||
           (text.starts_with(first_line) && text.find('\n' + std::string(last_line)) == std::string::npos);
}

bool is_present(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

} // namespace

std::vector<Notice> SaveFile::take_notices() {
    return std::exchange(notices_, {});
}

void SaveFile::load() {
    if (is_present(path_)) {
        const FileLock lock(beside(".lock"));
        catch_up();
    }
}

void SaveFile::change_and_save(const std::function<void()>& change) {
    std::error_code ignored; // saving reports it
    std::filesystem::create_directories(path_.parent_path(), ignored);
    const FileLock lock(beside(".lock"));
    catch_up();
    change();
    if (!hands_off_) {
        save();
    }
}

/// The value is left as it was unless the bytes are good.
SaveFile::Health SaveFile::adopt(const std::string& bytes, Diagnostics& problems) {
    const auto read = [&](const std::string& text) {
        reset_value();
        return parse_data(text, path_.string(), format_, problems,
                          [&](DataTable& file) { describe_value(file); });
    };
    const std::string before = written();
    const ReadResult result = read(bytes);
    if (result == ReadResult::good && !is_cut_off(bytes)) {
        return Health::good;
    }
    if (result == ReadResult::good) {
        problems.error(path_.string(), "the file is empty or cut off");
    }
    read(before);
    return result == ReadResult::too_new ? Health::too_new : Health::damaged;
}

/// Takes in whatever another copy of the game, or an editor, has written.
void SaveFile::catch_up() {
    if (!is_present(path_)) {
        on_disk_.reset();
        hands_off_ = false;
        return;
    }
    Diagnostics problems;
    const auto bytes = read_file(path_, problems);
    if (!bytes) {
        on_disk_.reset();
        if (!std::exchange(hands_off_, true)) {
            notify(Notice::Kind::unreadable, path_, problems);
        }
    } else if (bytes != on_disk_) {
        on_disk_ = bytes;
        const Health health = adopt(*bytes, problems);
        hands_off_ = health == Health::too_new;
        if (health == Health::too_new) {
            notify(Notice::Kind::too_new, path_, problems);
        } else if (health == Health::damaged) {
            recover(problems);
        }
    }
}

void SaveFile::recover(const Diagnostics& problems) {
    Diagnostics ignored;
    const auto spare = read_file(beside(".bak"), ignored);
    const bool restored = spare && adopt(*spare, ignored) == Health::good;

    std::filesystem::path aside = beside(".damaged");
    for (int number = 2; is_present(aside); ++number) {
        aside = beside(fmt::format(".damaged-{}", number));
    }
    // A copy, not a move: a crash must not leave the file missing, which would mean a fresh start.
    hands_off_ = !write_file(aside, *on_disk_, ignored);
    if (hands_off_) {
        notify(Notice::Kind::unreadable, path_, problems);
        return;
    }
    notify(restored ? Notice::Kind::restored : Notice::Kind::reset, aside, problems);
    save();
}

void SaveFile::save() {
    const std::string bytes = written();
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

void SaveFile::notify(Notice::Kind kind, const std::filesystem::path& file, const Diagnostics& problems) {
    notices_.push_back({kind, file, headline_of(problems.all().front())});
}

std::string SaveFile::written() {
    DataWriter writer;
    describe_value(writer);
    return fmt::format("{}\nformat = {}\n{}\n{}\n", first_line, format_.newest(), writer.toml(), last_line);
}

std::filesystem::path SaveFile::beside(std::string_view ending) const {
    return std::filesystem::path(path_) += ending;
}

} // namespace ib::career
