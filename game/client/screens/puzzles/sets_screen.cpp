#include "client/screens/puzzles/sets_screen.hpp"

#include "client/panels/marks.hpp"
#include "client/panels/page.hpp"
#include "records/career/puzzles.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

Colour set_colour(const GameData& data, std::size_t set) {
    return data.looks.world(data.campaign.worlds[set].look).banner;
}

} // namespace

/// After a solve it turns to the first that is still unsolved from that set on.
void SetsScreen::came_to_top() {
    sound().choose_music("title");
    go(to::Unlocked{});
    const Campaign& sets = data().campaign;
    if (const int solved = career::puzzle_tally(career_.records(), sets).solved;
        std::exchange(solved_, solved) == solved) {
        return;
    }
    for (std::size_t step = 0; step < sets.levels.size(); ++step) {
        const std::size_t index = (sets.worlds[set_].first + step) % sets.levels.size();
        const CampaignLevel& puzzle = sets.levels[index];
        if (career::find_puzzle(career_.records(), puzzle.id) == nullptr &&
            solves_to_open(puzzle.world) == 0) {
            set_ = puzzle.world;
            focus_ = index;
            return;
        }
    }
}

int SetsScreen::solves_to_open(std::size_t set) const {
    return user().settings.open_everything ? 0
                                           : career::solves_to_open(career_.records(), data().campaign, set);
}

void SetsScreen::show(Gui& gui) {
    const Words& words = data().words;
    const Campaign& sets = data().campaign;
    auto [header, body, footer] = page(gui, words("puzzle.title"), set_colour(data(), set_));
    const career::PuzzleTally tally = career::puzzle_tally(career_.records(), sets);
    draw_star_count(gui.pen(), header, fmt::format("{} / {}", tally.at_par, tally.all),
                    type::figure.sized(22).in(colours::gold));
    gui.pen().text(padded(header, space::medium), words("puzzle.standing", {{"solved", tally.solved}}),
                   type::note.flush_right());

    show_set_list(gui, cut_left(body, 236, space::medium));
    constexpr int across = 3;
    const CampaignWorld& set = sets.worlds[set_];
    const int rows = std::max(2, pages_for(set.count, across));
    for (int place = 0; std::cmp_less(place, set.count); ++place) {
        show_puzzle(gui, column_of(row_of(body, place / across, rows, 12), place % across, across, 12),
                    set.first + place);
    }
    const int wanted = solves_to_open(set_);
    if (page_footer(gui, prompts(), footer,
                    wanted > 0 ? words("puzzle.shut", {{"count", wanted}}) : words.level_text(set.opening),
                    wanted > 0 ? colours::gold : colours::muted)) {
        close();
    }
}

void SetsScreen::show_set_list(Gui& gui, Rect area) {
    Pen& pen = gui.pen();
    const Campaign& sets = data().campaign;
    const std::size_t count = sets.worlds.size();
    set_ = (set_ + count + gui.input().page) % count;
    for (std::size_t index = 0; index < count; ++index) {
        const CampaignWorld& set = sets.worlds[index];
        const Rect box = row_of(area, static_cast<int>(index), static_cast<int>(count), space::small);
        const Touch touch = gui.touch(box);
        if (touch.activated) {
            gui.cue("toggle");
            set_ = index;
            focus_ = touch.clicked ? std::nullopt : std::optional(set.first);
        }
        plate(gui, box, touch);
        if (index == set_) {
            pen.painter().rounded_rect(box, space::corner, faded(set_colour(data(), index), 0.2F));
            pen.chevron({box.right() - 18, box.centre().y}, 0, colours::text);
        }
        Rect inside = Rect::around(padded(box, 14).centre(), {box.width - 28, 52});
        pen.painter().rounded_rect(cut_left(inside, 5, 12), 2.5F, set_colour(data(), index));
        const bool open = solves_to_open(index) == 0;
        pen.text(cut_top(inside, 26, 2), data().words.level_text(set.name),
                 type::label.in(open ? colours::text : colours::muted).elided());
        if (!open) {
            draw_padlock(pen.painter(), cut_left(inside, 22).centre(), 24);
            continue;
        }
        for (const CampaignLevel& puzzle : std::span(sets.levels).subspan(set.first, set.count)) {
            const career::PuzzleBest* best = career::find_puzzle(career_.records(), puzzle.id);
            const Vec2 at = cut_left(inside, 22, 2).centre();
            if (best != nullptr && !best->at_par) {
                pen.painter().disc(at, 6, colours::good);
            } else if (best != nullptr) {
                draw_star(pen.painter(), at, 20);
            } else {
                pen.painter().ring(at, 5, 2, colours::muted);
            }
        }
    }
}

void SetsScreen::show_puzzle(Gui& gui, Rect card, std::size_t index) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    if (focus_ == index) {
        gui.focus_next();
        focus_.reset();
    }
    const Touch touch = gui.touch(card);
    const LoadedLevel* loaded = context().campaign_level(index);
    const bool open = solves_to_open(set_) == 0;
    if (touch.activated) {
        gui.cue(open ? "start" : "denied");
    }
    if (touch.activated && open) {
        go(to::CampaignLevel{index});
    }
    plate(gui, card, touch);
    if (loaded == nullptr || !loaded->level->puzzle) {
        return;
    }
    Rect picture = card.inset(6);
    Rect label = padded(cut_bottom(picture, 54, space::tight), space::small, 4);
    thumbnails_.draw(pen, picture, index, data(), *loaded->level, open ? platform::white : unlit);
    if (!open) {
        draw_padlock(pen.painter(), picture.centre());
    }
    const career::PuzzleBest* best = career::find_puzzle(career_.records(), loaded->id);
    const int par = loaded->level->puzzle->par;
    draw_star(pen.painter(), cut_right(label, 28).centre(), 28, best != nullptr && best->at_par);
    pen.text(cut_top(label, 26), words.level_text(loaded->level->name),
             type::label.sized(17).in(open ? colours::text : colours::muted).elided());
    pen.text(label,
             best != nullptr ? words("puzzle.best", {{"shots", best->shots}, {"par", par}})
                             : words("puzzle.par_is", {{"par", par}}),
             type::caption.in(best != nullptr ? colours::good : colours::muted));
}

} // namespace ib::client
