#include "client/screens/chooser/chooser_screen.hpp"

#include "base/core/encoding.hpp"
#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/folder_labels.hpp"
#include "client/panels/page.hpp"
#include "content/library/zip_folder.hpp"
#include "records/board/survey.hpp"
#include "tools/editor/collections.hpp"
#include "tools/editor/level_file.hpp"

#include <cstdlib>

namespace ib::client {

using namespace ui;

namespace {

constexpr int chooser_columns = 3;
constexpr int chooser_rows = 7;
constexpr int chooser_page = chooser_columns * chooser_rows;

bool is_a_folder(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

/// `otherwise` if the system names none.
std::filesystem::path players_home(const std::filesystem::path& otherwise) {
    for (const char* variable : {"HOME", "USERPROFILE"}) {
        if (const char* home = std::getenv(variable); home != nullptr && is_a_folder(home)) {
            return home;
        }
    }
    return otherwise;
}

} // namespace

ChooserScreen::ChooserScreen(Context context, const to::Chooser& chooser)
    : Screen(std::move(context)), wanted_(chooser.wanted), just_entered_(!wants_a_folder()) {
    const std::filesystem::path home = players_home(library().user_folder);
    const std::filesystem::path usual = wants_a_folder() ? home : home / "Downloads";
    walk_to(is_a_folder(chooser.start) ? chooser.start : (is_a_folder(usual) ? usual : home));
}

/// Zips come first, and the newest of them first, since that is most likely the one.
void ChooserScreen::walk_to(const std::filesystem::path& folder) {
    folder_ = in_full(folder);
    page_ = 0;
    entries_.clear();
    std::vector<std::filesystem::path> paths = entries_in(folder_);
    replays_ = static_cast<int>(std::ranges::count_if(paths, board::is_named_as_replay));
    std::vector<std::filesystem::path> zips;
    std::ranges::copy_if(paths, std::back_inserter(zips),
                         [&](const auto& path) { return !wants_a_folder() && names_a_zip(path); });
    editor::sort_newest_first(zips);
    for (const std::filesystem::path& zip : zips) {
        entries_.push_back({zip, true});
    }
    std::erase_if(paths, std::not_fn(is_a_folder));
    std::ranges::sort(paths, {}, [](const auto& path) { return lower_case(path.filename().string()); });
    for (const std::filesystem::path& path : paths) {
        entries_.push_back({path});
    }
}

void ChooserScreen::choose(const std::filesystem::path& path) const {
    close();
    go(wants_a_folder() ? Destination(to::Board{path}) : to::Dropped{path});
}

/// As a file manager copies a path, or as a shell takes one.
void ChooserScreen::take_typed(std::string_view typed) {
    typed = trimmed(typed);
    if (typed.size() > 1 && typed.front() == typed.back() &&
        (typed.front() == '"' || typed.front() == '\'')) {
        typed = typed.substr(1, typed.size() - 2);
    }
    const std::filesystem::path path =
        typed == "~" || typed.starts_with("~/")
            ? players_home(folder_) / typed.substr(std::min<std::size_t>(typed.size(), 2))
            : folder_ / typed;
    if (is_a_folder(path)) {
        walk_to(path);
    } else if (wants_a_folder()) {
        context().tell(data().words("board.missing", {{"folder", path.string()}}));
    } else if (names_a_zip(path)) {
        choose(path);
    } else {
        context().tell(data().words("chooser.no_such_zip", {{"path", path.string()}}));
    }
}

void ChooserScreen::make_folder(std::string_view name) {
    if (trimmed(name).empty()) {
        return;
    }
    const std::filesystem::path folder = folder_ / editor::portable_name(name);
    std::error_code problem;
    if (std::filesystem::create_directory(folder, problem); problem) {
        context().tell(data().words("chooser.not_made", {{"why", as_utf8(problem.message())}}));
    } else {
        walk_to(folder);
        gui_memory().focus = 0;
    }
}

void ChooserScreen::show(Gui& gui) {
    const Words& words = data().words;
    const std::string purpose = "chooser." + std::string(name_of(wanted_));
    auto [header, body, footer] =
        page(gui, words(purpose), wants_a_folder() ? colours::gold : colours::accent);

    Rect bar = cut_top(body, space::row, space::medium);
    if (wants_a_folder()) {
        if (button(gui, cut_right(bar, 240, space::small), words("chooser.use"), {.primary = true})) {
            choose(folder_);
        }
        if (button(gui, cut_right(header, 240, space::small), words("chooser.new_folder"))) {
            go(to::TextPrompt{words("chooser.new_folder"),
                              words("chooser.new_folder_help", {{"folder", folder_name(folder_)}}), "",
                              [this](const std::string& name) { make_folder(name); }});
        }
    }
    if (button(gui, cut_left(bar, 130, space::small), words("chooser.up"), {.sound = "toggle"})) {
        walk_to(folder_.parent_path());
    }
    show_path(gui, bar);
    if (page_footer(gui, prompts(), footer, words(purpose + "_help"))) {
        close();
    }

    // These come last, since how many there are changes the numbers of the widgets after them.
    const int pages = pages_for(entries_.size(), chooser_page);
    page_ = std::clamp(page_ + gui.input().page + gui.input().wheel, 0, pages - 1);
    if (pages > 1) {
        pager(gui, cut_right(header, 160, space::medium), page_, pages);
    }
    if (wants_a_folder() && replays_ > 0) {
        gui.pen().text(padded(header, space::small), words("board.replays_here", {{"count", replays_}}),
                       type::label.sized(16).in(colours::gold).flush_right());
    }
    show_entries(gui, body);
}

/// It looks like the field that it opens.
void ChooserScreen::show_path(Gui& gui, Rect box) {
    const Words& words = data().words;
    Pen& pen = gui.pen();
    const Touch touch = gui.touch(box);
    pen.painter().rounded_rect(box, 8, colours::night);
    pen.painter().rounded_outline(box, 8, 1.5F, mix(colours::track, colours::accent, touch.glow));
    box = padded(box, space::medium);
    draw_folder_sign(pen.painter(), cut_left(box, 20, 12).centre(), colours::gold);
    const Colour ink = mix(colours::muted, colours::accent, touch.glow);
    const TextStyle style = type::note.sized(14).in(ink);
    pen.painter().icon("editor/brush", Rect::around(cut_right(box, 18, 6).centre(), {18, 18}), 0, ink);
    pen.text(cut_right(box, pen.width(words("chooser.type"), style) + 1, space::medium),
             words("chooser.type"), style);
    pen.text(box, on_one_line(as_utf8(folder_.string())), type::body.elided());
    if (touch.activated) {
        go(to::TextPrompt{
            words("chooser.path"), words(wants_a_folder() ? "chooser.folder_path" : "chooser.zip_path"),
            as_utf8(folder_.string()), [this](const std::string& typed) { take_typed(typed); }});
    }
}

void ChooserScreen::show_entries(Gui& gui, Rect area) {
    if (std::exchange(just_entered_, false)) {
        gui_memory().focus = entries_.empty() ? 0 : gui.widget_count();
    }
    if (entries_.empty()) {
        gui.pen().text(area, data().words(wants_a_folder() ? "chooser.no_folders" : "chooser.no_zips"),
                       type::note.sized(18).centred());
    }
    std::optional<Entry> taken;
    const int first = page_ * chooser_page;
    for (int place = 0; place < chooser_page && first + place < std::ssize(entries_); ++place) {
        const Entry& entry = entries_[first + place];
        Rect cell = column_of(row_of(area, place / chooser_columns, chooser_rows, 6), place % chooser_columns,
                              chooser_columns, space::small);
        if (tile_face(gui, cell).activated) {
            taken = entry;
        }
        cell = padded(cell, space::medium);
        const Vec2 sign = cut_left(cell, 20, 12).centre();
        entry.is_zip ? gui.painter().icon("ui/pack", Rect::around(sign, {30, 30}))
                     : draw_folder_sign(gui.painter(), sign, colours::muted);
        gui.pen().text(cell, folder_name(entry.path), type::body.elided());
    }
    if (taken && taken->is_zip) {
        choose(taken->path);
    } else if (taken) {
        walk_to(taken->path);
        just_entered_ = true;
        gui.keep_moving();
    }
}

} // namespace ib::client
