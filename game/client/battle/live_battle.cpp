#include "client/battle/live_battle.hpp"

#include "client/battle/drivers.hpp"
#include "client/hud/abilities.hpp"
#include "client/shell/today.hpp"
#include "records/replay/rewind.hpp"

#include <chrono>

namespace ib::client {
namespace {

constexpr float slowest_motion = 0.18F;
constexpr Seconds slow_motion_time = 1.1F;
constexpr Seconds hint_turn = 4;
/// A frame this long is a pause: the window was held by its title, say, or the program was stopped.
constexpr Seconds stalled_frame = 1;

/// Where the camera leads. A shared one leads nowhere.
std::optional<Vec2> lead_of(std::span<const Command> commands) {
    return commands.size() == 1 ? commands.front().aim_point() : std::nullopt;
}

std::vector<std::string> driver_names(const Party& party) {
    std::vector<std::string> names;
    names.reserve(party.players.size());
    for (const Player& player : party.players) {
        names.push_back(player.hands ? "player" : replay::bot_driver(player.skill));
    }
    return names;
}

/// Those who would read the same share a line.
std::vector<HintLine> hint_lines_of(const Screen& screen, const LiveBattle& battle) {
    const Hint* hint = battle.picture().hints().current();
    const std::span<const view::SeatLook> looks = battle.picture().view().seats();
    std::vector<HintLine> lines;
    if (hint == nullptr || looks.empty()) {
        return lines;
    }
    for (const Seat seat : battle.party().peoples_seats()) {
        const Prompts prompts = screen.prompts(seat);
        if (!can_follow(hint->text, prompts, idle_actions_of(battle.match(), seat))) {
            continue;
        }
        const std::vector<ui::Span> spans = prompts.spans(prompts.words.level_text(hint->text));
        const auto alike = std::ranges::find_if(lines, [&](const HintLine& line) {
            return std::ranges::equal(line.spans, spans, {}, &ui::Span::text, &ui::Span::text);
        });
        (alike != lines.end() ? *alike : lines.emplace_back(HintLine{spans})).seats.push_back(looks[seat]);
    }
    return lines;
}

} // namespace

LiveBattle::LiveBattle(const Screen& screen, match::Setup setup)
    : screen_(screen), match_(std::move(setup)),
      picture_(screen.data().looks, match_.scene(), screen.user().view_options()),
      drivers_(std::make_unique<Drivers>(screen)) {
    begin(false);
}

LiveBattle::~LiveBattle() {
    screen_.sound().leave_battle();
}

bool LiveBattle::has_ground_of(const match::Setup& other) const {
    return other.level == match_.setup().level && other.loadout.modifiers == match_.setup().loadout.modifiers;
}

void LiveBattle::start(match::Setup setup) {
    const bool same_ground = has_ground_of(setup);
    const bool retry = setup.level->name == match_.setup().level->name; // perhaps after an edit
    match_ = match::Match(std::move(setup));
    if (!same_ground) {
        picture_ = BattlePicture(screen_.data().looks, match_.scene(), screen_.user().view_options());
    }
    begin(retry);
}

void LiveBattle::resume(replay::Rerun rerun, std::optional<Vec2> aim) {
    match_ = std::move(rerun.match);
    forget_battle();
    picture_.view().set_options(view_options());
    for (Frame& frame : rerun.run_up) {
        picture_.advance(std::move(frame), aim);
    }
    picture_.view().celebrations().hurry();
}

void LiveBattle::forget_battle() {
    picture_.restart(screen_.user().settings.hints ? match_.setup().level->hints : std::vector<Hint>{});
    drivers_->begin(match_, guests);
    waiting_ = true;
    entrance_.reset();
    clock_ = {};
    recorder_.reset();
    stopwatch_ = {};
    aftermath_ = 0;
    shown_ = false;
    inspected_ = false;
    screen_.sound().leave_battle();
}

void LiveBattle::begin(bool retry) {
    forget_battle();
    const Level& level = *match_.setup().level;
    picture_.captions.medals = level.medals;
    picture_.captions.modifiers = match_.setup().loadout.modifiers;
    picture_.view().camera().show_edges(level.puzzle.has_value());
    picture_.advance(match_.frame());
    if (!retry && !frame().bosses.empty()) {
        entrance_.emplace(*find_by_id(frame().tanks, frame().bosses.front().id));
    }
    recorder_.emplace(match_, driver_names(party()), party().liveries());
}

view::Options LiveBattle::view_options() const {
    view::Options options = screen_.user().view_options();
    if (guests) {
        options.liveries = guests->liveries();
        for (Seat one = 0; one < guests->players.size(); ++one) {
            options.bots[one] = !guests->players[one].hands;
            if (one > 0) {
                options.trail.clear();
            }
        }
    }
    return options;
}

const Party& LiveBattle::party() const {
    return drivers_->party();
}

Seat LiveBattle::host() const {
    return drivers_->host();
}

void LiveBattle::choose(std::uint8_t choice, Seat chooser) {
    drivers_->choose(chooser, choice);
}

NextLock LiveBattle::next_lock() const {
    return drivers_->next_lock(frame(), picture_.view().camera());
}

career::Category LiveBattle::category() const {
    return results::category_of(match_.setup(), inspected_,
                                static_cast<int>(party().players.size() - party().people()));
}

void LiveBattle::stop_waiting() {
    waiting_ = false;
    entrance_.reset();
}

void LiveBattle::let_go() {
    drivers_->let_go();
}

void LiveBattle::note_pause() {
    if (match_.outcome() == Outcome::running) {
        stopwatch_.pause();
    }
}

void LiveBattle::steer(const platform::Input& input, bool may_begin) {
    const Controls& controls = screen_.user().controls();
    if (drivers_->observe(input) && waiting() && may_begin) {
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
    hinting_ += elapsed;
    if (debug_.holding() || elapsed >= stalled_frame) {
        note_pause();
    }
    if (!shown_ || debug_.holding()) {
        return;
    }
    view::Celebrations& celebrations = picture_.view().celebrations();
    // A missile must leave along the aim that it was let go with, so it does not wait.
    if (!lingers || drivers_->launching()) {
        celebrations.hurry();
    }
    elapsed = celebrations.linger(elapsed);
    aftermath_ += match_.outcome() == Outcome::running ? 0 : elapsed;
    Ticks due = clock_.advance(elapsed, pace());
    if (due > 0 && !waiting()) {
        // Ticks are run once their time has passed, so the battle began that long before the first of them.
        const std::chrono::duration<double> passed((static_cast<float>(due) + clock_.blend()) * tick_seconds /
                                                   pace());
        stopwatch_.start(std::chrono::floor<replay::RealTime>(screen_.user().uptime - passed));
    }
    for (; due > 0; --due) {
        waiting() ? idle() : step();
    }
}

/// The picture lives and the turret follows the aim. The rest of the command is dropped, so that letting go
/// of a button held since the last battle launches nothing.
void LiveBattle::idle() {
    const std::vector<Command> commands = drivers_->peoples_commands(frame(), picture_.view().camera());
    if (match_.ticks() > 0) {
        return; // shots would hang in the air while their smoke blew away
    }
    Frame still = frame();
    still.events.clear();
    for (Seat one = 0; one < commands.size(); ++one) {
        TankState& tank = still.tanks[one];
        tank.turret = commands[one].aim ? bearing(tank.position, commands[one].aim->point()) : tank.turret;
    }
    if (entrance() != nullptr) {
        entrance_->stage(still, picture_.view(), screen_.sound());
        if (entrance_->over()) {
            entrance_.reset();
        }
    }
    picture_.view().advance(still, lead_of(commands));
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
    std::vector<Command> commands(match_.setup().seats);
    if (match_.outcome() == Outcome::running) {
        commands = drivers_->commands(frame(), picture_.view().camera());
        if (amend) {
            amend(commands.front());
        }
    }
    step_all(commands);
}

void LiveBattle::step_all(std::span<const Command> commands) {
    stop_waiting();
    const view::Camera& camera = picture_.view().camera();
    const bool running = match_.outcome() == Outcome::running;
    inspected_ = inspected_ || (running && debug_.shown());
    if (running && match_.ticks() < replay::longest_replay) {
        stopwatch_.tick(screen_.user().now());
    }
    const auto began = std::chrono::steady_clock::now();
    match_.tick(commands);
    debug_.note_tick(std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - began).count());
    picture_.advance(match_.frame(), lead_of(commands));
    last_commands_.assign(commands.begin(), commands.end());
    if (recorder_) {
        recorder_->add(match_, commands, frame());
    }
    if (!missed()) {
        screen_.sound().hear(
            frame(), {camera.visible().centre(), camera.visible().width, picture_.view().options().bots});
    }
    drivers_->rumble(frame());
    if (on_tick) {
        on_tick(commands.front());
    }
}

replay::Replay LiveBattle::replay() const {
    replay::Replay so_far = recorder_->replay(level_id);
    so_far.inspected = inspected_;
    so_far.testimony = stopwatch_.testimony(screen_.user().now());
    so_far.testimony->player = screen_.user().name();
    so_far.testimony->date = todays_date();
    return so_far;
}

void LiveBattle::draw_field(ui::Pen& pen) {
    picture_.view().set_options(view_options());
    picture_.draw_field(pen, debug_.holding() ? 1 : clock_.blend());
    loading_ = !std::exchange(shown_, true) || loading_;
}

void LiveBattle::draw_hud(ui::Pen& pen, bool offer_keys) {
    debug_.draw(pen, screen_.data().words, picture_.view().camera(), match_);
    picture_.captions.next_lock.reset();
    if (offer_keys) {
        picture_.captions.next_lock = party().people() == 1
                                          ? next_lock()
                                          : drivers_->lock_out_of_range(frame(), picture_.view().camera());
    }
    for (Seat one = 0; one < party().players.size(); ++one) {
        picture_.captions.flare_keys[one] =
            party().players[one].hands ? screen_.prompts(one).cap("{flare}") : "";
    }
    const std::optional<Seat> pupil = hints_pupil();
    picture_.captions.hides_hint = !pupil;
    picture_.captions.hint_lines = hint_lines_of(screen_, *this);
    picture_.draw_hud(pen, screen_.prompts(pupil.value_or(host())));
}

std::optional<Seat> LiveBattle::hints_pupil() const {
    std::vector<Seat> pupils = party().peoples_seats();
    if (const Hint* hint = picture_.hints().current()) {
        std::erase_if(pupils, [&](Seat one) {
            return !can_follow(hint->text, screen_.prompts(one), idle_actions_of(match_, one));
        });
    }
    if (pupils.empty()) {
        return std::nullopt;
    }
    return pupils[static_cast<std::size_t>(hinting_ / hint_turn) % pupils.size()];
}

void LiveBattle::draw_crosshair(ui::Pen& pen) const {
    const view::BattleView& view = picture_.view();
    for (Seat one = 0; one < match_.setup().seats; ++one) {
        const Vec2 at = picture_.player_position(clock_.blend(), one);
        const bool is_wreck = match_.setup().seats > 1 && frame().player(one).health == 0;
        if (const auto pixel = is_wreck ? std::nullopt : drivers_->crosshair(one, at, view.camera())) {
            pen.painter().set_transform({});
            view.draw_crosshair(pen.painter(), *pixel, one);
            pen.resume();
        }
    }
}

} // namespace ib::client
