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

constexpr float side_width = 238;

} // namespace

HubScreen::HubScreen(Context context, to::Hub::Page page, Modes& modes, Saves saves, const GameData* in_hand)
    : Screen(std::move(context)), page_(page), modes_(modes), saves_(std::move(saves)), in_hand_(in_hand) {}

void HubScreen::came_to_top() {
    sound().choose_music("title");
    rows_ = {};
    for_several_.clear();
    for (const Mode& mode : modes_.all()) {
        if (page_ == to::Hub::Page::coop && mode.suits_coop()) {
            rows_[mode.campaign ? 0 : 1].push_back({&mode, standing_in(mode)});
        } else if (mode.page == page_) {
            (mode.is_for_several() ? for_several_ : rows_[mode.wide ? 0 : 1])
                .push_back({&mode, standing_in(mode)});
        }
    }
    go(to::Unlocked{});
}

/// Friends need not earn a mode, but a story is still told in order.
bool HubScreen::is_open(const Mode& mode) const {
    return modes_.is_open(mode) || (page_ == to::Hub::Page::coop &&
                                    (!mode.campaign || saves_.coop.has_opened(mode.campaign->campaign)));
}

HubScreen::Standing HubScreen::standing_in(const Campaign& campaign, const career::Career& career) {
    const auto all = static_cast<int>(campaign.levels.size());
    const auto won = static_cast<int>(std::ranges::count_if(campaign.levels, [&](const CampaignLevel& level) {
        return career.progress().levels_won.contains(level.id);
    }));
    return {"hub.won", won, all};
}

HubScreen::Standing HubScreen::standing_in(const Mode& mode) const {
    if (mode.campaign) {
        return standing_in(mode.campaign->campaign, saves_.career);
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
    case Mode::Kind::coop: {
        Standing won{"hub.won_together"};
        for (const Mode& other : modes_.all()) {
            won.done += other.campaign ? standing_in(other.campaign->campaign, saves_.coop).done : 0;
        }
        return won;
    }
    default: return {};
    }
}

void HubScreen::show(Gui& gui) {
    const Words& words = data().words;
    const bool battles = page_ != to::Hub::Page::workshop;
    auto [header, body, footer] =
        page(gui, words(fmt::format("title.{}", name_of(page_))), battles ? colours::accent : colours::good);
    on_locked_card_ = false;
    const Rect side = for_several_.empty() ? Rect{} : cut_right(body, side_width, space::medium);
    show_rows(gui, body);
    for (int row = 0; const Card& card : for_several_) {
        show_card(gui, row_of(side, row++, static_cast<int>(for_several_.size()), space::medium), card);
    }
    if (battles) {
        show_loadout_bar(gui, *this, cut_right(header, loadout_bar_width));
    }
    const std::string help = page_ == to::Hub::Page::coop ? words("hub.coop_help") : "";
    if (page_footer(gui, prompts(), footer, on_locked_card_ ? words("hub.open_everything") : help)) {
        close();
    }
}

void HubScreen::show_rows(Gui& gui, Rect area) {
    for (int row = 0; const std::vector<Card>& cards : rows_) {
        const Rect strip = row_of(area, row++, 2, space::medium);
        for (int column = 0; const Card& card : cards) {
            if (card.mode->campaign.get() == in_hand_) {
                gui.focus_next_at_first();
            }
            show_card(gui, column_of(strip, column++, static_cast<int>(cards.size()), space::medium), card);
        }
    }
}

void HubScreen::show_card(Gui& gui, Rect box, const Card& card) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const Mode& mode = *card.mode;
    const bool open = is_open(mode);
    const bool alone = page_ != to::Hub::Page::coop;
    const Touch touch = gui.touch(box);
    on_locked_card_ = on_locked_card_ || (touch.focused && !open);
    plate(gui, box, touch);

    Rect picture = box.inset(6);
    Rect text = padded(cut_bottom(picture, for_several_.empty() && box.width > 300 ? 70 : 88, 6), 10);
    pictures_.draw(pen, picture, mode,
                   open ? lightened(platform::white, -0.12F * (1 - touch.glow))
                        : mix(unlit, platform::white, 0.2F));
    draw_name(pen, cut_top(text, 27), picture, card);
    pen.paragraph(text, mode.about(words), type::note.sized(14).in(open ? colours::muted : locked_ink));
    if (const std::optional<Modes::Gate> gate = open ? std::nullopt : modes_.gate_of(mode)) {
        draw_gate(pen, picture, *gate);
    } else if (alone && modes_.is_new(mode)) {
        draw_tag(pen, words("map.new"), {picture.right() - 8, picture.y + 19});
    }

    if (touch.activated) {
        gui.cue(open ? "confirm" : "denied");
    }
    if (touch.activated && open) {
        go(alone ? modes_.visit(mode) : mode.destination());
    }
}

/// With the player's standing, which moves onto the picture if the row has no room for both.
void HubScreen::draw_name(Pen& pen, Rect row, Rect picture, const Card& card) const {
    const Words& words = data().words;
    const bool open = is_open(*card.mode);
    const std::string title = card.mode->title(words);
    const TextStyle heading = type::heading.sized(21).in(open ? colours::text : colours::muted).elided();
    if (const auto& [key, done, all] = card.standing; open && (done > 0 || all > 0)) {
        const std::string figures = words(key, {{"done", done}, {"all", all}});
        const TextStyle style = type::figure.sized(15).in(done == all ? colours::gold : colours::accent);
        const float width = pen.width(figures, style);
        if (pen.width(title, heading) + space::small + width < row.width) {
            pen.text(cut_right(row, width, space::small), figures, style);
        } else {
            const Rect tag{picture.right() - width - 20, picture.bottom() - 27, width + 16, 23};
            pen.painter().rounded_rect(tag, 6, faded(colours::night, 0.92F));
            pen.text(tag, figures, style.centred());
        }
        if (all > 0) {
            pen.meter(cut_bottom(picture, 3).moved({0, 3}), share_of(done, all), style.colour);
        }
    }
    pen.text(row, title, heading);
}

void HubScreen::draw_gate(Pen& pen, Rect picture, const Modes::Gate& gate) const {
    const Words& words = data().words;
    const std::string text = words("hub.locked", {{"level", level_number(*gate.campaign, gate.level)},
                                                  {"campaign", campaign_title(gate.campaign->name, words)}});
    const TextStyle style = type::label.sized(15).in(colours::gold).elided();
    constexpr Vec2 margins{58, 16};
    const std::array spans{Span{text}};
    const Vec2 size = pen.measure(spans, picture.width - space::small - margins.x, style);
    Rect tag = Rect::around(picture.centre(), size + margins);
    pen.painter().rounded_rect(tag, 8, faded(colours::night, 0.92F));
    tag = padded(tag, 12);
    draw_padlock(pen.painter(), cut_left(tag, 24, space::small).centre(), 24);
    pen.paragraph(padded(tag, 0, margins.y / 2), spans, style);
}

} // namespace ib::client
