#include "client/battle/battle_mode.hpp"

#include "client/battle/pause_menu.hpp"
#include "client/battle/prospects.hpp"
#include "client/battle/waiting_sign.hpp"
#include "client/hud/phrases.hpp"
#include "client/shell/first_error.hpp"
#include "records/replay/replay_file.hpp"

#include <iostream>

namespace ib::client {
namespace {

constexpr Seconds result_delay = 1.25F;
/// Long enough to watch it blow up.
constexpr Seconds boss_result_delay = death_throes + 2.7F;
/// Then the smoke stands still, and the game can sleep.
constexpr Seconds aftermath_time = 8;

/// A level that is being tried out is played as it was written.
match::Setup under(const ResultTerms& terms, match::Setup setup) {
    if (terms.counting == results::Counting::test_play) {
        setup.loadout = {};
    }
    return setup;
}

/// Whose end a defeat is told by.
Seat last_to_fall(const Frame& frame) {
    for (const Event& event : frame.events) {
        if (const std::optional<Seat> seat = frame.seat_of(event.subject);
            seat && event.kind == EventKind::tank_destroyed) {
            return *seat;
        }
    }
    return LiveBattle::seat;
}

} // namespace

ResultTerms terms_for(const LoadedLevel& level, const results::Scorekeeper& scorekeeper) {
    return {
        scorekeeper.counting_of(level),
        level.is_custom() ? level.id : "",
        {level.level->puzzle ? career::Mode::puzzle : career::Mode::campaign, level.id, !level.is_custom()}};
}

BattleMode::BattleMode(Context context, results::Scorekeeper& scorekeeper, match::Setup setup,
                       ResultTerms terms)
    : Screen(std::move(context)), scorekeeper_(scorekeeper), battle_(*this, under(terms, std::move(setup))),
      terms_(std::move(terms)) {
    battle_.on_tick = [this](const Command& command) { after_tick(command); };
    begin();
}

BattleMode::~BattleMode() {
    enter_in_field_guide();
    if (stage_ == Stage::fighting) {
        keep_replay();
    }
    earnings_->settle(battle_.match());
}

void BattleMode::record_to(std::filesystem::path file) {
    if (!file.empty()) {
        recording_ = Recording{std::move(file), battle_.match().setup().level};
    }
}

void BattleMode::race(std::optional<replay::Replay> rival) {
    if (rival) {
        ghost_race_.set_rival(std::move(*rival));
        begin_ghost_race();
    }
}

void BattleMode::begin_ghost_race() {
    const bool timed = !battle_.match().setup().level->puzzle && !scorekeeper_.is_coop();
    ghost_race_.begin(battle_, user().settings.ghost && timed ? &scorekeeper_.replay_store() : nullptr);
}

void BattleMode::keep_replay() {
    const replay::Replay replay = battle_.replay();
    // A puzzle's many misses would crowd out every other replay.
    if (!battle_.match().setup().level->puzzle || replay.outcome() == Outcome::won) {
        tell_problems(scorekeeper_.keep(replay, terms_.counting));
    }
    const auto rank = [](Outcome outcome) {
        return outcome == Outcome::won ? 2 : (outcome == Outcome::lost ? 1 : 0);
    };
    if (recording_ && recording_->level == battle_.match().setup().level &&
        rank(replay.outcome()) >= rank(recording_->written)) {
        recording_->written = replay.outcome();
        tell_problems(scorekeeper_.keep_as(recording_->file, replay));
    }
}

void BattleMode::enter_in_field_guide() {
    if (terms_.counting != results::Counting::test_play) {
        scorekeeper_.enter_meetings(enemies_met_, kit_met_);
    }
}

void BattleMode::tell_problems(const Diagnostics& problems) const {
    if (problems.has_errors()) {
        std::cerr << problems.text();
        context().tell(first_error(problems));
    }
}

void BattleMode::restart() {
    start(setup_for(battle_.match().setup().level), terms_);
}

void BattleMode::start(match::Setup setup, ResultTerms terms) {
    close_above();
    if (stage_ == Stage::fighting) {
        keep_replay();
    }
    earnings_->settle(battle_.match());
    terms_ = std::move(terms);
    battle_.start(under(terms_, std::move(setup)));
    begin();
}

void BattleMode::start_revision(match::Setup setup, ResultTerms terms) {
    const bool recorded = recording_ && recording_->level == battle_.match().setup().level;
    start(std::move(setup), std::move(terms));
    if (recorded) {
        recording_->level = battle_.match().setup().level;
    }
}

void BattleMode::pause() {
    battle_.note_pause();
    enter_in_field_guide();
    to::Pause menu = pause_menu_of(battle_, actions());
    marker_.offer(menu, [this] { practise(); });
    add_to_menu(menu);
    go(std::move(menu));
}

void BattleMode::practise() {
    std::shared_ptr<replay::Rewind> rewind = marker_.hand_over();
    give_up();
    go(to::Practice{std::move(rewind), actions()});
}

bool BattleMode::overhear(const platform::Input& input) {
    const bool wanted = marker_.wants_return(input);
    if (wanted) {
        practise();
    }
    return wanted;
}

BattleActions BattleMode::actions() {
    return {.restart = [this] { restart(); },
            .pause = [this] { pause(); },
            .leave = [this] { close(); },
            .recording = [this] { return battle_.replay(); }};
}

void BattleMode::begin() {
    const career::Category category = battle_.category();
    battle_.picture().captions.remark = remark_on(category, data().words);
    if (terms_.counting == results::Counting::edited) {
        battle_.picture().captions.remark = data().words("reload.edited");
    }
    battle_.level_id = terms_.level_id;
    begin_earnings();
    begin_ghost_race();
    marker_.rewind().begin(battle_.match());
    lesson_ = {};
    inquest_ = {};
    inquest_.advance(battle_.frame(), LiveBattle::seat);
    stage_ = Stage::fighting;
    restart_key_ = {};
    soundtrack_ = Soundtrack(data().looks, battle_.match().scene());
    soundtrack_.follow(battle_.frame(), sound());
}

void BattleMode::begin_earnings() {
    results::Occasion occasion = terms_.occasion;
    occasion.official = occasion.official && !scorekeeper_.is_coop() &&
                        terms_.counting == results::Counting::counts && data().mod->folder.empty();
    earnings_.emplace(scorekeeper_.rewards(), std::move(occasion), battle_.match().setup(), user().settings);
    const bool has_stars = terms_.occasion.mode == career::Mode::campaign && !scorekeeper_.is_coop();
    battle_.picture().captions.prospects =
        has_stars ? prospects_of(battle_.match().setup(), payout()) : Prospects{};
}

void BattleMode::came_to_top() {
    // Whatever covered the battle stopped it, and only a choice of upgrade comes unasked.
    if (!std::exchange(offered_upgrade_, false)) {
        battle_.note_pause();
    }
    battle_.let_go();
    sound().set_paused(false);
}

void BattleMode::update(const platform::Input& input, Seconds elapsed) {
    if (overhear(input)) {
        return;
    }
    // Nobody skips the end for the others.
    const bool may_skip = stage_ != Stage::fighting && battle_.party().people() == 1;
    if (restart_key_.held_out(user(), input, elapsed) ||
        (may_skip && user().pressed(input, Action::restart))) {
        restart();
        return;
    }
    const bool wants_menu = asks_for_pause(user(), input);
    if (stage_ == Stage::fighting && wants_menu) {
        battle_.note_pause();
        battle_.skip_entrance();
        restart_key_.let_go();
        if (input.interrupted()) {
            interrupted();
        } else {
            pause();
        }
        return;
    }
    battle_.steer(input);
    marker_.update(input, elapsed);
    battle_.run(elapsed);
    lesson_.update(battle_, elapsed);

    const bool skipped = may_skip && (wants_menu || input.any_pressed({"Return", "pad_a"}));
    const bool boss_fell = soundtrack_.boss_met() && battle_.frame().outcome == Outcome::won;
    if (stage_ == Stage::settled &&
        (skipped || battle_.aftermath() >= (boss_fell ? boss_result_delay : result_delay))) {
        stage_ = Stage::concluded;
        concluded();
    }
}

void BattleMode::update_beneath(Seconds elapsed) {
    marker_.update({}, elapsed);
    if (moving()) {
        battle_.run(elapsed);
    }
}

bool BattleMode::moving() const {
    return on_top() || (stage_ != Stage::fighting && battle_.aftermath() < aftermath_time);
}

void BattleMode::after_tick(const Command& command) {
    const Frame& frame = battle_.frame();
    const ui::Rect seen = battle_.picture().view().camera().visible();
    for (const TankState& tank : frame.tanks) {
        if (tank.team == Team::enemy && !tank.hidden() && seen.contains(tank.position)) {
            enemies_met_.insert(tank.sprite);
        }
    }
    soundtrack_.follow(frame, sound());
    for (const Event& event : frame.events) {
        if (event.kind == EventKind::picked_up) {
            kit_met_.insert(event.name);
        }
    }
    offered_upgrade_ = offered_upgrade_ || (frame.standing && frame.standing->choosing());
    ghost_race_.advance(battle_);
    marker_.follow();
    inquest_.advance(frame, last_to_fall(frame));
    announce_feats(earnings_->advance(battle_.match(), battle_.inspected()));
    if (battle_.inspected()) {
        battle_.picture().captions.prospects.catch_phrase =
            catch_phrase_of(payout().bar, battle_.match().setup().assists);
    }
    ticked(command);
    if (stage_ == Stage::fighting && frame.outcome != Outcome::running) {
        stage_ = Stage::settled;
        keep_replay();
        enter_in_field_guide();
        settled();
        announce_feats(earnings_->settle(battle_.match()));
    }
}

void BattleMode::announce_feats(const std::vector<std::string>& feats) const {
    if (terms_.occasion.mode == career::Mode::campaign && battle_.match().outcome() == Outcome::won) {
        return; // its result names them
    }
    const ui::Words& words = data().words;
    for (const std::string& feat : feats) {
        context().tell(words("stars.feat_earned", {{"feat", words.phrase_or("feats." + feat, feat)}}));
        sound().play("feat");
    }
}

void BattleMode::show(ui::Gui& gui) {
    ui::Pen& pen = gui.pen();
    battle_.draw_field(pen);
    if (stage_ == Stage::concluded) {
        return;
    }
    show_on_field(pen);
    if (const BossEntrance* entrance = battle_.entrance()) {
        entrance->draw(pen, data().words);
    } else {
        show_instruments(gui);
    }
    if (const float arrived = gui.entrance(); arrived < 1) {
        pen.painter().rect(pen.screen(), faded(ui::colours::night, 1 - arrived));
    }
}

void BattleMode::show_instruments(ui::Gui& gui) {
    ui::Pen& pen = gui.pen();
    ghost_race_.draw_label(pen, data().words, battle_);
    battle_.picture().captions.prospects.covered = !on_top();
    battle_.draw_hud(pen, !lesson_.showing());
    lesson_.draw(pen, prompts(lesson_.pupil()), battle_);
    if (on_top()) {
        if (battle_.waiting()) {
            draw_waiting_sign(gui, prompts(battle_.host()), battle_);
        }
        marker_.draw(pen);
        restart_key_.draw(pen, prompts());
        battle_.draw_crosshair(pen);
    }
}

} // namespace ib::client
