#include "client/screens/speedrun/speedrun_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/screens/speedrun/run_panels.hpp"
#include "records/replay/recorder.hpp"

namespace ib::client {
namespace {

match::Setup opening_of(const Context& context, const speedrun::Course& course) {
    match::Setup setup =
        context.user.setup_for(context.data->rules, context.campaign_level(course.legs.front().index)->level);
    setup.seed = speedrun::run_seed;
    return setup;
}

results::Counting counting_of(const speedrun::Course& course, const Context& context,
                              const results::Scorekeeper& scorekeeper) {
    results::Counting worst = results::Counting::counts;
    for (const speedrun::Leg& leg : course.legs) {
        worst = std::max(worst, scorekeeper.counting_of(*context.campaign_level(leg.index)));
    }
    return worst;
}

replay::Scope scope_of(const speedrun::Course& course) {
    if (course.extent == speedrun::Extent::level) {
        return replay::Scope::level;
    }
    return course.extent == speedrun::Extent::world ? replay::Scope::world : replay::Scope::campaign;
}

} // namespace

SpeedrunScreen::SpeedrunScreen(const Context& context, results::Scorekeeper& scorekeeper, to::Speedrun run)
    : BattleMode(context, scorekeeper, opening_of(context, run.course),
                 {counting_of(run.course, context, scorekeeper),
                  "",
                  {career::Mode::speedrun, "",
                   !context.data->campaign.levels.front().id.starts_with(custom_prefix)}}),
      course_(std::move(run.course)), book_(std::move(run.book)) {
    battle().lingers = false; // a runner plays by rhythm, and LiveSplit's real time would run on
    marker().in_a_run = true;
    if (user().settings.livesplit) {
        timer_.emplace(user().settings.livesplit_port);
    }
    begin_run();
}

SpeedrunScreen::~SpeedrunScreen() {
    abandon_run();
}

void SpeedrunScreen::race_against(replay::Replay rival) {
    rival_.emplace(rival, rival.ticks());
    race(std::move(rival));
}

void SpeedrunScreen::abandon_run() {
    if (!attempt_.finished()) {
        time_run(user().now());
        save_times();
    }
    if (timer_) {
        timer_->abandon_run();
        timer_->update(0);
    }
}

void SpeedrunScreen::time_run(replay::RealTime now) {
    attempt_.set_real_time(now - first_tick_at_.value_or(now));
}

void SpeedrunScreen::begin_run() {
    category_ = battle().category();
    if (course_.legs.size() > 1) { // its first level may fix the hull
        category_.loadout = battle().match().setup().loadout;
    }
    attempt_ = speedrun::Attempt(book_->value().find(course_, category_));
    try_counted_ = false;
    replay_ = {};
    first_tick_at_.reset();
    set_captions();
}

void SpeedrunScreen::reset_run() {
    abandon_run();
    start(setup_of(course_.legs.front()), terms());
    begin_run();
}

void SpeedrunScreen::restart() {
    if (attempt_.finished()) {
        reset_run();
    } else {
        retry_level();
    }
}

void SpeedrunScreen::retry_level() {
    if (course_.legs.size() == 1) {
        reset_run();
        return;
    }
    if (battle().match().ticks() > 0) {
        add_battle_to_replay();
        attempt_.fail_battle();
    }
    start_battle();
}

match::Setup SpeedrunScreen::setup_of(const speedrun::Leg& leg) const {
    match::Setup setup = battle().match().setup();
    setup.level = context().campaign_level(leg.index)->level;
    return setup;
}

void SpeedrunScreen::start_battle() {
    start(setup_of(course_.legs[attempt_.done()]), terms());
    set_captions();
}

void SpeedrunScreen::set_captions() {
    after_defeat_ = false;
    Captions& captions = battle().picture().captions;
    captions.number = level_number(data().campaign, course_.legs[attempt_.done()].index);
    captions.time_before = attempt_.time_before_battle();
    captions.remark = remark_on(category_, data().words);
    captions.side_panels = std::bind_front(&SpeedrunScreen::draw_panels, this);
    captions.corner = {data().words("speedrun.personal_best"),
                       speedrun::time_text(attempt_.to_beat().personal_best())};
}

void SpeedrunScreen::add_to_menu(to::Pause& menu) {
    menu.reset_run = [this] { reset_run(); };
    if (attempt_.done() > 0) {
        menu.battle.leave = [this] {
            go(to::Question{
                "leaving_run", course_text(course_, data()), {{"give_up", [this] { close(); }}, {"cancel"}}});
        };
    }
}

void SpeedrunScreen::update(const platform::Input& input, Seconds elapsed) {
    if (user().controls().pressed(input, Action::reset_run)) {
        reset_run();
    } else if (user().controls().pressed(input, Action::restart)) {
        restart();
    } else {
        BattleMode::update(input, elapsed);
    }
    // Here, since a battle cannot be replaced from within its own tick.
    const Outcome outcome = battle().match().outcome();
    if (outcome == Outcome::lost) {
        retry_level();
        after_defeat_ = true;
        sound().play("denied");
    } else if (outcome == Outcome::won && !attempt_.finished()) {
        start_battle();
        sound().play(attempt_.is_best_segment(attempt_.done() - 1) ? "record" : "split");
    }
    time_run(user().now());
    if (timer_) {
        timer_->update(elapsed);
    }
}

void SpeedrunScreen::update_beneath(Seconds elapsed) {
    BattleMode::update_beneath(elapsed);
    time_run(user().now());
    if (timer_) {
        timer_->update(elapsed);
    }
}

void SpeedrunScreen::ticked(const Command& command) {
    last_command_ = command;
    if (!first_tick_at_) {
        first_tick_at_ = battle().period().value().start;
        attempt_.set_start(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
        if (timer_) {
            timer_->start_run();
        }
    }
    if (!category_.assisted && battle().category().assisted) {
        category_.assisted = true;
        attempt_.compare_with(book_->value().find(course_, category_));
    }
    if (battle().match().outcome() == Outcome::running) {
        attempt_.set_battle_time(battle().match().ticks());
        if (timer_) {
            timer_->set_time(attempt_.time());
        }
    }
}

void SpeedrunScreen::settled() {
    attempt_.set_battle_time(battle().match().ticks());
    if (battle().match().outcome() != Outcome::won) {
        return;
    }
    add_battle_to_replay();
    time_run(battle().period().value().end);
    attempt_.win_battle();
    save_times();
    if (timer_) {
        timer_->split(attempt_.time());
    }
    if (attempt_.finished() && timer_) {
        timer_->finish_run();
    }
    // Each battle is kept on its own in any case.
    if (attempt_.finished() && course_.extent != speedrun::Extent::level) {
        tell_problems(scorekeeper().keep(replay_, terms().counting));
    }
}

void SpeedrunScreen::concluded() {
    if (attempt_.finished()) {
        go(to::SpeedrunResult{course_, attempt_, category_, replay_, actions()});
    }
}

void SpeedrunScreen::add_battle_to_replay() {
    replay::Replay latest = battle().replay();
    latest.battles.front().level_id = course_.legs[attempt_.done()].id;
    latest.scope = scope_of(course_);
    latest.title = course_.title;
    if (course_.legs.size() > 1) {
        latest.loadout = category_.loadout;
    }
    if (replay_.battles.empty()) {
        replay_ = std::move(latest);
    } else {
        replay::append(replay_, std::move(latest));
    }
}

void SpeedrunScreen::save_times() {
    try_counted_ = results::Scorekeeper::enter_splits(*book_, course_, category_, attempt_, terms().counting,
                                                      !try_counted_) ||
                   try_counted_;
    context().tell(book_->take_notices());
}

void SpeedrunScreen::draw_panels(ui::Pen& pen, ui::Rect column, const TankPlaces& under) {
    draw_splits_panel(pen, data().words, course_, attempt_,
                      timer_ ? std::optional(timer_->connected()) : std::nullopt, column, under);
    if (user().settings.show_inputs) {
        draw_inputs_panel(pen, data().words, last_command_, column, under);
    }
    if (after_defeat_) {
        draw_defeat_notice(pen, data().words, to_seconds(battle().match().ticks()), column);
    }
}

} // namespace ib::client
