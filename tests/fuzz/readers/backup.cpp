#include "content/library/backup.hpp"

#include "base/core/files.hpp"
#include "base/core/folders.hpp"
#include "content/library/folder.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "support/zips.hpp"

namespace ib::fuzz {
namespace {

/// Other than an earlier backup, which a backup leaves out.
test::Files kept_in(const std::filesystem::path& user_folder) {
    test::Files files;
    Diagnostics ignored;
    for (const std::filesystem::path& file : files_under(user_folder)) {
        const std::filesystem::path name = file.lexically_relative(user_folder);
        if (*name.begin() != backups_folder && name.extension() != ".lock") {
            files[name.generic_string()] = read_file(file, ignored, largest_recording).value();
        }
    }
    return files;
}

bool try_backup(std::string_view bytes) {
    const test::ScratchFolder inbox;
    const std::filesystem::path zip = inbox.write("backup.zip", bytes);
    if (!is_backup(zip)) {
        return false;
    }
    const test::ScratchFolder home;
    const std::filesystem::path user = home.path() / "user";
    Diagnostics diagnostics;
    const bool loaded = verdict(load_backup(zip, user, diagnostics), diagnostics);
    for (const std::filesystem::path& entry : entries_in(home.path())) {
        insist(entry == user, "a backup writes only in the user's folder");
    }
    if (const auto again = loaded ? backup_of(user, diagnostics) : std::nullopt) {
        const std::filesystem::path other = home.path() / "other";
        insist(load_backup(inbox.write("again.zip", *again), other, diagnostics) &&
                   kept_in(other) == kept_in(user),
               "what a backup held goes whole into the next");
    }
    return loaded;
}

std::vector<std::string> backup_seeds() {
    const test::Files files{{"settings.toml", "hints = false"},
                            {"levels/戦車.toml", "map = 'P.d'"},
                            {"replays/best/one.ibr", "IBR"}};
    const test::ScratchFolder folder;
    test::write_all(folder, test::within("user/", files));
    Diagnostics ignored;
    const std::filesystem::path by_hand = test::write_zip(folder, "seed.zip", test::within("saves\\", files));
    return {backup_of(folder.path() / "user", ignored).value(), read_file(by_hand, ignored).value()};
}

} // namespace

Reader backup_reader() {
    return {"backup", try_backup, backup_seeds};
}

} // namespace ib::fuzz
