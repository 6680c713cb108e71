#include "client/screens/custom/custom_screen.hpp"

#include "base/core/encoding.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/best_times.hpp"
#include "client/panels/page.hpp"
#include "client/platform/input/clipboard.hpp"
#include "client/shell/exports.hpp"
#include "content/library/zip_folder.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr int cards_across = 3;
constexpr int cards_down = 3;
constexpr std::size_t cards_to_a_page = std::size_t{cards_across} * cards_down;
constexpr float card_gap = 12;

void draw_kind_label(Pen& pen, Vec2 corner, float room, const std::string& text, Colour colour) {
    const TextStyle style = type::caption.sized(11).in(colour).centred().elided();
    const Rect box{corner.x, corner.y, std::min(pen.width(text, style) + 14, room), 18};
    pen.painter().rounded_rect(box, 5, faded(colours::night, 0.9F));
    pen.text(padded(box, 4), text, style);
}

Colour colour_of(const CustomCard& card) {
    if (card.is_playable()) {
        return colours::text;
    }
    return card.is_unused() ? colours::gold : colours::danger;
}

} // namespace

void CustomScreen::came_to_top() {
    sound().choose_music("title");

    // So that the folders which this screen names are there to be found.
    for (const std::filesystem::path& folder : library().custom_folders()) {
        std::error_code harmless;
        std::filesystem::create_directories(folder, harmless);
    }
    watch_ = Watch(within_.empty() ? library().custom_folders() : std::vector{within_});
    list();
}

bool CustomScreen::look_at_files() {
    const bool changed = watch_.changed();
    if (changed) {
        list();
    }
    return changed;
}

void CustomScreen::list() {
    entries_ = within_.empty() ? library().list_custom() : library().list(within_);
    reader_.forget();
    stale_ = true;
}

void CustomScreen::read_page() {
    page_ = std::min(page_, pages_for(entries_.size(), cards_to_a_page) - 1);
    cards_.clear();
    plans_.clear();
    for (std::size_t index = page_ * cards_to_a_page;
         index < entries_.size() && cards_.size() < cards_to_a_page; ++index) {
        cards_.push_back(reader_.read(entries_[index], context(), career_.progress()));
    }
    chosen_ = chosen_ < cards_.size() ? chosen_ : 0;
}

void CustomScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (input.any_pressed({"F2", "pad_y"}) && chosen_ < cards_.size() && cards_[chosen_].is_level()) {
        go(to::Editor{cards_[chosen_].entry.file});
    }
    if (std::ranges::count(chords_of(input, input.presses()), "Ctrl+V") > 0) {
        go(to::Link{platform::clipboard_text()});
    }
    // On a desktop, files are removed as any others are.
    if (input.any_pressed({"Delete", "pad_x"}) && user().browser != nullptr && chosen_ < cards_.size()) {
        offer_to_remove(cards_[chosen_].entry);
    }
}

void CustomScreen::offer_to_remove(const CustomEntry& entry) {
    const std::filesystem::path whole = entry.mod.empty() ? on_disk(entry.file) : entry.mod;
    const auto remove = [whole] {
        std::error_code still_listed;
        std::filesystem::remove_all(whole, still_listed);
    };
    go(to::Question{"removing", short_path(whole, library()), {{"remove", remove}, {"cancel"}}});
}

void CustomScreen::show(Gui& gui) {
    if (std::exchange(stale_, false)) {
        read_page();
    }
    auto [header, body, footer] =
        page(gui, within_.empty() ? data().words("custom.title") : as_utf8(within_.filename().string()));
    if (cards_.empty()) {
        show_emptiness(gui.pen(), body);
    } else {
        const Rect details = cut_right(body, 340, space::medium);
        for (int index = 0; index < std::ssize(cards_); ++index) {
            const Rect row = row_of(body, index / cards_across, cards_down, card_gap);
            show_card(gui, column_of(row, index % cards_across, cards_across, card_gap), index);
        }
        show_details(gui.pen(), details);
    }
    show_pager(gui, cut_left(header, 180, space::small));
    if (button(gui, cut_right(header, 180), data().words("editor_order.new"))) {
        go(to::Editor{});
    }
    const bool in_browser = user().browser != nullptr;
    if (in_browser && button(gui, cut_right(footer, 180, space::medium), data().words("files.open"))) {
        ask_for_file(context());
    }
    if (page_footer(gui, prompts(), footer,
                    data().words(in_browser ? "custom.browser_help" : "custom.help"))) {
        close();
    }
}

void CustomScreen::show_pager(Gui& gui, Rect box) {
    const int pages = pages_for(entries_.size(), cards_to_a_page);
    const int before = page_;
    pager(gui, box, page_, pages);
    page_ = ((page_ + gui.input().page + gui.input().wheel) % pages + pages) % pages;
    if (page_ != before) {
        // Widgets are known by their order, and the new page may hold more cards or fewer.
        const std::size_t cards = std::min(entries_.size() - page_ * cards_to_a_page, cards_to_a_page);
        gui_memory().focus = gui.last_is_focused() ? static_cast<int>(cards) : 0;
        stale_ = true;
        gui.keep_moving();
    }
}

void CustomScreen::show_card(Gui& gui, Rect box, std::size_t index) {
    const CustomCard& card = cards_[index];
    Pen& pen = gui.pen();
    const Touch touch = gui.touch(box);
    chosen_ = touch.focused ? index : chosen_;
    plate(gui, box, touch);
    Rect picture = box.inset(6);
    Rect label = padded(cut_bottom(picture, 26, space::tight), space::tight);
    draw_plan(pen, picture, index);
    const bool editable = touch.focused && card.is_level() && card.is_playable();
    const Rect edit{picture.right() - 92, picture.bottom() - 30, 88, 26};
    const bool on_edit = editable && edit.contains(gui.pointer());
    if (editable) {
        pen.painter().rounded_rect(edit, 6, on_edit ? colours::accent : faded(colours::night, 0.9F));
        pen.text(edit,
                 data().words(user().device == platform::Device::pad ? "editor.edit_by_pad" : "editor.edit"),
                 type::label.sized(14).in(on_edit ? colours::night : colours::text).centred());
    }

    const TextStyle figure = type::figure.sized(14).in(colours::muted).flush_right();
    if (const auto record = card.is_level() ? bests().of(card.level.record) : std::nullopt) {
        draw_best_time(pen, label, data().words, *record);
        draw_award(pen.painter(), {picture.right() - 12, picture.y + 12}, record->medal);
    } else if (card.is_playable() && !card.is_level()) {
        const CampaignStanding standing = standing_over(bests(), card.data->campaign.levels);
        const std::string won = fmt::format("{}/{}", standing.won, standing.levels);
        pen.text(cut_right(label, pen.width(won, figure), space::small), won, figure);
    }
    pen.text(label, card.title, type::label.sized(15).in(colour_of(card)).elided());
    if (!card.entry.mod.empty()) {
        draw_kind_label(pen, picture.top_left() + Vec2{4, 4}, picture.width - 40,
                        card.entry.mod.filename().string(), colours::accent);
    }
    if (touch.activated) {
        gui.cue(card.is_playable() ? "start" : "denied");
    }
    if (touch.clicked && on_edit) {
        go(to::Editor{card.entry.file});
    } else if (touch.activated && card.is_playable()) {
        go(card.is_level() ? Destination(to::LevelFile{card.entry.file}) : to::Map{card.entry.file});
    }
}

void CustomScreen::draw_plan(Pen& pen, Rect box, std::size_t index) {
    const CustomCard& card = cards_[index];
    if (!card.is_playable()) {
        pen.painter().rounded_rect(box, 4, colours::night);
        pen.painter().ring(box.centre(), 18, 3, colour_of(card));
        pen.text(box, "!", type::heading.sized(24).in(colour_of(card)).centred());
        return;
    }
    plans_.draw(pen, box, index, *card.data, *card.level.level);
}

void CustomScreen::show_details(Pen& pen, Rect box) {
    const CustomCard& card = cards_[chosen_];
    const Words& words = data().words;
    pen.panel(box);
    Rect inside = box.inset(space::medium);
    if (card.is_playable()) {
        draw_plan(pen, cut_top(inside, 140, space::small), chosen_);
    }
    pen.text(cut_top(inside, 28), card.title, type::heading.sized(22).elided());
    pen.text(cut_top(inside, 20, 6), short_path(card.entry.file, library()),
             type::note.sized(14).in(colours::faint).elided());
    if (card.is_unused()) {
        pen.painter().rect(cut_top(inside, 1, space::small), colours::track);
        pen.paragraph(cut_bottom(inside, 44), words("custom.unused"), type::note);
        pen.paragraph(inside, card.entry.why, type::body.sized(16).elided());
    } else if (card.mistake) {
        pen.painter().rect(cut_top(inside, 1, space::small), colours::track);
        pen.paragraph(cut_bottom(inside, 44), words("custom.mend"), type::note);
        card.mistake->draw(pen, inside, words);
    } else if (card.is_level()) {
        pen.text(cut_top(inside, 22, 6),
                 goal_text(card.level.level->objective.goal, card.level.level->objective.text, words),
                 type::body.sized(16));
        draw_times(pen, inside, words, bests(), card.level);
    } else {
        const CampaignStanding standing = standing_over(bests(), card.data->campaign.levels);
        draw_medal_counts(pen, cut_bottom(inside, 32, space::tight), standing);
        pen.text(cut_bottom(inside, 24),
                 words("map.standing", {{"difficulty", category_text(chosen_category(), words)},
                                        {"won", standing.won},
                                        {"all", standing.levels}}),
                 type::note);
        pen.paragraph(inside,
                      words(card.data->is_games_own_list() ? "custom.mod_help" : "custom.campaign_help"),
                      type::body.sized(16));
    }
}

void CustomScreen::show_emptiness(Pen& pen, Rect area) const {
    const Words& words = data().words;
    std::error_code harmless;
    const std::filesystem::path home = absolute(library().user_folder, harmless).lexically_normal();
    pen.panel(area);
    area = padded(area, 120, 56);
    pen.text(cut_top(area, 40, space::large), words("custom.none"), type::heading.sized(26));
    if (user().browser != nullptr) {
        pen.paragraph(area, words("custom.in_browser"), type::body);
        return;
    }
    for (const std::string name : {"levels", "mods"}) {
        pen.text(cut_top(area, 28, space::tight), words("custom.where_" + name), type::body);
        const Rect box = cut_top(area, 40, space::large);
        pen.painter().rounded_rect(box, 6, colours::night);
        pen.text(padded(box, 14), (home / name).string(), type::body.in(colours::accent).elided());
    }
    pen.paragraph(area, words("custom.appear"), type::note);
}

} // namespace ib::client
