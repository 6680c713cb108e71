#include "client/screens/board/folder_picker.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"
#include "records/board/survey.hpp"

#include <cstdlib>

namespace ib::client {

using namespace ui;

namespace {

constexpr int picker_columns = 3;
constexpr int picker_rows = 7;
constexpr int folders_to_a_page = picker_columns * picker_rows;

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

/// With no slash at its end.
std::filesystem::path in_full(const std::filesystem::path& folder) {
    std::error_code ignored;
    return (std::filesystem::absolute(folder, ignored) / "").lexically_normal().parent_path();
}

} // namespace

std::string folder_name(const std::filesystem::path& folder) {
    const std::filesystem::path whole = in_full(folder);
    return on_one_line(as_utf8((whole.has_filename() ? whole.filename() : whole).string()));
}

void draw_folder_sign(platform::Painter& painter, Vec2 at, Colour colour) {
    painter.rounded_rect({at.x - 10, at.y - 8, 10, 6}, 2, colour);
    painter.rounded_rect({at.x - 10, at.y - 5, 20, 13}, 2.5F, colour);
}

FolderPicker::FolderPicker(const Screen& screen, const std::filesystem::path& start) : screen_(screen) {
    walk_to(is_a_folder(start) ? start : players_home(screen.library().user_folder));
}

void FolderPicker::walk_to(const std::filesystem::path& folder) {
    folder_ = in_full(folder);
    subfolders_ = entries_in(folder_);
    replays_ = static_cast<int>(std::ranges::count_if(subfolders_, board::is_named_as_replay));
    std::erase_if(subfolders_, std::not_fn(is_a_folder));
    std::ranges::sort(subfolders_, {}, [](const auto& path) { return lower_case(path.filename().string()); });
    page_ = 0;
}

/// As a file manager copies a path, or as a shell takes one.
void FolderPicker::take_typed(std::string_view typed) {
    typed = trimmed(typed);
    if (typed.size() > 1 && typed.front() == typed.back() &&
        (typed.front() == '"' || typed.front() == '\'')) {
        typed = typed.substr(1, typed.size() - 2);
    }
    const std::filesystem::path folder =
        typed == "~" || typed.starts_with("~/")
            ? players_home(folder_) / typed.substr(std::min<std::size_t>(typed.size(), 2))
            : folder_ / typed;
    if (is_a_folder(folder)) {
        walk_to(folder);
    } else {
        screen_.context().tell(screen_.data().words("board.missing", {{"folder", folder.string()}}));
    }
}

FolderPicker::Answer FolderPicker::show(Gui& gui) {
    const Words& words = screen_.data().words;
    auto [header, body, footer] = page(gui, words("board.pick_title"), colours::gold);

    Rect bar = cut_top(body, space::row, space::medium);
    const bool chosen =
        button(gui, cut_right(bar, 240, space::small), words("board.pick"), {.primary = true});
    if (button(gui, cut_left(bar, 130, space::small), words("board.up"), {.sound = "toggle"})) {
        walk_to(folder_.parent_path());
    }
    const Touch touch = gui.touch(bar);
    plate(gui, bar, touch);
    bar = padded(bar, space::medium);
    draw_folder_sign(gui.painter(), cut_left(bar, 20, 12).centre(), colours::gold);
    gui.pen().text(bar, on_one_line(as_utf8(folder_.string())), type::body.elided());
    if (touch.activated) {
        screen_.go(to::TextPrompt{words("board.path"), words("board.path_help"), as_utf8(folder_.string()),
                                  [this](const std::string& typed) { take_typed(typed); }});
    }

    show_subfolders(gui, body);
    const int pages = pages_for(subfolders_.size(), folders_to_a_page);
    page_ = std::clamp(page_ + gui.input().page + gui.input().wheel, 0, pages - 1);
    pager(gui, cut_right(header, 180, space::medium), page_, pages);
    if (replays_ > 0) {
        gui.pen().text(header, words("board.replays_here", {{"count", replays_}}),
                       type::label.sized(16).in(colours::gold).flush_right());
    }
    if (page_footer(gui, screen_.prompts(), footer,
                    words(touch.focused ? "board.path" : "board.pick_help"))) {
        return Answer::given_up;
    }
    return chosen ? Answer::chosen : Answer::none;
}

void FolderPicker::show_subfolders(Gui& gui, Rect area) {
    if (subfolders_.empty()) {
        gui.pen().text(area, screen_.data().words("board.no_subfolders"), type::note.sized(18).centred());
    }
    std::optional<std::filesystem::path> entered;
    const int first = page_ * folders_to_a_page;
    const int end = std::min(first + folders_to_a_page, static_cast<int>(subfolders_.size()));
    for (int index = first; index < end; ++index) {
        const int place = index - first;
        Rect cell = column_of(row_of(area, place / picker_columns, picker_rows, 6), place % picker_columns,
                              picker_columns, space::small);
        if (tile_face(gui, cell).activated) {
            entered = subfolders_[index];
        }
        cell = padded(cell, space::medium);
        draw_folder_sign(gui.painter(), cut_left(cell, 20, 12).centre(), colours::muted);
        gui.pen().text(cell, folder_name(subfolders_[index]), type::body.elided());
    }
    if (entered) {
        walk_to(*entered);
    }
}

} // namespace ib::client
