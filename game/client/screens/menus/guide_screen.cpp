#include "client/screens/menus/guide_screen.hpp"

#include "base/protocol/trick.hpp"
#include "client/panels/page.hpp"
#include "client/panels/portraits.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

using GuideEntry = GuideScreen::Entry;

/// To have met one kind is to have met all that look like it.
std::vector<GuideEntry> enemy_entries(const Rules& rules, const career::Progress& progress) {
    std::vector<GuideEntry> entries;
    for (const TankKind& kind : rules.enemies) {
        if (stands_alone(kind, rules)) {
            entries.push_back({kind.name, &kind, "", progress.enemies_met.contains(kind.sprite)});
        }
    }
    return entries;
}

std::vector<GuideEntry> kit_entries(const Rules& rules, const career::Progress& progress) {
    std::vector<GuideEntry> entries{{"cannon", nullptr, "tanks/player_turret", true},
                                    {"missile", nullptr, "shots/missile", true},
                                    {"boost", nullptr, "ui/boost", true}};
    for (const PickupKind& kind : rules.pickups) {
        const bool carried =
            (kind.mines > 0 && rules.player.mines) || (kind.flares > 0 && rules.player.flares);
        entries.push_back({kind.name, nullptr, "pickups/" + kind.name,
                           carried || progress.weapons_met.contains(kind.name)});
    }
    return entries;
}

std::vector<GuideEntry> trick_entries() {
    std::vector<GuideEntry> entries;
    for (const std::string_view name : names_of(Trick{})) {
        entries.push_back({std::string(name), nullptr, fmt::format("tricks/{}", name), true});
    }
    entries.push_back({"streak", nullptr, "tricks/streak", true});
    return entries;
}

bool is_trick(const GuideEntry& entry) {
    return entry.icon.starts_with("tricks/");
}

void draw_portrait(platform::Painter& painter, Rect box, const GuideEntry& entry) {
    if (entry.tank != nullptr) {
        draw_tank_portrait(painter, box, entry.tank->sprite, entry.met);
        return;
    }
    // Tanks and shots are drawn with more room round them than badges are.
    const bool badge = !entry.icon.starts_with("tanks/") && !entry.icon.starts_with("shots/");
    draw_sprite_portrait(painter, box.inset(box.height * (badge ? 0.1F : -0.12F)), entry.icon,
                         badge ? 0 : portrait_pose, entry.met);
}

std::string title_of(const GuideEntry& entry, const Words& words) {
    const char* const table = entry.tank != nullptr ? "tank." : (is_trick(entry) ? "trick." : "kit.");
    return entry.met ? words.phrase_or(table + entry.name, entry.name) : words("guide.unknown");
}

} // namespace

GuideScreen::GuideScreen(Context context, const career::Progress& progress)
    : Screen(std::move(context)), chapters_{enemy_entries(*data().rules, progress),
                                            kit_entries(*data().rules, progress), trick_entries()} {}

void GuideScreen::show(Gui& gui) {
    const Words& words = data().words;
    auto [header, body, footer] = page(gui, words("guide.title"));
    if (tabs(gui, cut_right(header, 540), chapter_,
             std::array{words("guide.enemies"), words("guide.kit"), words("guide.tricks")})) {
        chosen_ = 0;
    }
    const std::vector<Entry>& entries = chapters_[chapter_];
    const Rect details = cut_right(body, 420, space::medium);

    const int count = static_cast<int>(entries.size());
    const int columns = count <= 12 ? 4 : (count <= 20 ? 5 : 6);
    const int rows = std::max((count + columns - 1) / columns, 3);
    gui.focus_next_at_first();
    for (int index = 0; index < count; ++index) {
        const Entry& entry = entries[index];
        Rect card = column_of(row_of(body, index / columns, rows, space::small), index % columns, columns,
                              space::small);
        const Touch touch = gui.touch(card);
        chosen_ = touch.focused ? index : chosen_;
        plate(gui, card, touch);
        gui.pen().text(
            padded(cut_bottom(card, 28), space::tight), title_of(entry, words),
            type::label.sized(14).in(entry.met ? colours::text : colours::faint).centred().elided());
        draw_portrait(gui.painter(), card.moved({0, 6}), entry);
    }
    show_details(gui.pen(), details, entries[chosen_]);

    const auto met = static_cast<int>(std::ranges::count(entries, true, &Entry::met));
    const std::string tally =
        is_trick(entries.front()) ? "" : words("guide.met", {{"met", met}, {"all", count}});
    if (page_footer(gui, prompts(), footer, tally)) {
        close();
    }
}

void GuideScreen::show_details(Pen& pen, Rect box, const Entry& entry) const {
    const Words& words = data().words;
    pen.panel(box);
    Rect inside = padded(box, space::large, 20);
    Rect head = cut_top(inside, 124, 14);
    const Rect portrait = cut_left(head, head.height, 20);
    pen.painter().disc(portrait.centre(), portrait.height / 2, colours::track);
    draw_portrait(pen.painter(), portrait, entry);

    const bool has_figures = entry.met && entry.tank != nullptr;
    pen.text(has_figures ? cut_top(head, 52) : head, title_of(entry, words),
             type::heading.sized(28).elided());
    if (!entry.met) {
        pen.paragraph(inside, words("guide.not_met"), type::body.in(colours::muted));
        return;
    }
    if (has_figures) {
        const TankKind& player = data().rules->player;
        const auto figure = [&](std::string_view key, float beside_player) {
            Rect row = cut_top(head, 28);
            pen.text(cut_left(row, 80), words(key), type::caption);
            pen.meter(padded(row, 0, 10), beside_player / 1.6F, colours::danger);
        };
        figure("hud.armour", static_cast<float>(entry.tank->health) / static_cast<float>(player.health));
        figure("guide.speed", entry.tank->speed / player.speed);
    }
    for (const std::string_view topic : name_list("trait", "tell", "counter", "effect", "advice")) {
        // An enemy and a weapon may share a name, as the two mortars do.
        const bool about_tanks = topic != "effect" && topic != "advice";
        const std::string text = words.phrase_or(fmt::format("{}.{}", topic, entry.name), "");
        if (!text.empty() && about_tanks == (entry.tank != nullptr)) {
            pen.text(cut_top(inside, 20), words(fmt::format("guide.{}", topic)),
                     type::caption.in(colours::accent));
            cut_top(inside, pen.paragraph(inside, prompts().spans(text), type::body.sized(16)), 12);
        }
    }
}

} // namespace ib::client
