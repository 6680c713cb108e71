#include "client/screens/practice/practice_screen.hpp"

#include "client/battle/pause_menu.hpp"
#include "client/hud/phrases.hpp"
#include "client/hud/status_panels.hpp"
#include "client/screens/practice/practice_signs.hpp"
#include "client/screens/puzzles/puzzle_hud.hpp"

namespace ib::client {
namespace {

constexpr int count_in_beats = 3;
constexpr Seconds count_in_beat = 0.4F;
/// For a mark that is not ready, between two frames that show how far it has come.
constexpr Seconds rewinding_slice = 0.25F;

} // namespace

PracticeScreen::PracticeScreen(Context context, const std::shared_ptr<replay::Rewind>& rewind)
    : Screen(std::move(context)), battle_(*this, rewind->mark().value().way.setup),
      marker_(*this, battle_, ghost_race_, rewind), first_mark_(rewind->mark().value().way.ticks()),
      first_ghost_(rewind->mark().value().ghost) {
    battle_.on_tick = [this](const Command& /*command*/) { after_tick(); };
    battle_.lingers = false;
    Captions& captions = battle_.picture().captions;
    captions.remark = data().words("rehearsal.sign");
    captions.side_panels = [this](ui::Pen& pen, ui::Rect column, const TankPlaces& under) {
        draw_practice_panel(pen, mark_prompts(*this), marker_.rewind().mark().value().way.ticks(), tries_,
                            column, under);
    };

    const match::Setup& setup = battle_.match().setup();
    if (setup.level->puzzle) {
        dress_as_puzzle();
    } else if (Diagnostics none; battle_.frame().standing) {
        // An arena's source is the plan that it was made from.
        dealer_.emplace(*this, battle_,
                        std::make_shared<const survival::Plan>(
                            survival::parse_plan(setup.level->source, *setup.rules, none).value()));
    }
}

PracticeScreen::PracticeScreen(Context context, to::Practice from, LiveBattle& beneath)
    : PracticeScreen(std::move(context), from.rewind) {
    beneath_ = std::move(from.battle);
    view::BattleView& view = battle_.picture().view();
    view.camera().set_zoom(beneath.picture().view().camera().zoom());
    if (beneath.has_ground_of(battle_.match().setup())) {
        std::swap(view, beneath.picture().view()); // both show the battle's start
    }
}

PracticeScreen::PracticeScreen(Context context, TakenOver from)
    : PracticeScreen(std::move(context), from.rewind) {
    battle_.guests = std::move(from.guests);
}

void PracticeScreen::dress_as_puzzle() {
    Captions& captions = battle_.picture().captions;
    captions.top_strip = [this](ui::Pen& pen, ui::Rect strip, const TankPlaces& under) {
        draw_puzzle_heading(pen, prompts(), battle_, "", strip, under);
    };
    captions.bottom_strip = [this](ui::Pen& pen, ui::Rect strip, const TankPlaces& under) {
        draw_puzzle_rack(pen, data().words, battle_, strip, under);
        if (ui::Rect row = strip.inset(6); laws_) {
            hud_panel(pen, strip, under);
            laws_->draw(pen, row, prompts());
        }
    };
    battle_.amend = [this](Command& command) {
        if (laws_ && battle_.own_tank().law != laws_->law()) {
            command.choice = laws_->choice();
        }
    };
}

void PracticeScreen::came_to_top() {
    battle_.let_go();
    sound().set_paused(false);
    if (rewinding_) {
        try_to_arrive();
    }
}

void PracticeScreen::go_to_mark() {
    close_above();
    rewinding_ = true;
    try_to_arrive();
}

void PracticeScreen::try_to_arrive() {
    replay::Rewind& rewind = marker_.rewind();
    rewind.hurry(rewinding_slice);
    if (const std::optional<Ticks> tick = rewind.divergence()) {
        context().tell(data().words("rehearsal.diverges", {{"time", clock_text(*tick)}}));
        close();
        return;
    }
    std::optional<replay::Rerun> rerun = rewind.take();
    if (!rerun) {
        return;
    }
    const replay::Bookmark& mark = rewind.mark().value();
    const bool leads = mark.way.setup.seats == 1 && mark.way.ticks() > 0;
    battle_.resume(std::move(*rerun), leads ? mark.way.commands.back().aim_point() : std::nullopt);
    ghost_race_.resume(battle_, mark.ghost);
    soundtrack_ = Soundtrack(data().looks, battle_.match().scene());
    soundtrack_.follow(battle_.frame(), sound());
    if (dealer_) {
        dealer_->forget();
    }
    const Level& level = *mark.way.setup.level;
    if (level.puzzle && level.puzzle->choose_law && level.player.launcher && !laws_) {
        laws_.emplace(battle_.own_tank().law.value_or(level.player.launcher->homing.guidance));
    }
    rewinding_ = false;
    count_left_ = count_in_beats * count_in_beat;
    ++tries_;
    sound().play("tally");
}

bool PracticeScreen::overhear(const platform::Input& input) {
    const bool wanted = marker_.wants_return(input);
    if (wanted) {
        go_to_mark();
    }
    return wanted;
}

void PracticeScreen::update(const platform::Input& input, Seconds elapsed) {
    if (asks_for_pause(user(), input)) {
        pause();
        return;
    }
    if (rewinding_) {
        try_to_arrive();
        return;
    }
    // The restart key too, since that is what a hand reaches for after a defeat.
    const bool over = battle_.match().outcome() != Outcome::running;
    if (marker_.wants_return(input) || user().pressed(input, Action::restart) ||
        (over && input.any_pressed({"Return", "pad_a"}))) {
        if (battle_.waiting()) { // it is there already
            count_left_ = count_in_beats * count_in_beat;
        } else {
            go_to_mark();
        }
        return;
    }
    if (laws_ && (laws_->answer_click(input) || laws_->answer_keys(input, user().controls()))) {
        sound().play("toggle");
        return;
    }
    battle_.steer(input, false);
    marker_.update(input, elapsed);
    if (battle_.waiting()) {
        count_in(elapsed);
    }
    battle_.run(elapsed);
}

void PracticeScreen::count_in(Seconds elapsed) {
    const float beat_before = std::ceil(count_left_ / count_in_beat);
    count_left_ -= std::min(elapsed, count_in_beat / 2);
    if (count_left_ <= 0) {
        battle_.stop_waiting();
        sound().play("start");
    } else if (std::ceil(count_left_ / count_in_beat) < beat_before) {
        sound().play("tally");
    }
}

void PracticeScreen::after_tick() {
    soundtrack_.follow(battle_.frame(), sound());
    ghost_race_.advance(battle_);
    marker_.follow();
    if (dealer_) {
        dealer_->follow([this] { return actions(); });
    }
}

BattleActions PracticeScreen::actions() {
    BattleActions own = beneath_;
    own.pause = [this] { pause(); };
    own.recording = nullptr;
    if (is_of_replay()) {
        own.restart = [this] {
            marker_.rewind().move_mark_back(first_mark_, first_ghost_);
            go_to_mark();
        };
        own.leave = [this] { close(); };
    }
    return own;
}

void PracticeScreen::pause() {
    to::Pause menu = pause_menu_of(battle_, actions());
    menu.idle_actions.emplace_back("restart");
    marker_.offer(menu, [this] { go_to_mark(); });
    if (rewinding_) { // the battle that shows is no longer the one that is followed
        menu.set_mark = nullptr;
    }
    if (is_of_replay() && battle_.match().setup().seats > 1) {
        menu.next_seat = [this] { take_next_seat(); };
    }
    go(std::move(menu));
}

void PracticeScreen::take_next_seat() {
    std::vector<Player>& players = battle_.guests.value().players;
    const auto taken = static_cast<std::size_t>(
        std::ranges::find_if(players, [](const Player& player) { return player.hands.has_value(); }) -
        players.begin());
    std::swap(players[taken].hands, players[(taken + 1) % players.size()].hands);
    go_to_mark();
}

void PracticeScreen::show(ui::Gui& gui) {
    ui::Pen& pen = gui.pen();
    if (rewinding_) {
        const replay::Rewind& rewind = marker_.rewind();
        draw_rewinding(pen, data().words, rewind.mark().value().way.ticks(), rewind.ticks_to_mark());
        return;
    }
    battle_.draw_field(pen);
    if (battle_.match().setup().level->puzzle && !battle_.picture().view().closing_in()) {
        draw_chocks(pen, battle_);
    }
    draw_practice_border(pen);
    battle_.draw_hud(pen);
    if (!on_top()) {
        return;
    }
    if (battle_.waiting()) {
        draw_count_in(pen, battle_, count_left_ / count_in_beat);
    } else if (battle_.match().outcome() != Outcome::running) {
        draw_practice_ending(pen, mark_prompts(*this), battle_);
    } else {
        marker_.draw(pen);
    }
    battle_.draw_crosshair(pen);
}

} // namespace ib::client
