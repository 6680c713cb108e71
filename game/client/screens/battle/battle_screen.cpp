#include "client/screens/battle/battle_screen.hpp"

#include "client/screens/battle/pause_screen.hpp"
#include "client/screens/common/phrases.hpp"
#include "records/replay/replay_file.hpp"

#include <iostream>

namespace ib::screens {
namespace {

constexpr Seconds restart_hold = 0.35F;
constexpr Seconds restart_lesson = 0.9F;
constexpr Seconds result_delay = 1.25F;
/// Long enough to watch it blow up.
constexpr Seconds boss_result_delay = 3;
/// Then the smoke stands still, and the game can sleep.
constexpr Seconds aftermath_time = 8;

} // namespace

BattleScreen::BattleScreen(Game& game, match::Setup setup, Filing filing)
    : Screen(game), battle_(game, std::move(setup)), filing_(std::move(filing)) {
    battle_.on_tick = [this](const Command& command) { after_tick(command); };
    begin();
}

BattleScreen::~BattleScreen() {
    enter_in_field_guide();
    if (stage_ == Stage::fighting) {
        keep_replay();
    }
}

void BattleScreen::record_to(std::filesystem::path file) {
    if (!file.empty()) {
        recording_ = Recording{std::move(file), battle_.match().setup().level};
    }
}

void BattleScreen::race(replay::Replay rival) {
    ghost_race_.set_rival(std::move(rival));
    ghost_race_.begin(game(), battle_);
}

void BattleScreen::keep_replay() {
    const replay::Replay replay = battle_.replay();
    if (replay.ticks() > 0 && keeps_replays_) {
        filing_.counts ? game().shelf.keep_best(replay) : game().shelf.keep(replay);
    }
    Diagnostics problems = game().shelf.take_problems();
    const auto rank = [](Outcome outcome) {
        return outcome == Outcome::won ? 2 : (outcome == Outcome::lost ? 1 : 0);
    };
    if (recording_ && recording_->level == battle_.match().setup().level &&
        rank(replay.outcome()) >= rank(recording_->written)) {
        recording_->written = replay.outcome();
        replay::write_replay(recording_->file, replay, problems);
    }
    if (problems.has_errors()) {
        std::cerr << problems.text();
        game().tell(problems.all().front().file + ": " + problems.all().front().message);
    }
}

void BattleScreen::restart() {
    start(game().setup_for(battle_.match().setup().level), filing_);
}

void BattleScreen::start(match::Setup setup, Filing filing) {
    game().screens.close_above(*this);
    if (stage_ == Stage::fighting) {
        keep_replay();
    }
    filing_ = std::move(filing);
    battle_.start(std::move(setup));
    begin();
}

void BattleScreen::start_revision(match::Setup setup, Filing filing) {
    const bool recorded = recording_ && recording_->level == battle_.match().setup().level;
    start(std::move(setup), std::move(filing));
    if (recorded) {
        recording_->level = battle_.match().setup().level;
    }
}

void BattleScreen::interrupted() {
    game().open<PauseScreen>(*this);
}

void BattleScreen::begin() {
    const match::Setup& setup = battle_.match().setup();
    const career::Category category = battle_.category();
    battle_.picture().billing.remark = category.marked() ? category_text(category, game().words) : "";
    if (!filing_.counts) {
        battle_.picture().billing.remark = game().words("reload.edited");
    }
    battle_.level_id = filing_.custom_id;
    ghost_race_.begin(game(), battle_);
    stage_ = Stage::fighting;
    restart_held_.reset();
    restart_shown_ = 0;
    boss_met_ = std::ranges::any_of(battle_.frame().tanks, &TankState::phases_left);
    game().sound.choose_music(boss_met_ ? "boss" : setup.level->world);
}

void BattleScreen::surfaced() {
    battle_.let_go();
    game().sound.set_paused(false);
}

void BattleScreen::update(const platform::Input& input, Seconds elapsed) {
    if (mind_restart_key(input, elapsed)) {
        return;
    }
    const bool wants_menu =
        input.interrupted() || game().controls.pressed(input, Action::pause) || input.pressed("Escape");
    if (stage_ == Stage::fighting && wants_menu) {
        restart_held_.reset();
        if (input.interrupted()) {
            interrupted();
        } else {
            game().open<PauseScreen>(*this);
        }
        return;
    }
    battle_.steer(input);
    battle_.run(elapsed);

    const bool skipped = wants_menu || input.any_pressed({"Return", "pad_a"});
    const bool boss_fell = boss_met_ && battle_.frame().outcome == Outcome::won;
    if (stage_ == Stage::settled &&
        (skipped || battle_.aftermath() >= (boss_fell ? boss_result_delay : result_delay))) {
        stage_ = Stage::concluded;
        concluded();
    }
}

void BattleScreen::update_beneath(Seconds elapsed) {
    if (moving()) {
        battle_.run(elapsed);
    }
}

bool BattleScreen::moving() const {
    return on_top() || (stage_ != Stage::fighting && battle_.aftermath() < aftermath_time);
}

bool BattleScreen::mind_restart_key(const platform::Input& input, Seconds elapsed) {
    const bool pressed = game().controls.pressed(input, Action::restart);
    restart_shown_ = pressed ? restart_lesson : restart_shown_ - elapsed;
    if (!game().controls.held(input, Action::restart)) {
        restart_held_.reset();
    } else if (pressed) {
        restart_held_ = 0;
    } else if (restart_held_) {
        *restart_held_ += elapsed;
    }
    const bool wanted = (pressed && stage_ != Stage::fighting) || restart_held_ >= restart_hold;
    if (wanted) {
        restart();
    }
    return wanted;
}

void BattleScreen::after_tick(const Command& command) {
    const Frame& frame = battle_.frame();
    const ui::Rect seen = battle_.picture().view().camera().visible();
    for (const TankState& tank : frame.tanks) {
        if (tank.team == Team::enemy && seen.contains(tank.position)) {
            enemies_met_.insert(tank.sprite);
        }
        if (tank.phases_left > 0 && !std::exchange(boss_met_, true)) {
            game().sound.choose_music("boss");
        }
    }
    for (const Event& event : frame.events) {
        if (event.kind == EventKind::picked_up) {
            kit_met_.insert(event.name);
        }
    }
    ghost_race_.advance(battle_);
    ticked(command);
    if (stage_ == Stage::fighting && frame.outcome != Outcome::running) {
        stage_ = Stage::settled;
        keep_replay();
        enter_in_field_guide();
        settled();
    }
}

void BattleScreen::enter_in_field_guide() {
    for (const std::string& enemy : enemies_met_) {
        game().career.meet_enemy(enemy);
    }
    for (const std::string& kit : kit_met_) {
        game().career.meet_weapon(kit);
    }
}

void BattleScreen::show(ui::Gui& gui) {
    ui::Pen& pen = gui.pen();
    battle_.draw_field(pen);
    if (stage_ == Stage::concluded) {
        return;
    }
    ghost_race_.draw_label(pen, game().words, battle_);
    battle_.draw_hud(pen);
    if (on_top()) {
        show_restart_ring(pen);
        battle_.draw_crosshair(pen);
    }
    if (const float arrived = gui.entrance(); arrived < 1) {
        pen.painter().rect(pen.screen(), faded(ui::colours::night, 1 - arrived));
    }
}

void BattleScreen::show_restart_ring(ui::Pen& pen) const {
    if (restart_shown_ <= 0) {
        return;
    }
    const std::vector<ui::Span> spans = game().prompts().phrase("hud.hold_to_restart");
    const Vec2 size = pen.measure(spans, 500, ui::type::label);
    const ui::Rect box = ui::Rect::around({pen.screen().centre().x, 150}, {size.x + 76, 48});
    pen.painter().set_opacity(ui::eased(restart_shown_, 0.25F));
    pen.panel(box, 0.94F);
    ui::Rect inside = ui::padded(box, ui::space::medium, (box.height - size.y) / 2);
    const Vec2 ring = ui::cut_left(inside, 28, 12).centre();
    pen.painter().ring(ring, 12, 4, ui::colours::track);
    pen.painter().arc(ring, 12, -90, 360 * restart_held_.value_or(0) / restart_hold, 4, ui::colours::accent);
    pen.paragraph(inside, spans, ui::type::label);
    pen.painter().set_opacity(1);
}

} // namespace ib::screens
