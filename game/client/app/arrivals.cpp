#include "client/app/arrivals.hpp"

#include "client/app/opening.hpp"
#include "client/app/pack_arrival.hpp"
#include "client/panels/mistakes.hpp"
#include "client/screens/board/board_screen.hpp"
#include "client/screens/chooser/chooser_screen.hpp"
#include "client/screens/custom/custom_screen.hpp"
#include "client/shell/exports.hpp"
#include "content/library/backup.hpp"
#include "content/library/file_roles.hpp"
#include "content/library/level_link.hpp"
#include "content/library/named_path.hpp"
#include "content/library/zip_folder.hpp"
#include "content/tiled/tiled.hpp"
#include "records/board/kept_replays.hpp"
#include "records/replay/replay_file.hpp"
#include "tools/editor/level_file.hpp"

#include <fmt/format.h>

namespace ib::client {
namespace {

namespace fs = std::filesystem;

void offer_to_load(App& app, const fs::path& zip) {
    const auto load = [&app, zip] {
        Diagnostics problems;
        const bool loaded = load_backup(zip, app.launch.library.user_folder, problems);
        app.career.load();
        app.coop_career.load();
        app.rewards.load();
        app.user.load_settings();
        loaded ? app.context().tell(app.data->words("files.loaded")) : tell_mistakes(app.context(), problems);
    };
    const auto back_up_first = [&app, load] {
        if (export_backup(app.context())) {
            load();
        }
    };
    app.go(to::Question{
        "backup", zip.filename().string(), {{"back_up_first", back_up_first}, {"load", load}, {"cancel"}}});
}

/// False if it holds nothing to play.
bool play_dropped(App& app, const fs::path& path) {
    Library& library = app.launch.library;
    std::optional<Destination> destination = destination_of(library, path);
    // In a browser this is the only way into the user's folder, and what was dropped goes with the page.
    if (Diagnostics problems; app.user.browser != nullptr && destination) {
        const std::optional<fs::path> copy = keep_copy(library, path, problems);
        copy ? void(destination = destination_of(library, *copy)) : tell_mistakes(app.context(), problems);
    }
    if (destination) {
        app.go(std::move(*destination));
    }
    return destination.has_value();
}

/// Be it a damaged one, or one under another name.
bool is_a_replay(const fs::path& file) {
    return board::is_named_as_replay(file) || replay::is_replay(file);
}

bool board_is_open(const App& app) {
    return dynamic_cast<const BoardScreen*>(app.screens.top()) != nullptr;
}

bool is_zip_of_replays(App& app, const fs::path& path) {
    return names_a_zip(path) && !board::replays_in(path).empty() && !is_backup(path) &&
           !destination_of(app.launch.library, path);
}

/// A folder that is mostly of replays; or with the board open, any folder. In a browser, a zip of replays
/// too, and with the board open any replay.
bool is_for_the_board(App& app, const fs::path& path) {
    const bool in_browser = app.user.browser != nullptr;
    if (std::error_code ignored; !fs::is_directory(path, ignored)) {
        return in_browser && (is_zip_of_replays(app, path) || (board_is_open(app) && is_a_replay(path)));
    }
    const std::vector<fs::path> files = files_under(path);
    const auto replays = std::ranges::count_if(files, board::is_named_as_replay);
    return board_is_open(app) ? replays > 0 || !in_browser : 2 * replays > std::ssize(files);
}

/// In a browser.
void add_to_the_board(App& app, std::span<const fs::path> places) {
    const fs::path folder = app.launch.library.user_folder / kept_board_folder;
    Diagnostics problems;
    const bool had_room = board::keep_replays(places, folder, problems);
    app.go(to::Board{folder});
    if (!had_room) {
        app.context().tell(
            app.data->words("board.full", {{"limit", static_cast<int>(board::most_bytes_kept / megabyte)}}));
    } else if (problems.has_errors()) {
        tell_mistakes(app.context(), problems);
    }
}

/// Takes them out of `paths`. One by itself is rather to be watched.
void pass_replays_to_the_board(App& app, std::vector<fs::path>& paths) {
    std::vector<fs::path> places;
    std::vector<fs::path> others;
    for (const fs::path& path : paths) {
        (is_a_replay(path) || is_for_the_board(app, path) ? places : others).push_back(path);
    }
    if (places.size() > 1) {
        add_to_the_board(app, places);
        paths = std::move(others);
    }
}

/// Puts the mod that they make in their place in `paths`.
void join_companions(App& app, std::vector<fs::path>& paths) {
    const Companions companions = companions_among(paths);
    if (companions.members.empty()) {
        return;
    }
    std::erase_if(paths,
                  [&](const fs::path& path) { return std::ranges::count(companions.members, path) > 0; });
    Diagnostics problems;
    const std::optional<fs::path> mod = keep_together(app.launch.library, companions, problems);
    mod ? paths.push_back(*mod) : tell_mistakes(app.context(), problems);
}

/// False if it is not one to keep, or there is something to ask or to tell about it.
bool keep_quietly(App& app, const fs::path& path) {
    Library& library = app.launch.library;
    Diagnostics told_when_opened;
    if (names_a_zip(path)) {
        return !is_backup(path) && destination_of(library, path) &&
               !install_zip(library, path, levels_played(app.career, app.coop_career), InDoubt::ask,
                            told_when_opened)
                    .place.empty();
    }
    std::error_code ignored;
    return app.user.browser != nullptr && (fs::is_directory(path, ignored) || tiled::format_of(path)) &&
           destination_of(library, path) && keep_copy(library, path, told_when_opened);
}

void close_any_chooser(const App& app) {
    if (const auto* chooser = dynamic_cast<const ChooserScreen*>(app.screens.top())) {
        chooser->close();
    }
}

} // namespace

void open_all_dropped(App& app, std::vector<fs::path> paths) {
    if (paths.size() > 1 && app.user.browser != nullptr) {
        pass_replays_to_the_board(app, paths);
        join_companions(app, paths);
    }
    const auto keep = [&](const fs::path& path) { return keep_quietly(app, path); };
    if (const auto kept = static_cast<int>(paths.size() > 1 ? std::erase_if(paths, keep) : 0); kept > 0) {
        close_any_chooser(app);
        if (dynamic_cast<const CustomScreen*>(app.screens.top()) == nullptr) {
            app.go(to::Custom{});
        }
        app.context().tell(app.data->words("custom.added", {{"count", kept}}));
    }
    for (const fs::path& path : paths) {
        open_dropped(app, path);
    }
}

void open_dropped(App& app, const fs::path& path) {
    close_any_chooser(app);
    if (is_for_the_board(app, path)) {
        app.user.browser != nullptr ? add_to_the_board(app, {&path, 1}) : app.go(to::Board{path});
        return;
    }
    const auto refuse = [&](std::string_view why) {
        app.context().tell(app.data->words(why, {{"file", (path / "").parent_path().filename().string()}}));
    };
    std::error_code ignored;
    const bool is_file = fs::is_regular_file(path, ignored);
    const bool is_pack = names_a_zip(path) || fs::is_directory(path, ignored);
    // Reading a pipe could wait for ever.
    if (!is_file && !is_pack) {
        refuse("custom.not_a_file");
    } else if (!is_pack && !tiled::format_of(path)) {
        is_a_replay(path) ? app.go(to::ReplayFile{path})
                          : refuse(is_archive(path) ? "custom.unpack" : "custom.not_a_file");
    } else if (is_backup(path)) {
        offer_to_load(app, path);
    } else if (is_zip_of_replays(app, path)) {
        refuse("board.zipped");
    } else if (names_a_zip(path)) {
        receive_pack(app, path);
    } else if (!play_dropped(app, path)) {
        refuse("custom.nothing_in");
    }
}

void open_link(App& app, std::string_view text) {
    const ui::Words& words = app.data->words;
    const std::variant<std::string, LinkFault> found = level_in_link(text);
    if (const auto* fault = std::get_if<LinkFault>(&found)) {
        app.context().tell(words(fmt::format("link.{}", name_of(*fault))));
        return;
    }
    const auto& bytes = std::get<std::string>(found);
    Diagnostics problems;
    const std::optional<Level> level = parse_level(bytes, words("link.untitled"), *app.data->rules, problems);
    if (!level) {
        const Diagnostic& first = problems.gravest();
        app.context().tell(words("link.mistake", {{"line", first.place.line}, {"cause", first.message}}));
    } else if (const auto file = keep_as(editor::level_path_for(app.launch.library.user_folder, level->name),
                                         bytes, problems)) {
        app.go(to::LevelFile{*file});
    } else {
        tell_mistakes(app.context(), problems);
    }
}

} // namespace ib::client
