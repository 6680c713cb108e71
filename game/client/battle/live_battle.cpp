#include "client/battle/live_battle.hpp"

#include "client/input/player_input.hpp"

#include <chrono>

namespace ib::client {
namespace {

constexpr float slowest_motion = 0.18F;
constexpr Seconds slow_motion_time = 1.1F;

} // namespace

LiveBattle::LiveBattle(const Screen& screen, match::Setup setup)
    : screen_(screen), match_(std::move(setup)),
      picture_(screen.data().looks, match_.scene(), screen.user().view_options(), seat) {
    begin(false);
}

LiveBattle::~LiveBattle() {
    screen_.sound().leave_battle();
}

void LiveBattle::start(match::Setup setup) {
    const bool same_ground = setup.level == match_.setup().level;
    const bool retry = setup.level->name == match_.setup().level->name; // perhaps after an edit
    match_ = match::Match(std::move(setup));
    if (!same_ground) {
        picture_ = BattlePicture(screen_.data().looks, match_.scene(), screen_.user().view_options(), seat);
    }
    begin(retry);
}

void LiveBattle::begin(bool retry) {
    const Level& level = *match_.setup().level;
    picture_.restart(screen_.user().settings.hints ? level.hints : std::vector<Hint>{});
    picture_.captions.medals = level.medals;
    picture_.captions.modifiers = match_.setup().loadout.modifiers;
    picture_.view().camera().show_edges(level.puzzle.has_value());
    picture_.advance(match_.frame());
    player_input_.use_both_triggers(level.puzzle && !level.player.gun);
    first_move_.emplace();
    entrance_.reset();
    if (!retry && !frame().bosses.empty()) {
        entrance_.emplace(*find_by_id(frame().tanks, frame().bosses.front().id));
    }
    clock_ = {};
    recorder_.emplace(match_, "player");
    aftermath_ = 0;
    shown_ = false;
    inspected_ = false;
    screen_.sound().leave_battle();
}

void LiveBattle::stop_waiting() {
    first_move_.reset();
    entrance_.reset();
}

void LiveBattle::let_go() {
    player_input_.let_go();
    if (waiting()) {
        first_move_.emplace();
    }
}

void LiveBattle::steer(const platform::Input& input) {
    const Controls& controls = screen_.user().controls();
    player_input_.observe(input, controls, screen_.user().settings.dead_zone);
    if (waiting() && first_move_->made(input, controls, screen_.user().settings.dead_zone)) {
        stop_waiting();
    }
    if (shown_ && !input.presses().empty()) {
        entrance_.reset();
    }
    if (const int notches = controls.zoom_notches(input); notches != 0) {
        picture_.view().camera().zoom_by(static_cast<float>(notches));
    }
    for (int steps = debug_.update(input); steps > 0; --steps) {
        step();
    }
}

void LiveBattle::run(Seconds elapsed) {
    debug_.note_frame(elapsed);
    if (!shown_ || debug_.holding()) {
        return;
    }
    view::Celebrations& celebrations = picture_.view().celebrations();
    // A missile must leave along the aim that it was let go with, so it does not wait.
    if (!lingers || player_input_.launching()) {
        celebrations.hurry();
    }
    elapsed = celebrations.linger(elapsed);
    aftermath_ += match_.outcome() == Outcome::running ? 0 : elapsed;
    for (Ticks due = clock_.advance(elapsed, pace()); due > 0; --due) {
        waiting() ? idle() : step();
    }
}

/// The picture lives and the turret follows the aim. The rest of the command is dropped, so that letting go
/// of a button held since the last battle launches nothing.
void LiveBattle::idle() {
    const std::optional<Vec2> aim = player_input_.command(frame(), picture_.view().camera()).aim_point();
    Frame still = frame();
    still.events.clear();
    TankState& tank = still.tanks[seat];
    tank.turret = aim ? bearing(tank.position, *aim) : tank.turret;
    if (entrance() != nullptr) {
        entrance_->stage(still, picture_.view(), screen_.sound());
        if (entrance_->over()) {
            entrance_.reset();
        }
    }
    picture_.view().advance(still, aim);
}

/// The battle's clock has stopped by the time the motion slows, so it costs the player nothing.
float LiveBattle::pace() const {
    if (match_.outcome() == Outcome::running) {
        return match_.setup().assists.game_speed;
    }
    const float recovered = std::min(aftermath_ / slow_motion_time, 1.0F);
    return mix(slowest_motion, 1, recovered * recovered * recovered);
}

void LiveBattle::step() {
    Command command;
    if (match_.outcome() == Outcome::running) {
        command = player_input_.command(frame(), picture_.view().camera());
        if (amend) {
            amend(command);
        }
    }
    step(command);
}

void LiveBattle::step(const Command& command) {
    stop_waiting();
    const view::Camera& camera = picture_.view().camera();
    const bool running = match_.outcome() == Outcome::running;
    inspected_ = inspected_ || (running && debug_.shown());
    const auto began = std::chrono::steady_clock::now();
    match_.tick(command);
    debug_.note_tick(std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - began).count());
    picture_.advance(match_.frame(), command.aim_point());
    recorder_->add(match_, command, frame());
    if (!missed()) {
        screen_.sound().hear(frame(), {camera.visible().centre(), camera.visible().width, seat});
    }
    screen_.user().rumble(rumble_of(frame(), seat));
    if (on_tick) {
        on_tick(command);
    }
}

replay::Replay LiveBattle::replay() const {
    replay::Replay so_far = recorder_->replay(level_id);
    so_far.inspected = inspected_;
    return so_far;
}

void LiveBattle::draw_field(ui::Pen& pen) {
    picture_.view().set_options(screen_.user().view_options());
    picture_.draw_field(pen, debug_.holding() ? 1 : clock_.blend());
    loading_ = !std::exchange(shown_, true) || loading_;
}

void LiveBattle::draw_hud(ui::Pen& pen, bool offer_keys) {
    debug_.draw(pen, screen_.data().words, picture_.view().camera(), match_);
    picture_.captions.next_lock = offer_keys ? std::optional(next_lock()) : std::nullopt;
    picture_.draw_hud(pen, screen_.prompts());
}

void LiveBattle::draw_crosshair(ui::Pen& pen) const {
    const view::BattleView& view = picture_.view();
    if (const auto pixel = player_input_.crosshair(picture_.player_position(clock_.blend()), view.camera())) {
        pen.painter().set_transform({});
        view.draw_crosshair(pen.painter(), *pixel);
        pen.resume();
    }
}

} // namespace ib::client
