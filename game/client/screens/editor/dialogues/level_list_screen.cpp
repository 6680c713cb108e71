#include "client/screens/editor/dialogues/level_list_screen.hpp"

#include "base/core/encoding.hpp"
#include "client/panels/page.hpp"
#include "client/shell/screen.hpp"
#include "tools/editor/level_file.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr int list_columns = 3;
constexpr int list_rows = 6;
constexpr int list_page = list_columns * list_rows;

} // namespace

LevelListScreen::LevelListScreen(Context context, to::LevelList list)
    : Screen(std::move(context)), list_(std::move(list)), own_(editor::own_levels(library().user_folder)),
      tab_(own_.empty() ? 1 : 0) {
    for (const auto& level : data().campaign.levels) {
        shipped_.push_back(level.file);
    }
}

void LevelListScreen::show(Gui& gui) {
    const Words& words = data().words;
    Rect inside = dialogue(gui, {760, 470});
    Rect head = cut_top(inside, space::row, space::small);
    if (tabs(gui, cut_right(head, 400), tab_, std::array{words("editor.own_levels"), words("map.title")})) {
        page_ = 0;
    }
    gui.pen().text(head, words("editor_order.open"), type::heading.sized(26));
    const std::vector<std::filesystem::path>& files = tab_ == 0 ? own_ : shipped_;
    const std::string_view remark =
        tab_ == 1 ? "editor.opens_a_copy" : (files.empty() ? "editor.no_own_levels" : "editor.newest_first");
    gui.pen().text(cut_top(inside, 24, space::small), words(remark), type::note);
    Rect foot = cut_bottom(inside, space::row, space::medium);

    const int count = static_cast<int>(files.size());
    const int pages = pages_for(files.size(), list_page);
    page_ = std::clamp(page_ + gui.input().wheel, 0, pages - 1);
    if (button(gui, cut_left(foot, 150), words("editor_question.cancel"), {.sound = "back"}) ||
        gui.input().back) {
        close();
    }
    pager(gui, cut_right(foot, 180), page_, pages);
    for (int index = 0; index < std::min(list_page, count - page_ * list_page); ++index) {
        const std::filesystem::path& file = files[page_ * list_page + index];
        const Rect box =
            column_of(row_of(inside, index % list_rows, list_rows, 6), index / list_rows, list_columns, 6);
        if (tile_face(gui, box).activated) {
            close();
            list_.take({file, tab_ == 1});
        }
        gui.pen().text(padded(box, 12), as_utf8(file.stem().string()), type::body.elided());
    }
}

} // namespace ib::client
