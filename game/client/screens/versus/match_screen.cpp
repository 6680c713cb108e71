#include "client/screens/versus/match_screen.hpp"

#include "client/battle/pause_menu.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/way_back.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds first_call_time = 2;
constexpr Seconds call_time = 1.2F;
constexpr Seconds go_time = 0.5F;
/// Of the aftermath, which the deciding shot's replay runs on into.
constexpr Ticks aftermath_shown = to_ticks(0.7F);
/// So that hands that are still fighting do not skip it.
constexpr Seconds unskippable = 0.4F;
constexpr int hurried_pace = 6;
constexpr int test_target = 3;

/// Those of the party; or if there is no party to fight, one player and the bot.
match::Setup seated(const User& user, match::Setup setup) {
    if (user.party().players.size() > 1) {
        return user.with_party(std::move(setup));
    }
    setup.seats = 2;
    return setup;
}

} // namespace

MatchScreen::MatchScreen(Context context, results::Scorekeeper& scorekeeper, to::VersusMatch terms,
                         std::uint64_t seed, std::optional<LiveLevel> files)
    : Screen(std::move(context)), scorekeeper_(scorekeeper), terms_(std::move(terms)),
      files_(std::move(files)), first_seed_(seed), battle_(*this, next_setup()) {
    begin_match();
}

MatchScreen::MatchScreen(const Context& context, results::Scorekeeper& scorekeeper, to::TestPlay test,
                         std::uint64_t seed)
    : Screen(context), scorekeeper_(scorekeeper),
      terms_{.arenas = {LoadedLevel{*context.data, test.level}}, .target = test_target},
      test_(std::move(test)), first_seed_(seed), battle_(*this, next_setup()) {
    begin_match();
}

MatchScreen::~MatchScreen() {
    keep_replay();
}

match::Setup MatchScreen::next_setup() {
    const LoadedLevel& arena = terms_.arenas[rounds_begun_ % terms_.arenas.size()];
    match::Setup setup = user().setup_for(arena.rules, arena.level);
    setup.seed = first_seed_ + rounds_begun_++;
    if (test_) {
        setup.loadout = {};
        setup.seats = std::max<std::size_t>(2, 1 + arena.level->later_starts.size());
        return setup;
    }
    setup.loadout =
        within(*arena.rules, {setup.loadout.hull, terms_.modifiers.value_or(setup.loadout.modifiers)});
    return seated(user(), std::move(setup));
}

void MatchScreen::begin_match() {
    const match::Setup& setup = battle_.match().setup();
    score_ = match::VersusScore(setup.seats, setup.teams, terms_.target);
    battle_.on_tick = [this](const Command& /*command*/) { after_tick(); };
    begin_round();
}

void MatchScreen::restart() {
    close_above();
    keep_replay();
    shot_replay_.reset();
    battle_.start(next_setup());
    begin_match();
}

/// The seats stay as the match began, whatever the players have chosen since.
void MatchScreen::next_round() {
    match::Setup setup = battle_.match().setup();
    const match::Setup next = next_setup();
    setup.level = next.level;
    setup.seed = next.seed;
    shot_replay_.reset();
    battle_.start(std::move(setup));
    begin_round();
}

void MatchScreen::begin_round() {
    Captions::MatchScore& shown = battle_.picture().captions.match.emplace(
        Captions::MatchScore{.to_win = score_.target(), .round = score_.rounds() + 1});
    std::ranges::transform(score_.lines(), shown.wins.begin(), &match::VersusScore::Line::wins);
    battle_.level_id = terms_.arenas[(rounds_begun_ - 1) % terms_.arenas.size()].id;
    recent_ = {battle_.frame()};
    soundtrack_ = Soundtrack(data().looks, battle_.match().scene());
    soundtrack_.follow(battle_.frame(), sound());
    enter(Stage::ready);
}

void MatchScreen::enter(Stage stage) {
    stage_ = stage;
    stage_age_ = 0;
}

void MatchScreen::after_tick() {
    const Frame& frame = battle_.frame();
    soundtrack_.follow(frame, sound());
    recent_.push_back(frame);
    if (stage_ == Stage::settled) {
        return;
    }
    if (std::ssize(recent_) > longest_look_back) {
        recent_.pop_front();
    }
    if (frame.outcome == Outcome::running) {
        return;
    }
    score_.add_round(frame);
    rounds_ ? replay::append(*rounds_, battle_.replay()) : void(rounds_ = battle_.replay());
    if (test_) {
        test_->ended(frame.round->winner == battle_.host() ? Outcome::won : Outcome::lost, frame.tick);
    }
    enter(Stage::settled);
}

void MatchScreen::keep_replay() {
    const std::optional<replay::Replay> played = std::exchange(rounds_, std::nullopt);
    if (!played || test_) {
        return;
    }
    const auto tell_of = [&](const Diagnostics& problems) {
        if (problems.has_errors()) {
            tell_mistakes(context(), problems);
        }
    };
    tell_of(scorekeeper_.keep(*played, results::Counting::edited)); // a match is never a best time
    if (!terms_.record_to.empty()) {
        tell_of(scorekeeper_.keep_as(terms_.record_to, *played));
    }
}

BattleActions MatchScreen::actions() {
    return {.restart = [this] { restart(); }, .pause = [this] { pause(); }, .leave = [this] { close(); }};
}

void MatchScreen::pause() {
    to::Pause menu = pause_menu_of(battle_, actions());
    menu.idle_actions.emplace_back("restart");
    go(std::move(menu));
}

void MatchScreen::conclude() {
    enter(Stage::over);
    to::VersusResult result{score_, battle_.party(), actions()};
    result.battle.recording = [played = rounds_.value()] { return played; };
    keep_replay();
    if (user().together()) {
        result.change_players = [this] { go(to::Join{.then = [this] { restart(); }}); };
    } else if (!test_) {
        result.change_players = [this] {
            close();
            go(to::Versus{terms_.arenas.front()});
        };
    }
    go(std::move(result));
}

void MatchScreen::came_to_top() {
    battle_.let_go();
    sound().set_paused(false);
}

bool MatchScreen::look_at_files() {
    if (!files_ || !files_->changed()) {
        return false;
    }
    std::optional<LiveLevel::Version> version = files_->read();
    if (!version) {
        context().tell(files_->mistake()->in_brief());
    } else if (version->level.level->is_arena()) {
        const std::shared_ptr<GameData> still_drawn = replace_data(std::move(version->data));
        terms_.arenas = {std::move(version->level)};
        restart();
    } else {
        close();
        go(to::LevelFile{version->level.file});
    }
    return true;
}

bool MatchScreen::asks_to_skip(const platform::Input& input) const {
    return user().pressed(input, Action::fire) || input.any_pressed({"Return", "pad_a"});
}

bool MatchScreen::only_bots_left() const {
    return stage_ == Stage::fighting && std::ranges::all_of(battle_.party().peoples_seats(), [&](Seat seat) {
               return battle_.frame().player(seat).health == 0;
           });
}

void MatchScreen::hurry_bots(const platform::Input& input, Seconds elapsed) {
    people_out_for_ = only_bots_left() ? people_out_for_ + elapsed : 0;
    hurrying_ = people_out_for_ > unskippable && (hurrying_ || asks_to_skip(input));
    // A slow frame must not make the next one slower still.
    for (int pace = 1; pace < hurried_pace && hurrying_ && only_bots_left(); ++pace) {
        battle_.run(std::min(elapsed, 2 * tick_seconds));
    }
}

void MatchScreen::update(const platform::Input& input, Seconds elapsed) {
    if (test_ && input.pressed(test_->leave_key)) {
        close();
        return;
    }
    if (asks_for_pause(user(), input)) {
        pause();
        return;
    }
    stage_age_ += std::min(elapsed, go_time / 2); // making an arena's picture must not use up its call
    if (stage_ == Stage::ready && stage_age_ >= (score_.rounds() == 0 ? first_call_time : call_time)) {
        battle_.stop_waiting();
        sound().play("start");
        enter(Stage::fighting);
    }
    battle_.steer(input, stage_ != Stage::ready);
    if (!shot_replay_) {
        battle_.run(elapsed);
        hurry_bots(input, elapsed);
    } else if (shot_replay_->over() || (shot_replay_->age() > unskippable && asks_to_skip(input))) {
        score_.champion() ? conclude() : next_round();
    } else {
        shot_replay_->run(elapsed, sound());
    }
    const auto is_aftermath = [](const Frame& frame) { return frame.outcome != Outcome::running; };
    if (stage_ == Stage::settled && std::ranges::count_if(recent_, is_aftermath) > aftermath_shown) {
        sound().leave_battle();
        shot_replay_.emplace(std::move(recent_), battle_.picture());
        enter(Stage::replaying);
    }
}

void MatchScreen::show(Gui& gui) {
    Pen& pen = gui.pen();
    const ScoreMarks marks(*this, pen, score_, battle_.party().liveries());
    if (shot_replay_) {
        shot_replay_->draw_field(pen);
        if (stage_ == Stage::replaying) {
            shot_replay_->draw_bars(pen, data().words, marks);
        }
        return;
    }
    battle_.draw_field(pen);
    battle_.draw_hud(pen, !only_bots_left());
    if (!on_top()) {
        return;
    }
    show_call(pen, marks);
    show_hurry(pen);
    if (test_ && user().device != platform::Device::pad) {
        draw_way_back(pen, data().words, test_->leave_key);
    }
    battle_.draw_crosshair(pen);
}

void MatchScreen::show_hurry(Pen& pen) const {
    if (people_out_for_ <= unskippable || !only_bots_left()) {
        return;
    }
    const std::vector<Span> spans =
        hurrying_ ? std::vector<Span>{{data().words("versus.hurrying", {{"pace", hurried_pace}})}}
                  : prompts(battle_.host()).phrase("versus.hurry");
    const TextStyle style = type::label.in(hurrying_ ? colours::gold : colours::text).centred();
    const Rect line =
        Rect::around({pen.screen().centre().x, 92}, pen.measure(spans, page_size.x - 80, style));
    pen.panel(padded(line, -space::medium, -space::small), 0.9F);
    pen.paragraph(line, spans, style);
}

/// Across the field: which round it is, the word to begin, or who has won it.
void MatchScreen::show_call(Pen& pen, const ScoreMarks& marks) const {
    const Words& words = data().words;
    std::string call = words(score_.match_point() && score_.target() > 1 ? "versus.match_point" : "hud.round",
                             {{"round", score_.rounds() + 1}});
    std::string remark = words.level_text(battle_.match().setup().level->name);
    Colour colour = colours::text;
    float opacity = eased(stage_age_, 0.15F);
    Vec2 centre = pen.screen().centre();
    if (stage_ == Stage::fighting) {
        call = words("versus.go");
        remark.clear();
        colour = colours::gold;
        opacity = 1 - stage_age_ / go_time;
    } else if (stage_ == Stage::settled) {
        const std::optional<Seat> winner = battle_.frame().round->winner;
        call = winner ? marks.side_phrase("versus.takes_round", *winner) : words("versus.draw");
        remark.clear();
        colour = winner ? marks.colour_of(*winner) : colours::text;
        centre.y = 120; // out of the way of the shot
    }
    if (opacity <= 0) {
        return;
    }
    const TextStyle style = type::banner.sized(stage_ == Stage::settled ? 32 : 44).in(colour).centred();
    const float width =
        std::min(std::max(pen.width(call, style), pen.width(remark, type::label)), page_size.x - 80);
    Rect box = Rect::around(centre, {width + 64, remark.empty() ? 60.0F : 104.0F});
    pen.painter().set_opacity(opacity);
    pen.panel(box, 0.9F);
    box = padded(box, space::medium, space::small);
    if (!remark.empty()) {
        pen.text(cut_bottom(box, 32), remark, type::label.in(colours::muted).centred().elided());
    }
    pen.text(box, call, style);
    pen.painter().set_opacity(1);
}

} // namespace ib::client
