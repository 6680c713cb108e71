#include "client/screens/versus/arenas_screen.hpp"

#include "base/core/random.hpp"
#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"
#include "client/panels/prizes.hpp"
#include "client/shell/today.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr std::array match_targets{1, 2, 3, 5, 7, 10};
constexpr int usual_target = 3; // an index
constexpr int arena_columns = 5;
constexpr int arena_rows = 2;

/// Takes it out of the list, or puts it in if it is not there.
template <class Item>
void flip_in(std::vector<Item>& list, const Item& item) {
    if (std::erase(list, item) == 0) {
        list.push_back(item);
    }
}

} // namespace

std::vector<LoadedLevel> arenas_on_offer(const Library& library, const Ruleset& ruleset,
                                         Diagnostics& mistakes) {
    std::vector<LoadedLevel> arenas;
    const auto offer = [&](std::optional<LoadedLevel> level) {
        if (level && level->level->is_arena()) {
            arenas.push_back(std::move(*level));
        }
    };
    const std::optional<LoadedCampaign> own = library.campaign(library.own_arenas(), ruleset, mistakes);
    for (std::size_t index = 0; own && index < own->campaign.levels.size(); ++index) {
        offer(library.level(*own, index, mistakes));
    }
    for (const CustomEntry& entry : library.list_custom()) {
        if (Diagnostics told_in_custom; entry.kind == CustomEntry::Kind::level && entry.mod.empty()) {
            offer(library.level(entry.file, ruleset, told_in_custom));
        }
    }
    return arenas;
}

ArenasScreen::ArenasScreen(Context context, std::vector<LoadedLevel> arenas)
    : Screen(std::move(context)), arenas_(std::move(arenas)), target_index_(usual_target),
      modifiers_(user().loadout(*data().rules).modifiers) {}

void ArenasScreen::start() const {
    to::VersusMatch terms{.target = match_targets[static_cast<std::size_t>(target_index_)],
                          .modifiers = modifiers_};
    for (const std::size_t index : chosen_) {
        terms.arenas.push_back(arenas_[index]);
    }
    if (chosen_.empty()) {
        Random luck(fresh_seed());
        for (const LoadedLevel& arena : arenas_) {
            terms.arenas.insert(terms.arenas.begin() + luck.below(static_cast<int>(terms.arenas.size()) + 1),
                                arena);
        }
    }
    go(std::move(terms));
}

void ArenasScreen::explain(const Gui& gui, std::string help) {
    if (gui.last_is_focused()) {
        help_ = std::move(help);
    }
}

void ArenasScreen::show(Gui& gui) {
    const Words& words = data().words;
    Page parts = page(gui, words("join.title_versus"), colours::danger);
    help_ = words("versus.help");
    show_terms(gui, cut_bottom(parts.body, 52, 12));
    show_modifiers(gui, cut_bottom(parts.body, space::row, 12));

    constexpr int to_a_page = arena_columns * arena_rows;
    pager(gui, cut_right(parts.header, 160, space::medium), page_, pages_for(arenas_.size(), to_a_page));
    for (int place = 0; place < to_a_page; ++place) {
        if (const int index = page_ * to_a_page + place; index < std::ssize(arenas_)) {
            show_arena(gui,
                       column_of(row_of(parts.body, place / arena_columns, arena_rows, space::small),
                                 place % arena_columns, arena_columns, space::small),
                       static_cast<std::size_t>(index));
        }
    }
    if (page_footer(gui, prompts(), parts.footer, help_)) {
        close();
    }
}

void ArenasScreen::show_terms(Gui& gui, Rect row) {
    const Words& words = data().words;
    const std::string where =
        chosen_.empty() ? words("versus.all_arenas")
                        : words("versus.some_arenas", {{"count", static_cast<int>(chosen_.size())}});
    if (button(gui, cut_left(row, 395, space::small), words("versus.start"),
               {.primary = true,
                .align = Align::left,
                .detail = arenas_.size() > 1 ? where : "",
                .sound = "start"})) {
        start();
    }
    std::vector<std::string> targets;
    targets.reserve(match_targets.size());
    for (const int target : match_targets) {
        targets.push_back(words("hud.first_to", {{"wins", target}}));
    }
    choice(gui, column_of(row, 0, 2, space::small), "", target_index_, targets);
    explain(gui, words("versus.target_help"));
    if (button(gui, column_of(row, 1, 2, space::small), words("join.players"), {.align = Align::left})) {
        go(to::Join{});
    }
    explain(gui, words("versus.players_help"));
}

void ArenasScreen::show_arena(Gui& gui, Rect box, std::size_t index) {
    const Words& words = data().words;
    const LoadedLevel& arena = arenas_[index];
    const bool chosen = std::ranges::count(chosen_, index) > 0;
    const bool played = chosen || chosen_.empty();
    if (tile_face(gui, box, chosen).activated) {
        flip_in(chosen_, index);
    }
    const std::string idea =
        arena.is_custom() ? "" : words.phrase_or("arena." + arena.file.stem().string(), "");
    explain(gui, idea.empty() ? words("versus.arena_help") : idea);

    box = box.inset(5);
    gui.pen().text(padded(cut_bottom(box, 24, 3), space::tight),
                   on_one_line(words.level_text(arena.level->name)),
                   type::label.sized(16).in(played ? colours::text : colours::muted).centred().elided());
    plans_.draw(gui.pen(), box, index, data(), *arena.level, played ? platform::white : colours::faint);
    if (chosen) {
        const Rect tag = Rect::around({box.right() - 16, box.y + 16}, {24, 24});
        gui.painter().disc(tag.centre(), 12, colours::accent);
        gui.pen().text(tag, std::to_string(std::ranges::find(chosen_, index) - chosen_.begin() + 1),
                       type::figure.sized(15).in(colours::night).centred());
    }
}

void ArenasScreen::show_modifiers(Gui& gui, Rect row) {
    const Words& words = data().words;
    const std::vector<Modifier>& all = data().rules->modifiers;
    gui.pen().text(cut_left(row, 112), words("garage.modifiers"), type::caption);
    for (int column = 0; const Modifier& modifier : all) {
        const Rect box = column_of(row, column++, static_cast<int>(all.size()), space::tight);
        const bool on = std::ranges::count(modifiers_, modifier.name) > 0;
        if (tile_face(gui, box, on).activated) {
            flip_in(modifiers_, modifier.name);
        }
        const std::string about = words.phrase_or(
            "versus_modifier." + modifier.name, words.phrase_or("modifier." + modifier.name + "_about", ""));
        explain(gui,
                words("versus.modifier", {{"name", modifier_text(modifier.name, words)}, {"about", about}}));
        const float side = std::min(box.width - 4, 30.0F);
        gui.painter().icon(modifier_icon(modifier.name, gui.painter().atlas()),
                           Rect::around(box.centre(), {side, side}), 0, on ? colours::gold : colours::muted);
    }
}

} // namespace ib::client
