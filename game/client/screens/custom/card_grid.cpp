#include "client/screens/custom/card_grid.hpp"

#include "client/panels/page.hpp"
#include "client/panels/picture_marks.hpp"
#include "client/screens/custom/card_details.hpp"
#include "client/screens/custom/pack_panels.hpp"
#include "content/library/zip_folder.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

Colour colour_of(const CustomCard& card) {
    if (card.is_playable()) {
        return colours::text;
    }
    return card.is_unused() ? colours::gold : colours::danger;
}

/// A small button on the picture of the card that has the focus. True if the pointer is on it.
bool card_chip(Gui& gui, Rect box, const std::string& text) {
    const bool pointed_at = box.contains(gui.pointer());
    gui.painter().rounded_rect(box, 6, pointed_at ? colours::accent : faded(colours::night, 0.9F));
    gui.pen().text(box, text,
                   type::label.sized(14).in(pointed_at ? colours::night : colours::text).centred());
    return pointed_at;
}

/// What is in a mod's folder may need all the rest, so that goes whole.
void offer_to_delete(const Screen& screen, const CustomCard& card) {
    const std::filesystem::path whole = card.entry.mod.empty() ? card.entry.file : card.entry.mod;
    const auto remove = [whole] {
        std::error_code still_listed;
        std::filesystem::remove_all(whole, still_listed);
    };
    to::Question question{card.is_campaign() ? "removing_list" : "removing",
                          short_path(whole, screen.library()),
                          {{"remove", remove}, {"cancel"}}};
    if (std::error_code ignored; is_directory(whole, ignored)) {
        question.topic = "removing_folder";
        question.subject =
            screen.data().words("custom.folder", {{"folder", question.subject},
                                                  {"count", static_cast<int>(files_under(whole).size())}});
    }
    screen.go(std::move(question));
}

} // namespace

void CardGrid::fill(std::vector<CustomEntry> entries) {
    entries_.clear();
    for (CustomEntry& entry : entries) {
        if (pack_name_ || entries_.empty() || entries_.back().front().mod != entry.mod ||
            !names_a_zip(entry.mod)) {
            entries_.emplace_back();
        }
        entries_.back().push_back(std::move(entry));
    }
    stale_ = true;
}

void CardGrid::fill_from_pack(std::vector<CustomEntry> entries, std::string pack_name, int rows) {
    pack_name_ = std::move(pack_name);
    rows_ = rows;
    fill(std::move(entries));
}

void CardGrid::catch_up() {
    if (!std::exchange(stale_, false)) {
        return;
    }
    cards_.clear();
    plans_.clear();
    const std::size_t room = cards_to_a_page();
    page_ = std::min(page_, pages_for(entries_.size(), room) - 1);
    for (std::size_t index = page_ * room; index < entries_.size() && cards_.size() < room; ++index) {
        const CustomEntry& entry = entries_[index].front();
        const bool is_pack = !pack_name_ && names_a_zip(entry.mod);
        CustomCard& card =
            cards_.emplace_back(is_pack ? reader_.read_whole(entries_[index]) : reader_.read(entry));
        if (pack_name_ && entry.kind == CustomEntry::Kind::mod) {
            card.title = screen_.data().words("custom.with_mod", {{"mod", *pack_name_}});
        }
    }
    chosen_ = chosen_ < cards_.size() ? chosen_ : 0;
}

void CardGrid::activate_chosen(Gui& gui) const {
    const CustomCard* card = chosen();
    if (card != nullptr && card->pack) {
        gui.cue("confirm");
        screen_.go(to::PackPage{card->pack->zip});
    } else if (card != nullptr && card->is_playable()) {
        gui.cue("start");
        screen_.go(card->is_level() ? Destination(to::LevelFile{card->entry.file})
                                    : to::Map{card->entry.file});
    } else {
        gui.cue("denied");
    }
}

/// On a desktop, the player's own files are removed as any others are. A pack's page has a button for it.
bool CardGrid::is_removable(const CustomCard& card) const {
    return screen_.user().browser != nullptr && !card.pack && !pack_name_;
}

void CardGrid::offer_to_remove_chosen() const {
    if (const CustomCard* card = chosen(); card != nullptr && card->pack) {
        offer_to_remove(screen_, *card->pack);
    } else if (card != nullptr && is_removable(*card)) {
        offer_to_delete(screen_, *card);
    }
}

void CardGrid::update(const platform::Input& input) const {
    if (input.any_pressed({"F2", "pad_y"}) && chosen() != nullptr && chosen()->is_editable()) {
        screen_.go(to::Editor{chosen()->entry.file});
    }
}

void CardGrid::show_cards(Gui& gui, Rect area) {
    for (int index = 0; index < std::ssize(cards_); ++index) {
        const Rect row = row_of(area, most_rows - rows_ + index / across, most_rows, gap);
        show_card(gui, column_of(row, index % across, across, gap), index);
    }
}

void CardGrid::show_pager(Gui& gui, Rect box) {
    const int pages = pages_for(entries_.size(), cards_to_a_page());
    const int before = page_;
    pager(gui, box, page_, pages);
    page_ = ((page_ + gui.input().page + gui.input().wheel) % pages + pages) % pages;
    if (page_ != before) {
        // Widgets are known by their order, and the new page may hold more cards or fewer.
        const std::size_t cards = std::min(entries_.size() - page_ * cards_to_a_page(), cards_to_a_page());
        screen_.gui_memory().focus = gui.last_is_focused() ? static_cast<int>(cards) : 0;
        stale_ = true;
        gui.keep_moving();
    }
}

void CardGrid::show_card(Gui& gui, Rect box, std::size_t index) {
    const CustomCard& card = cards_[index];
    const Words& words = screen_.data().words;
    Pen& pen = gui.pen();
    const Touch touch = gui.touch(box);
    chosen_ = touch.focused || touch.activated ? index : chosen_;
    plate(gui, box, touch);
    Rect picture = box.inset(6);
    Rect label = padded(cut_bottom(picture, 26, space::tight), space::tight);
    card.is_playable() ? plans_.draw(pen, picture, index, *card.data, *card.level.level)
                       : draw_no_picture(pen, picture, colour_of(card));
    const bool by_pad = screen_.user().device == platform::Device::pad;
    const bool on_edit = touch.focused && card.is_editable() &&
                         card_chip(gui, {picture.right() - 92, picture.bottom() - 30, 88, 26},
                                   words(by_pad ? "editor.edit_by_pad" : "editor.edit"));
    const bool on_remove = touch.focused && is_removable(card) &&
                           card_chip(gui, {picture.x + 4, picture.bottom() - 30, 88, 26},
                                     words(by_pad ? "custom.remove_by_pad" : "editor_question.remove"));

    if (const auto record = card.is_level() ? reader_.bests().of(card.level.record) : std::nullopt) {
        draw_best_time(pen, label, words, *record);
        draw_award(pen.painter(), {picture.right() - 12, picture.y + 12}, record->medal);
    } else if (card.is_playable() && !card.is_level()) {
        const TextStyle figure = type::figure.sized(14).in(colours::muted).flush_right();
        const std::string won =
            fmt::format("{}/{}", card.progress.standing.won, card.progress.standing.levels);
        pen.text(cut_right(label, pen.width(won, figure), space::small), won, figure);
    }
    pen.text(label, card.title, type::label.sized(15).in(colour_of(card)).elided());
    if (card.pack) {
        draw_pack_marks(pen, picture, *card.pack, words);
    } else if (!card.entry.mod.empty() && !pack_name_) {
        draw_corner_tag(pen, picture, card.entry.mod.filename().string(), colours::accent);
    }
    if (touch.clicked && on_edit) {
        gui.cue("start");
        screen_.go(to::Editor{card.entry.file});
    } else if (touch.clicked && on_remove) {
        gui.cue("confirm");
        offer_to_remove_chosen();
    } else if (touch.activated) {
        activate_chosen(gui);
    }
}

void CardGrid::draw_details(Pen& pen, Rect box) {
    pen.panel(box);
    if (chosen() == nullptr) {
        return;
    }
    // Its pictures are numbered after all the cards' own, and apart from any other card's.
    const CardDetails details{pen,       screen_, reader_.bests(),
                              *chosen(), plans_,  cards_to_a_page() + chosen_ * CardProgress::most_glimpsed};
    const bool is_whole_pack = pack_name_ && entries_.size() == 1;
    is_whole_pack ? details.draw_beside_gallery(box.inset(space::medium))
                  : details.draw(box.inset(space::medium));
}

} // namespace ib::client
