#include "client/screens/campaign/level_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/screens/campaign/bot_win.hpp"
#include "client/screens/campaign/worlds.hpp"
#include "content/library/library.hpp"

namespace ib::client {
namespace {

constexpr Seconds reload_notice_time = 1.5F;
constexpr int defeats_before_help = 3;
constexpr float helpful_speed = 0.7F;

bool needs_another_screen(const Level& level) {
    return level.puzzle || level.is_arena();
}

} // namespace

LevelScreen::LevelScreen(const Context& context, results::Scorekeeper& scorekeeper, LoadedLevel level,
                         std::optional<LiveLevel> files)
    : BattleMode(context, scorekeeper,
                 context.user.with_party(context.user.setup_for(level.rules, level.level)),
                 terms_for(level, scorekeeper)),
      files_(std::move(files)), being_edited_(files_ && files_->mistake()) {
    take_level(std::move(level));
    open_world();
}

void LevelScreen::restart() {
    start(user().with_party(setup_for(battle().match().setup().level)), terms());
}

void LevelScreen::race_against(std::optional<replay::Replay> rival) {
    rival_ = rival;
    race(std::move(rival));
}

std::optional<RivalTime> LevelScreen::rival_time() const {
    const replay::Battle* raced = rival_ ? replay::battle_on(*rival_, *level_.level) : nullptr;
    const std::optional<replay::Ghost>& ghost = ghost_race().ghost();
    if (raced == nullptr || raced->outcome != Outcome::won || !ghost || ghost->from_changed_level()) {
        return std::nullopt;
    }
    return RivalTime(*rival_, raced->ticks());
}

void LevelScreen::open_world() {
    const Campaign& campaign = data().campaign;
    if (index_ && campaign.worlds[campaign.levels[*index_].world].first == *index_) {
        opening_age_ = 0;
    }
}

void LevelScreen::take_level(LoadedLevel level) {
    level_ = std::move(level);
    index_ = find_level(data().campaign, level_.file);
    battle().picture().captions.number = index_ ? level_number(data().campaign, *index_) : "";
}

void LevelScreen::settled() {
    const match::Match& match = battle().match();
    if (match.outcome() == Outcome::won) {
        verdict_ = scorekeeper().enter_win(level_, data().campaign, battle().category(), match.ticks());
    } else {
        defeats_ = scorekeeper().enter_defeat(level_);
    }
}

void LevelScreen::concluded() {
    const sim::Tally& tally = battle().match().world().tally;
    to::Result result{.level = level_.level,
                      .number = battle().picture().captions.number,
                      .last_frame = battle().frame(),
                      .category = battle().category(),
                      .verdict = verdict_,
                      .counted = terms().counting == results::Counting::counts,
                      .bends = tally.tricks[static_cast<std::size_t>(Trick::bend)],
                      .best_streak = tally.best_streak,
                      .downfall = downfall(),
                      .battle = actions(),
                      .payout = payout()};
    result.catch_phrase = battle().picture().captions.prospects.catch_phrase;
    const bool won = battle().match().outcome() == Outcome::won;
    if (won && index_) {
        result.way_on = way_on();
    } else if (!won && defeats_ >= defeats_before_help) {
        result.help = help();
    }
    go(std::move(result));
}

Offer LevelScreen::way_on() {
    const ui::Words& words = data().words;
    const std::vector<CampaignLevel>& levels = data().campaign.levels;
    const std::size_t world = levels[*index_].world;
    if (*index_ + 1 == levels.size()) {
        return {words("result.ending"), [this] {
                    close();
                    go(to::Ending{});
                }};
    }
    const auto go_on = [this] { go(to::Unlocked{[this] { start_next_level(); }, actions()}); };
    if (levels[*index_ + 1].world != world) {
        return {words("result.onward"), [this, world, go_on] { go(to::WorldEnd{world, go_on}); }};
    }
    return {words("result.next"), go_on};
}

std::vector<Offer> LevelScreen::help() {
    std::vector<Offer> offers;
    if (std::optional<Offer> gentler = gentler_try()) {
        offers.push_back(std::move(*gentler));
    }
    offers.push_back({data().words("defeat.watch"), [this] { watch_bot(); }});
    if (index_ && *index_ + 1 < data().campaign.levels.size()) {
        offers.push_back({data().words("defeat.skip"), [this] {
                              scorekeeper().enter_skip(data().campaign, *index_);
                              start_next_level();
                          }});
    }
    return offers;
}

/// The difficulty before this one, or else a slower game.
std::optional<Offer> LevelScreen::gentler_try() {
    const ui::Words& words = data().words;
    const std::vector<Difficulty>& all = data().rules->difficulties;
    const auto present = std::ranges::find(all, battle().category().difficulty, &Difficulty::name);
    if (present != all.begin() && present != all.end()) {
        const std::string name = std::prev(present)->name;
        return Offer{words("defeat.easier", {{"difficulty", category_text({name}, words)}}), [this, name] {
                         user().choose_difficulty(name);
                         restart();
                     }};
    }
    if (user().settings.assists.game_speed <= helpful_speed) {
        return std::nullopt;
    }
    return Offer{words("defeat.slower"), [this] {
                     user().settings.assists.game_speed = helpful_speed;
                     user().settings_changed();
                     restart();
                 }};
}

void LevelScreen::watch_bot() {
    if (std::optional<replay::Replay> win = bot_win(battle().match().setup(), library().data)) {
        go(to::Viewer{std::move(*win)});
    } else {
        context().tell(data().words("defeat.bot_lost"));
    }
}

void LevelScreen::start_next_level() {
    const std::size_t next = *index_ + 1;
    LiveLevel files(context(), data().path, data().campaign.levels[next].file);
    const LoadedLevel* level = context().campaign_level(next);
    if (level != nullptr && needs_another_screen(*level->level)) {
        close();
        go(to::CampaignLevel{next});
    } else if (level != nullptr) {
        start(user().with_party(setup_for(level->level)), terms_for(*level, scorekeeper()));
        take_level(*level);
        open_world();
        if (files_) {
            files_ = std::move(files);
        }
    }
}

bool LevelScreen::look_at_files() {
    if (!files_ || !files_->changed()) {
        return false;
    }
    being_edited_ = true;
    const bool over = battle().match().outcome() != Outcome::running;
    const bool in_play = on_top() && !over;
    std::optional<LiveLevel::Version> version = files_->read();
    if (version && needs_another_screen(*version->level.level)) {
        close();
        go(index_ ? Destination(to::CampaignLevel{*index_}) : to::LevelFile{level_.file});
        return true;
    }
    if (version) {
        const std::shared_ptr<GameData> still_drawn = replace_data(std::move(version->data));
        start_revision(user().with_party(setup_for(version->level.level)),
                       terms_for(version->level, scorekeeper()));
        take_level(std::move(version->level));
    } else if (over) {
        restart();
    }
    reload_shown_ = version && in_play ? reload_notice_time : 0;
    if (!in_play) {
        stand_by(version ? "reload.done" : "pause.title");
    }
    return true;
}

/// The key that ends a standby is the first move too.
void LevelScreen::stand_by(std::string heading) {
    close_above();
    battle().stop_waiting();
    go(to::Standby{std::move(heading), actions()});
}

void LevelScreen::interrupted() {
    if (being_edited_) {
        stand_by("pause.title");
    } else {
        BattleMode::interrupted();
    }
}

void LevelScreen::update(const platform::Input& input, Seconds elapsed) {
    reload_shown_ -= elapsed;
    BattleMode::update(input, elapsed);
    if (!opening_age_) {
        return;
    }
    *opening_age_ += elapsed;
    if (*opening_age_ >= world_opening_time || !battle().waiting() || !on_top() || !input.presses().empty()) {
        opening_age_.reset();
    }
}

void LevelScreen::show(ui::Gui& gui) {
    BattleMode::show(gui);
    ui::Pen& pen = gui.pen();
    if (opening_age_ && index_) {
        draw_world_opening(pen, data(), data().campaign.levels[*index_].world, *opening_age_);
    }
    if (files_ && files_->mistake()) {
        show_mistake(pen, *files_->mistake());
    }
    if (reload_shown_ > 0 && on_top()) {
        const ui::Rect box = ui::Rect::around({pen.screen().centre().x, 150}, {160, 40});
        pen.painter().set_opacity(ui::eased(reload_shown_, 0.3F));
        pen.panel(box, 0.96F);
        pen.text(box, data().words("reload.done"), ui::type::label.in(ui::colours::accent).centred());
    }
}

void LevelScreen::show_mistake(ui::Pen& pen, const MistakeNote& mistake) const {
    constexpr float width = 680;
    constexpr float footnote = 20;
    const float height = mistake.height(pen, width) + ui::space::tight + footnote;
    ui::Rect inside{pen.screen().centre().x - width / 2, pen.screen().bottom() - 110 - height, width, height};
    const BattlePicture& picture = battle().picture();
    if (inside.inset(-60).contains(picture.view().camera().to_screen(picture.player_position(1)) /
                                   pen.scale())) {
        inside.y = 104; // out of the player's way
    }
    const ui::Rect box = ui::padded(inside, -ui::space::medium, -12);
    pen.panel(box, 0.96F);
    pen.painter().rounded_outline(box, ui::space::corner, 2, ui::colours::danger);
    pen.text(ui::cut_bottom(inside, footnote, ui::space::tight), data().words("reload.last_good"),
             ui::type::note.sized(14));
    mistake.draw(pen, inside, data().words);
}

} // namespace ib::client
