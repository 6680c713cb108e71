#include "client/app/arrivals.hpp"

#include "client/app/opening.hpp"
#include "client/app/pack_arrival.hpp"
#include "client/panels/mistakes.hpp"
#include "client/screens/board/board_screen.hpp"
#include "client/screens/chooser/chooser_screen.hpp"
#include "client/shell/exports.hpp"
#include "content/library/backup.hpp"
#include "content/library/file_roles.hpp"
#include "content/library/level_link.hpp"
#include "content/library/named_path.hpp"
#include "content/library/zip_folder.hpp"
#include "content/tiled/tiled.hpp"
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

/// A folder that is mostly of replays. With the board open, any folder; or in a browser, any replay.
bool is_for_the_board(const App& app, const fs::path& path) {
    const bool board_is_open = dynamic_cast<const BoardScreen*>(app.screens.top()) != nullptr;
    if (std::error_code ignored; !fs::is_directory(path, ignored)) {
        return board_is_open && app.user.browser != nullptr && board::is_named_as_replay(path);
    }
    const std::vector<fs::path> files = files_under(path);
    const auto replays = std::ranges::count_if(files, board::is_named_as_replay);
    return board_is_open ? replays > 0 || app.user.browser == nullptr : 2 * replays > std::ssize(files);
}

} // namespace

void open_dropped(App& app, const fs::path& path) {
    if (const auto* chooser = dynamic_cast<const ChooserScreen*>(app.screens.top())) {
        chooser->close();
    }
    if (is_for_the_board(app, path)) {
        app.go(to::Board{path});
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
        is_archive(path) ? refuse("custom.unpack") : app.go(to::ReplayFile{path});
    } else if (is_backup(path)) {
        offer_to_load(app, path);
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
