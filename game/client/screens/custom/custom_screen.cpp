#include "client/screens/custom/custom_screen.hpp"

#include "base/core/encoding.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/best_times.hpp"
#include "client/panels/page.hpp"
#include "client/platform/input/clipboard.hpp"
#include "client/screens/custom/pack_panels.hpp"
#include "client/shell/exports.hpp"
#include "content/library/pack_register.hpp"
#include "content/library/zip_folder.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr int cards_across = 3;
constexpr int cards_down = 3;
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

CustomScreen::CustomScreen(Context context, const career::Career& career, to::PackPage page,
                           std::function<void()> take_in_packs)
    : Screen(std::move(context)), career_(career), take_in_packs_(std::move(take_in_packs)),
      within_(std::move(page.zip)), is_a_packs_page_(names_a_zip(within_)), news_(std::move(page.news)) {}

void CustomScreen::came_to_top() {
    sound().choose_music("title");

    // So that the folders which this screen names are there to be found.
    for (const std::filesystem::path& folder : library().custom_folders()) {
        std::error_code harmless;
        std::filesystem::create_directories(folder, harmless);
    }
    // A mistake in the register may hide a pack's records.
    if (Diagnostics mistakes; !read_pack_register(library(), mistakes)) {
        tell_mistakes(context(), mistakes);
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
    if (is_a_packs_page_ && !names_a_zip(within_) && on_top()) {
        close();
        return;
    }
    take_in_packs_();
    entries_.clear();
    for (CustomEntry& entry : within_.empty() ? library().list_custom() : library().list(within_)) {
        if (is_a_packs_page_ || entries_.empty() || entries_.back().front().mod != entry.mod ||
            !names_a_zip(entry.mod)) {
            entries_.emplace_back();
        }
        entries_.back().push_back(std::move(entry));
    }
    reader_.forget();
    stale_ = true;
}

void CustomScreen::read_page() {
    cards_.clear();
    plans_.clear();
    gallery_.clear();
    if (is_a_packs_page_) {
        pack_ = reader_.sum_up(within_, library().list(within_), context(), bests());
    }
    const std::size_t room = cards_to_a_page();
    page_ = std::min(page_, pages_for(entries_.size(), room) - 1);
    for (std::size_t index = page_ * room; index < entries_.size() && cards_.size() < room; ++index) {
        const CustomEntry& entry = entries_[index].front();
        CustomCard& card = cards_.emplace_back(reader_.read(entry, context(), career_.progress()));
        if (!pack_ && names_a_zip(entry.mod)) {
            card.pack = reader_.sum_up(entry.mod, entries_[index], context(), bests());
            card.title = card.pack->label.name;
        } else if (pack_ && entry.kind == CustomEntry::Kind::mod) {
            card.title = data().words("custom.with_mod", {{"mod", pack_->label.name}});
        }
    }
    chosen_ = chosen_ < cards_.size() ? chosen_ : 0;
}

int CustomScreen::rows_of_cards() const {
    if (!pack_) {
        return cards_down;
    }
    return std::ssize(entries_) <= cards_across || has_much_to_say(*pack_) ? 1 : 2;
}

std::size_t CustomScreen::cards_to_a_page() const {
    return static_cast<std::size_t>(cards_across) * rows_of_cards();
}

void CustomScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (std::ranges::count(chords_of(input, input.presses()), "Ctrl+V") > 0) {
        go(to::Link{platform::clipboard_text()});
    }
    if (chosen_ >= cards_.size()) {
        return;
    }
    const CustomCard& card = cards_[chosen_];
    if (input.any_pressed({"F2", "pad_y"}) && card.is_editable()) {
        go(to::Editor{card.entry.file});
    }
    if (!input.any_pressed({"Delete", "pad_x"})) {
        return;
    }
    if (const std::optional<PackSummary>& pack = pack_ ? pack_ : card.pack) {
        offer_to_remove(*pack);
    } else if (user().browser != nullptr) {
        // On a desktop, the player's own files are removed as any others are.
        offer_to_remove(card.entry);
    }
}

void CustomScreen::activate(Gui& gui, const CustomCard& card) const {
    if (card.pack) {
        gui.cue("confirm");
        go(to::Custom{card.pack->zip});
    } else if (card.is_playable()) {
        gui.cue("start");
        go(card.is_level() ? Destination(to::LevelFile{card.entry.file}) : to::Map{card.entry.file});
    } else {
        gui.cue("denied");
    }
}

void CustomScreen::offer_to_remove(const CustomEntry& entry) const {
    const std::filesystem::path whole = entry.mod.empty() ? entry.file : entry.mod;
    const auto remove = [whole] {
        std::error_code still_listed;
        std::filesystem::remove_all(whole, still_listed);
    };
    go(to::Question{"removing", short_path(whole, library()), {{"remove", remove}, {"cancel"}}});
}

void CustomScreen::offer_to_remove(const PackSummary& pack) const {
    const std::string name = pack_in_brief(pack.label, data().words);
    const auto remove = [asker = context(), zip = pack.zip, name] {
        Diagnostics problems;
        remove_pack(asker.library, zip, problems)
            ? asker.tell(asker.data->words("pack.removed", {{"name", name}}))
            : tell_mistakes(asker, problems);
    };
    if (pack.is_installed) {
        go(to::Question{"removing_pack", name, {{"remove", remove}, {"cancel"}}});
    }
}

void CustomScreen::look_for_update() const {
    if (user().browser != nullptr) {
        ask_for_file(context());
    } else if (const std::filesystem::path newer = find_update(library(), *pack_); !newer.empty()) {
        go(to::Dropped{newer});
    } else {
        context().tell(data().words("pack.no_update"));
    }
}

void CustomScreen::show(Gui& gui) {
    if (std::exchange(stale_, false)) {
        read_page();
    }
    const std::string title =
        within_.empty() ? data().words("custom.title") : as_utf8(within_.filename().string());
    auto [header, body, footer] = page(gui, pack_ ? data().words("pack.kind") : title);
    cards_.empty() ? show_emptiness(gui.pen(), body) : show_cards(gui, body);
    show_pager(gui, cut_left(header, 180, space::small));
    pack_ ? show_pack_buttons(gui, header, footer) : show_buttons(gui, header, footer);
}

void CustomScreen::show_cards(Gui& gui, Rect area) {
    const Rect details = cut_right(area, 340, space::medium);
    // A pack of one thing needs no choice, so its banner takes all the room.
    const int first_row = cards_down - (pack_ && entries_.size() == 1 ? 0 : rows_of_cards());
    if (pack_) {
        const float height = row_of(area, first_row, cards_down, card_gap).y - card_gap - area.y;
        draw_pack_banner(gui.pen(), {area.x, area.y, area.width, height}, *pack_, data().words, gallery_);
    }
    for (int index = 0; first_row < cards_down && index < std::ssize(cards_); ++index) {
        const Rect row = row_of(area, first_row + index / cards_across, cards_down, card_gap);
        show_card(gui, column_of(row, index % cards_across, cards_across, card_gap), index);
    }
    show_details(gui.pen(), details);
}

void CustomScreen::show_buttons(Gui& gui, Rect header, Rect footer) {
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

void CustomScreen::show_pack_buttons(Gui& gui, Rect header, Rect footer) {
    const Words& words = data().words;
    if (pack_->is_installed) {
        if (button(gui, cut_right(header, 166, space::small), words("editor_question.remove"))) {
            offer_to_remove(*pack_);
        }
        if (button(gui, cut_right(header, 166), words("pack.update"))) {
            look_for_update();
        }
    } else if (button(gui, cut_right(header, 180), words("pack.install"))) {
        go(to::Dropped{within_});
    }
    gui.focus_next_at_first();
    if (button(gui, cut_right(footer, 340, space::medium), words("pack.play"), {.primary = true}) &&
        !cards_.empty()) {
        activate(gui, cards_[chosen_]);
    }
    if (!news_.empty()) {
        Rect beside_back = footer;
        cut_left(beside_back, 160, space::large);
        draw_pack_news(gui.pen(), beside_back, news_);
    }
    const std::string_view help = pack_->is_installed ? "pack.help" : "pack.not_installed";
    if (page_footer(gui, prompts(), footer, news_.empty() ? words(help) : "")) {
        close();
    }
}

void CustomScreen::show_pager(Gui& gui, Rect box) {
    const int pages = pages_for(entries_.size(), cards_to_a_page());
    const int before = page_;
    pager(gui, box, page_, pages);
    page_ = ((page_ + gui.input().page + gui.input().wheel) % pages + pages) % pages;
    if (page_ != before) {
        // Widgets are known by their order, and the new page may hold more cards or fewer.
        const std::size_t cards = std::min(entries_.size() - page_ * cards_to_a_page(), cards_to_a_page());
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
    const bool editable = touch.focused && card.is_editable() && card.is_playable();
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
        const CampaignStanding standing =
            card.pack ? card.pack->standing : standing_over(bests(), card.data->campaign.levels);
        const std::string won = fmt::format("{}/{}", standing.won, standing.levels);
        pen.text(cut_right(label, pen.width(won, figure), space::small), won, figure);
    }
    pen.text(label, card.title, type::label.sized(15).in(colour_of(card)).elided());
    if (card.pack) {
        draw_pack_marks(pen, picture, *card.pack, data().words);
    } else if (!card.entry.mod.empty() && !pack_) {
        draw_kind_label(pen, picture.top_left() + Vec2{4, 4}, picture.width - 40,
                        card.entry.mod.filename().string(), colours::accent);
    }
    if (touch.clicked && on_edit) {
        gui.cue("start");
        go(to::Editor{card.entry.file});
    } else if (touch.activated) {
        activate(gui, card);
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
    if (card.pack && card.is_playable()) {
        draw_pack_details(pen, inside, *card.pack, words);
        return;
    }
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
