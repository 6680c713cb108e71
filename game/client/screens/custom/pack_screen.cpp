#include "client/screens/custom/pack_screen.hpp"

#include "client/panels/page.hpp"
#include "client/screens/custom/pack_panels.hpp"
#include "client/shell/exports.hpp"
#include "content/library/zip_folder.hpp"

namespace ib::client {

using namespace ui;

void PackScreen::came_to_top() {
    sound().choose_music("title");
    watch_ = Watch({page_.zip});
    stale_ = true;
    if (!names_a_zip(page_.zip)) {
        close(); // it has been removed
    }
}

bool PackScreen::look_at_files() {
    const bool changed = on_top() && watch_.changed();
    if (changed) {
        came_to_top();
    }
    return changed;
}

void PackScreen::read() {
    take_in_packs_();
    reader_.forget();
    gallery_.clear();
    std::vector<CustomEntry> entries = library().list(page_.zip);
    pack_ = reader_.sum_up(page_.zip, entries);
    const int rows = std::ssize(entries) <= CardGrid::across || has_much_to_say(pack_) ? 1 : 2;
    // A pack of one thing needs no choice, so its banner takes all the room.
    rows_of_cards_ = entries.size() == 1 ? 0 : rows;
    grid_.fill_from_pack(std::move(entries), pack_.label.name, rows);
}

void PackScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    grid_.update(input);
    if (input.any_pressed({"Delete", "pad_x"})) {
        offer_to_remove(*this, pack_);
    }
}

void PackScreen::look_for_update() const {
    const bool can_look = user().browser == nullptr;
    if (const std::filesystem::path newer = can_look ? find_update(library(), pack_) : ""; !newer.empty()) {
        go(to::Dropped{newer});
        return;
    }
    ask_for_file(context(), {to::Chooser::Wanted::pack, source_folder_of(library(), pack_.zip)});
    if (can_look) {
        context().tell(data().words("pack.no_update"));
    }
}

void PackScreen::show(Gui& gui) {
    if (std::exchange(stale_, false)) {
        read();
    }
    grid_.catch_up();
    auto [header, body, footer] = page(gui, data().words("pack.kind"));
    const Rect details = cut_right(body, CardGrid::details_width, space::medium);
    const Rect first_row =
        row_of(body, CardGrid::most_rows - rows_of_cards_, CardGrid::most_rows, CardGrid::gap);
    draw_pack_banner(gui.pen(), {body.x, body.y, body.width, first_row.y - CardGrid::gap - body.y}, pack_,
                     data().words, gallery_);
    if (rows_of_cards_ > 0) {
        grid_.show_cards(gui, body);
    }
    grid_.draw_details(gui.pen(), details);
    grid_.show_pager(gui, cut_left(header, 160, space::small));
    show_buttons(gui, header, footer);
}

void PackScreen::show_buttons(Gui& gui, Rect header, Rect footer) {
    const Words& words = data().words;
    if (pack_.is_installed) {
        if (button(gui, cut_right(header, 166, space::small), words("editor_question.remove"))) {
            offer_to_remove(*this, pack_);
        }
        if (button(gui, cut_right(header, 166), words("pack.update"))) {
            look_for_update();
        }
    } else if (button(gui, cut_right(header, 180), words("pack.install"))) {
        go(to::Dropped{page_.zip});
    }
    gui.focus_next_at_first();
    if (button(gui, cut_right(footer, CardGrid::details_width, space::medium), words("pack.play"),
               {.primary = true})) {
        grid_.activate_chosen(gui);
    }
    if (!page_.news.empty()) {
        Rect beside_back = footer;
        cut_left(beside_back, 160, space::large);
        draw_pack_news(gui.pen(), beside_back, page_.news);
    }
    const std::string_view help = pack_.is_installed ? "pack.help" : "pack.not_installed";
    if (page_footer(gui, prompts(), footer, page_.news.empty() ? words(help) : "")) {
        close();
    }
}

} // namespace ib::client
