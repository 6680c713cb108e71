#include "client/screens/editor/dialogues/level_list_screen.hpp"

#include "base/core/encoding.hpp"
#include "client/panels/mistakes.hpp"
#include "client/screens/editor/small_widgets.hpp"
#include "client/shell/campaigns.hpp"
#include "client/shell/first_error.hpp"

namespace ib::client {

using namespace ui;

namespace {

using CollectionKind = editor::Collection::Kind;
using ListPurpose = to::LevelList::Purpose;

constexpr int list_columns = 4;
constexpr int list_rows = 3;
constexpr int list_page = list_columns * list_rows;

} // namespace

LevelListScreen::LevelListScreen(Context context, to::LevelList list)
    : Screen(std::move(context)), list_(std::move(list)), collections_(editor::collections_in(library())) {
    std::erase_if(collections_, [&](const editor::Collection& collection) {
        return list_.purpose != ListPurpose::open_any && (collection.kind == CollectionKind::own_campaigns) !=
                                                             (list_.purpose == ListPurpose::open_campaign);
    });
    chosen_ = collection().files.empty() && collections_.size() > 1 ? 1 : 0;
    data_by_mod_[data().mod->folder] = this->context().data;
}

bool LevelListScreen::copies(const std::filesystem::path& file) const {
    return !of_campaigns() &&
           (as_a_copy_ || collection().kind == CollectionKind::shipped || !editor::can_be_saved_over(file));
}

std::string LevelListScreen::title_of(const editor::Collection& collection) const {
    switch (collection.kind) {
    case CollectionKind::own_levels: return data().words("editor.own_levels");
    case CollectionKind::in_mods: return data().words("editor.in_mods");
    case CollectionKind::own_campaigns: return data().words("editor.own_campaigns");
    case CollectionKind::shipped: break;
    }
    return campaign_title(collection.name, data().words);
}

std::string LevelListScreen::remark() const {
    if (of_campaigns()) {
        return data().words("editor.campaigns_help");
    }
    if (adding()) {
        return data().words("editor.adding_help");
    }
    return data().words(collection().kind == CollectionKind::shipped ? "editor.shipped_help"
                                                                     : "editor.own_help");
}

/// Only as much as a picture needs. Null if the mod has a mistake.
std::shared_ptr<const GameData> LevelListScreen::data_for(const std::filesystem::path& mod,
                                                          Diagnostics& mistakes) {
    std::shared_ptr<const GameData>& known = data_by_mod_[mod];
    if (const std::optional<Ruleset> ruleset = known ? std::nullopt : library().rules(mod, mistakes)) {
        auto modded = std::make_shared<GameData>(data());
        static_cast<Ruleset&>(*modded) = *ruleset;
        modded->looks = view::read_looks(library().data, mistakes, *ruleset->mod).value_or(data().looks);
        known = std::move(modded);
    }
    return known;
}

const LevelListScreen::Card& LevelListScreen::card_for(const std::filesystem::path& file) {
    const auto [known, fresh] = cards_.try_emplace(file);
    Card& card = known->second;
    if (!fresh) {
        return card;
    }
    Diagnostics mistakes;
    card = {as_utf8(file.stem().string()), data_for(library().mod_holding(file), mistakes)};
    card.number = cards_.size();
    std::filesystem::path pictured = file;
    if (of_campaigns()) {
        const editor::Cover cover = editor::cover_of(library(), file);
        card.title = cover.name.empty() ? card.title : cover.name;
        pictured = cover.first_level;
    }
    if (card.data && !pictured.empty()) {
        card.level = library()
                         .level(pictured, *card.data, mistakes, LevelCheck::editable)
                         .value_or(LoadedLevel{})
                         .level;
    }
    if (!of_campaigns()) {
        card.title = card.level ? data().words.level_text(card.level->name) : card.title;
        card.mistake = card.level ? "" : first_error(mistakes);
    }
    return card;
}

void LevelListScreen::take(const std::filesystem::path& file) {
    if (!adding() || file.empty()) {
        close();
    }
    if (list_.take({file, !file.empty() && copies(file), of_campaigns()})) {
        added_.clear();
    }
}

bool LevelListScreen::is_added(const std::filesystem::path& file) {
    const auto [known, fresh] = added_.try_emplace(file, false);
    if (fresh && list_.has) {
        known->second = list_.has(file);
    }
    return known->second;
}

void LevelListScreen::show(Gui& gui) {
    const Words& words = data().words;
    Rect inside = dialogue(gui, {990, 548}).inset(-space::small);
    Rect head = cut_top(inside, 34, space::small);
    const std::string_view title = list_.purpose == ListPurpose::open_campaign ? "editor.own_campaigns"
                                   : adding()                                  ? "campaign_editor.add_levels"
                                                                               : "editor_order.open";
    const float title_width = gui.pen().width(words(title), type::heading.sized(26)) + 1;
    gui.pen().text(cut_left(head, title_width, space::large), words(title), type::heading.sized(26));
    const Rect foot = cut_bottom(inside, space::row, space::tight);
    const Rect about = cut_bottom(inside, 24, space::tight);
    if (collections_.size() > 1) {
        show_collections(gui, cut_left(inside, 210, space::medium));
    }
    gui.pen().text(head, remark(), type::note.sized(14).flush_right().elided());
    const std::vector<std::filesystem::path>& files = collection().files;
    if (files.empty()) {
        gui.focus_next_at_first();
        gui.painter().rounded_rect(inside, space::small, faded(colours::night, 0.5F));
        gui.pen().text(inside, words("editor.nothing_yet"), type::body.in(colours::muted).centred());
    }
    // The cards come last, since how many there are changes the numbers of the widgets after them.
    show_foot(gui, foot);
    if (!files.empty()) {
        gui.focus_next_at_first();
    }
    for (int index = 0; index < std::min(list_page, static_cast<int>(files.size()) - page_ * list_page);
         ++index) {
        const Rect row = row_of(inside, index / list_columns, list_rows, space::small);
        const std::filesystem::path& file = files[page_ * list_page + index];
        if (const std::string news =
                show_card(gui, column_of(row, index % list_columns, list_columns, space::small), file);
            !news.empty()) {
            gui.pen().text({inside.x, about.y, inside.width, about.height}, news,
                           type::note.sized(13)
                               .in(card_for(file).mistake.empty() ? colours::muted : colours::danger)
                               .elided());
        }
    }
}

void LevelListScreen::show_collections(Gui& gui, Rect area) {
    const std::size_t count = collections_.size();
    std::size_t wanted = (chosen_ + count + gui.input().page) % count;
    const float pitch = std::min(area.height / static_cast<float>(count), 46.0F);
    for (std::size_t index = 0; index < count; ++index) {
        const Rect box = cut_top(area, pitch - space::tight, space::tight);
        wanted = tile_face(gui, box, index == chosen_).activated ? index : wanted;
        Rect line = padded(box, 10);
        gui.pen().text(cut_right(line, 34), std::to_string(collections_[index].files.size()),
                       editing::small_type.in(colours::muted).flush_right().elided());
        gui.pen().text(line, title_of(collections_[index]), editing::strong_type.sized(15).elided());
    }
    if (std::exchange(chosen_, wanted) != wanted) {
        page_ = 0;
        gui.keep_moving();
    }
}

void LevelListScreen::show_foot(Gui& gui, Rect area) {
    const Words& words = data().words;
    const bool in_one_column = collections_.size() == 1;
    if (button(gui, cut_right(area, 160, space::small),
               words(adding() ? "editor.done" : "editor_question.cancel"), {.sound = "back"}) ||
        gui.input().back) {
        close();
    }
    if (in_one_column && collection().files.empty()) {
        gui.focus_next_at_first();
    }
    if (button(gui, cut_left(area, in_one_column ? 260 : 210, space::medium),
               words(of_campaigns() ? "campaign_order.new" : "editor_order.new"), {.primary = true})) {
        take({});
    }
    const int pages = pages_for(collection().files.size(), list_page);
    page_ = std::clamp(page_ + gui.input().wheel, 0, pages - 1);
    pager(gui, cut_right(area, 170, space::small), page_, pages);
    if (!of_campaigns() && collection().kind != CollectionKind::shipped) {
        toggle(gui, cut_left(area, 260), words("editor.as_a_copy"), as_a_copy_);
    }
}

std::string LevelListScreen::show_card(Gui& gui, Rect box, const std::filesystem::path& file) {
    const Card& card = card_for(file);
    Pen& pen = gui.pen();
    const bool added = is_added(file);
    const Touch touch = tile_face(gui, box, added);
    const Rect picture =
        editing::label_card(pen, box, card.title, card.mistake.empty() ? colours::text : colours::danger);
    if (card.level) {
        pictures_.draw(pen, picture, card.number, *card.data, *card.level);
    } else {
        draw_no_picture(pen, picture);
    }
    if (added) {
        draw_corner_tag(pen, picture, data().words("editor.added"), colours::good);
    } else if (card.data && !card.data->mod->folder.empty()) {
        draw_corner_tag(pen, picture, as_utf8(card.data->mod->folder.filename().string()), colours::accent);
    }
    if (touch.activated && card.mistake.empty()) {
        take(file);
    } else if (touch.activated) {
        gui.cue("denied");
    }
    if (!touch.focused) {
        return "";
    }
    return card.mistake.empty() ? as_utf8(short_path(file, library())) : card.mistake;
}

} // namespace ib::client
