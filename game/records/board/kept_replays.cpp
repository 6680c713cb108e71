#include "records/board/kept_replays.hpp"

#include "base/core/folders.hpp"
#include "content/library/named_path.hpp"
#include "content/library/zip_folder.hpp"
#include "records/board/survey.hpp"
#include "records/replay/replay_file.hpp"

#include <set>

namespace ib::board {
namespace {

namespace fs = std::filesystem;

/// Null for a zip that cannot be opened.
std::shared_ptr<const Folder> holder_of(const fs::path& place, Diagnostics& diagnostics) {
    return names_a_zip(place) ? open_zip(place, diagnostics) : std::make_shared<const DiskFolder>();
}

std::vector<fs::path> replays_held(const fs::path& place, const Folder& holder, Diagnostics& diagnostics) {
    std::error_code ignored;
    std::vector<fs::path> files = names_a_zip(place) || fs::is_directory(place, ignored)
                                      ? holder.list(place, diagnostics)
                                      : std::vector{place};
    std::erase_if(files,
                  [](const fs::path& file) { return !is_named_as_replay(file) && !replay::is_replay(file); });
    return files;
}

} // namespace

std::vector<fs::path> replays_in(const fs::path& place) {
    Diagnostics told_when_opened;
    const std::shared_ptr<const Folder> holder = holder_of(place, told_when_opened);
    return holder ? replays_held(place, *holder, told_when_opened) : std::vector<fs::path>();
}

bool keep_replays(std::span<const fs::path> places, const fs::path& folder, Diagnostics& diagnostics) {
    std::set<fs::path> counted;
    std::uintmax_t held = 0;
    const auto count = [&](const fs::path& file) {
        std::error_code problem;
        const std::uintmax_t size = fs::file_size(file, problem);
        held += !problem && counted.insert(file).second ? size : 0;
    };
    std::ranges::for_each(files_under(folder), count);

    bool has_room = true;
    for (const fs::path& place : places) {
        const std::shared_ptr<const Folder> holder = holder_of(place, diagnostics);
        if (!holder) {
            continue;
        }
        for (const fs::path& file : replays_held(place, *holder, diagnostics)) {
            const std::optional<std::string> bytes = holder->read(file, diagnostics, replay::largest_replay);
            if (bytes && held + bytes->size() > most_bytes_kept) {
                has_room = false;
            } else if (bytes) {
                count(keep_as(folder / file.filename(), *bytes, diagnostics).value_or(fs::path()));
            }
        }
    }
    return has_room;
}

} // namespace ib::board
