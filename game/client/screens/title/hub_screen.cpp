#include "client/screens/title/hub_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/loadout_bar.hpp"
#include "client/panels/marks.hpp"
#include "client/panels/page.hpp"
#include "records/career/puzzles.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

float share_of(int done, int all) {
    return static_cast<float>(done) / static_cast<float>(std::max(all, 1));
}

} // namespace

HubScreen::HubScreen(Context context, to::Hub::Page page, Modes& modes, Saves saves, const GameData* in_hand)
    : Screen(std::move(context)), page_(page), modes_(modes), saves_(std::move(saves)), in_hand_(in_hand) {}

void HubScreen::came_to_top() {
    sound().choose_music("title");
    rows_ = {};
    for (const Mode& mode : modes_.all()) {
        if (mode.page == page_) {
            rows_[mode.wide ? 0 : 1].push_back({&mode, standing_in(mode)});
        }
    }
    go(to::Unlocked{});
}

HubScreen::Standing HubScreen::standing_in(const Campaign& campaign) const {
    const auto all = static_cast<int>(campaign.levels.size());
    const auto won = static_cast<int>(std::ranges::count_if(campaign.levels, [&](const CampaignLevel& level) {
        return saves_.career.progress().levels_won.contains(level.id);
    }));
    return {"hub.won", won, all};
}

HubScreen::Standing HubScreen::standing_in(const Mode& mode) const {
    if (mode.campaign) {
        return standing_in(mode.campaign->campaign);
    }
    const career::Career& career = saves_.career;
    switch (mode.kind) {
    case Mode::Kind::puzzles: {
        Diagnostics harmless; // its own page tells of them
        const std::optional<Campaign> sets = read_campaign(library().own_puzzles(), harmless);
        const career::PuzzleTally tally = career::puzzle_tally(career.records(), sets.value_or(Campaign{}));
        return sets ? Standing{"hub.solved", tally.solved, tally.all} : Standing{};
    }
    case Mode::Kind::survival: {
        const std::vector<career::SurvivalRun>& runs = career.records().survival;
        return {"hub.wave", runs.empty() ? 0 : std::ranges::max(runs, {}, &career::SurvivalRun::wave).wave};
    }
    case Mode::Kind::speedrun:
        return {"hub.timed", static_cast<int>(std::ranges::count_if(
                                 saves_.splits->value().all, [](const speedrun::Splits& run) {
                                     return run.personal_best().has_value();
                                 }))};
    case Mode::Kind::replays:
        return {"hub.kept",
                static_cast<int>(saves_.replays.bests().size() + saves_.replays.recents().size())};
    case Mode::Kind::guide: {
        Standing met{"hub.met"};
        for (const TankKind& kind : data().rules->enemies) {
            const bool listed = stands_alone(kind, *data().rules);
            met.all += listed ? 1 : 0;
            met.done += listed && career.progress().enemies_met.contains(kind.sprite) ? 1 : 0;
        }
        return met;
    }
    default: return {};
    }
}

void HubScreen::show(Gui& gui) {
    const Words& words = data().words;
    const bool battles = page_ == to::Hub::Page::battles;
    auto [header, body, footer] =
        page(gui, words(fmt::format("title.{}", name_of(page_))), battles ? colours::accent : colours::good);
    on_locked_card_ = false;
    for (int row = 0; const std::vector<Card>& cards : rows_) {
        const Rect strip = row_of(body, row++, 2, space::medium);
        for (int column = 0; const Card& card : cards) {
            if (card.mode->campaign.get() == in_hand_) {
                gui.focus_next_at_first();
            }
            show_card(gui, column_of(strip, column++, static_cast<int>(cards.size()), space::medium), card);
        }
    }
    if (battles) {
        show_loadout_bar(gui, *this, cut_right(header, loadout_bar_width));
    }
    if (page_footer(gui, prompts(), footer, on_locked_card_ ? words("hub.open_everything") : "")) {
        close();
    }
}

void HubScreen::show_card(Gui& gui, Rect box, const Card& card) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const Mode& mode = *card.mode;
    const bool open = modes_.is_open(mode);
    const Touch touch = gui.touch(box);
    on_locked_card_ = on_locked_card_ || (touch.focused && !open);
    plate(gui, box, touch);

    Rect picture = box.inset(6);
    Rect text = padded(cut_bottom(picture, 70, 6), 10);
    pictures_.draw(pen, picture, mode,
                   open ? lightened(platform::white, -0.12F * (1 - touch.glow))
                        : mix(unlit, platform::white, 0.2F));
    Rect name = cut_top(text, 27);
    if (const auto& [key, done, all] = card.standing; open && (done > 0 || all > 0)) {
        const std::string figures = words(key, {{"done", done}, {"all", all}});
        const TextStyle style = type::figure.sized(15).in(done == all ? colours::gold : colours::accent);
        pen.text(cut_right(name, pen.width(figures, style), space::small), figures, style);
        if (Rect rail = picture; all > 0) {
            rail = cut_bottom(rail, 3).moved({0, 3});
            pen.meter(rail, share_of(done, all), style.colour);
        }
    }
    pen.text(name, mode.title(words),
             type::heading.sized(21).in(open ? colours::text : colours::muted).elided());
    pen.paragraph(text, mode.about(words), type::note.sized(14).in(open ? colours::muted : locked_ink));
    if (const std::optional<Modes::Gate> gate = open ? std::nullopt : modes_.gate_of(mode)) {
        draw_gate(pen, picture, *gate);
    } else if (modes_.is_new(mode)) {
        draw_tag(pen, words("map.new"), {picture.right() - 8, picture.y + 19});
    }

    if (touch.activated) {
        gui.cue(open ? "confirm" : "denied");
    }
    if (touch.activated && open) {
        go(modes_.visit(mode));
    }
}

void HubScreen::draw_gate(Pen& pen, Rect picture, const Modes::Gate& gate) const {
    const Words& words = data().words;
    const std::string text = words("hub.locked", {{"level", level_number(*gate.campaign, gate.level)},
                                                  {"campaign", campaign_title(gate.campaign->name, words)}});
    const TextStyle style = type::label.sized(15).in(colours::gold).elided();
    const float width = std::min(pen.width(text, style) + 58, picture.width - space::small);
    Rect tag = Rect::around(picture.centre(), {width, 38});
    pen.painter().rounded_rect(tag, 8, faded(colours::night, 0.92F));
    tag = padded(tag, 12);
    draw_padlock(pen.painter(), cut_left(tag, 24, space::small).centre(), 24);
    pen.text(tag, text, style);
}

} // namespace ib::client
