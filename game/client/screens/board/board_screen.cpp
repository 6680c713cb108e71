#include "client/screens/board/board_screen.hpp"

#include "base/core/encoding.hpp"
#include "base/core/folders.hpp"
#include "client/panels/player_name.hpp"
#include "client/shell/exports.hpp"
#include "client/shell/first_error.hpp"
#include "content/library/backup.hpp"
#include "records/replay/replay_file.hpp"

#include <fmt/format.h>

// What the board does. How it is laid out is in board_screen_picture.cpp.

namespace ib::client {
namespace {

/// Of `look_at_files`: three seconds.
constexpr int looks_to_a_survey = 30;
constexpr std::size_t longest_name_in_a_file_name = 24;

/// The same for one run by one player, so that sharing it twice makes one file.
std::string shared_name_of(const replay::Replay& replay, const board::Summary& run) {
    std::string player = replay::plain_stem(run.player);
    std::erase(player, '_');
    player = player.substr(0, longest_name_in_a_file_name);
    return fmt::format("{}{}{}_{}{}", player, player.empty() ? "" : "_", replay::file_stem_of(replay),
                       board::digest_of(run.battles + run.player).substr(0, 8), replay::replay_extension);
}

std::optional<replay::Replay> read_or_tell(const Context& context, const std::filesystem::path& file) {
    Diagnostics problems;
    std::optional<replay::Replay> read = replay::read_replay(file, problems);
    if (!read) {
        context.tell(first_error(problems));
    }
    return read;
}

} // namespace

BoardScreen::BoardScreen(Context context, const replay::ReplayStore& own_replays)
    : Screen(std::move(context)), board_(library(), own_replays) {
    open_places();
}

std::filesystem::path BoardScreen::folder() const {
    return in_browser() ? library().user_folder / kept_board_folder
                        : std::filesystem::path(user().settings.board_folder);
}

void BoardScreen::open_places() {
    std::error_code ignored;
    has_place_ =
        in_browser() ? !entries_in(folder()).empty() : std::filesystem::is_directory(folder(), ignored);
    if (has_place_) {
        board_.open({folder()});
        gui_memory().focus = first_category_widget;
        focus_place_.reset();
    }
}

void BoardScreen::take(const std::filesystem::path& place) {
    gui_memory() = {};
    std::error_code ignored;
    const std::string whole = std::filesystem::absolute(place, ignored).string();
    if (!in_browser()) {
        if (as_utf8(whole) != whole) { // the settings could not hold it
            context().tell(data().words("board.odd_name"));
            return;
        }
        user().settings.board_folder = whole;
        user().settings_changed();
    }
    tab_ = category_page_ = run_page_ = refused_page_ = 0;
    chosen_key_.clear();
    open_places();
    with_a_name(*this, {});
}

void BoardScreen::choose_place() {
    if (in_browser()) {
        ask_for_file(context());
    } else {
        go(to::Chooser{to::Chooser::Wanted::shared_folder, folder()});
    }
}

void BoardScreen::offer_to_clear() {
    const auto clear = [this] {
        std::error_code still_listed;
        std::filesystem::remove_all(folder(), still_listed);
        board_.open({});
        gui_memory() = {};
        tab_ = 0;
        open_places();
    };
    const auto count = static_cast<int>(entries_in(folder()).size());
    go(to::Question{"clearing_board",
                    data().words("board.replays_here", {{"count", count}}),
                    {{"remove", clear}, {"cancel"}}});
}

void BoardScreen::came_to_top() {
    sound().choose_music("title");
    board_.look_again(!in_browser());
}

void BoardScreen::update(const platform::Input& /*input*/, Seconds /*elapsed*/) {
    work();
}

bool BoardScreen::work() {
    const bool had_rows = !board_.standings().categories.empty();
    const bool changed = board_.work(user().name());
    const ui::GuiMemory& memory = gui_memory();
    if (changed && had_rows && !focus_place_ && memory.focus < std::ssize(memory.widgets)) {
        focus_place_ = FocusPlace{memory.widgets[memory.focus].centre()};
    }
    return changed;
}

bool BoardScreen::look_at_files() {
    if (moving() || !on_top()) {
        return false;
    }
    const bool had_place = has_place_;
    if (++looks_ % looks_to_a_survey == 0 && !in_browser()) {
        has_place_ ? board_.look_again() : open_places(); // a drive may have come back
    }
    return work() || board_.checking() || has_place_ != had_place;
}

const board::Category* BoardScreen::chosen() const {
    const std::vector<board::Category>& all = board_.standings().categories;
    const auto found = std::ranges::find(all, chosen_key_, &board::Category::key);
    if (found != all.end()) {
        return &*found;
    }
    return all.empty() ? nullptr : &all.front();
}

void BoardScreen::race(const std::filesystem::path& file) const {
    if (std::optional<replay::Replay> rival = read_or_tell(context(), file)) {
        go(to::Race{std::move(*rival)});
    }
}

void BoardScreen::share(const std::vector<std::filesystem::path>& files) {
    with_a_name(*this, [this, files] {
        const auto shared = std::ranges::find_if_not(files, std::bind_front(&BoardScreen::share_file, this));
        if (!in_browser() && shared != files.begin()) {
            context().tell(
                data().words("board.shared", {{"count", static_cast<int>(shared - files.begin())}}));
            board_.look_again();
        }
    });
}

std::optional<BoardOffer> BoardScreen::offer_for(replay::Replay win) {
    if (!has_place_) {
        return std::nullopt;
    }
    const board::Place place = board::place_of(board::summary_of(win), board_.standings());
    const auto run = std::make_shared<const replay::Replay>(std::move(win));
    return BoardOffer{place, [this, run](const std::function<void()>& shared) {
                          with_a_name(*this, [this, run, shared] {
                              if (share_run(*run)) {
                                  shared();
                              }
                          });
                      }};
}

bool BoardScreen::share_file(const std::filesystem::path& file) {
    std::optional<replay::Replay> own = read_or_tell(context(), file);
    return own && share_run(std::move(*own));
}

bool BoardScreen::share_run(replay::Replay own) {
    board::sign(own, user().name());
    board::Summary run = board::summary_of(own);
    const std::string name = shared_name_of(own, run);
    if (in_browser()) {
        return export_file(context(), name, replay::replay_bytes(own));
    }
    // Writing would make the folder, where a drive that is away has left none.
    if (std::error_code ignored; !std::filesystem::is_directory(folder(), ignored)) {
        context().tell(data().words("board.missing", {{"folder", folder().string()}}));
        return false;
    }
    Diagnostics problems;
    if (!replay::write_replay(folder() / name, own, problems)) {
        context().tell(first_error(problems));
        return false;
    }
    if (!on_top()) { // where it does not look, and the next try's place must count this one
        board_.expect(folder() / name, std::move(run));
    }
    return true;
}

} // namespace ib::client
