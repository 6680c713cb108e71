#include "client/screens/campaign/level_screen.hpp"

#include "client/hud/phrases.hpp"
#include "content/library/library.hpp"

namespace ib::client {
namespace {

constexpr Seconds reload_notice_time = 1.5F;

ResultTerms terms_for(const LoadedLevel& level, const results::Scorekeeper& scorekeeper) {
    return {scorekeeper.counting_of(level), level.is_custom() ? level.id : ""};
}

} // namespace

LevelScreen::LevelScreen(const Context& context, results::Scorekeeper& scorekeeper, LoadedLevel level,
                         std::optional<LiveLevel> files)
    : BattleMode(context, scorekeeper, context.user.setup_for(level.rules, level.level),
                 terms_for(level, scorekeeper)),
      files_(std::move(files)), being_edited_(files_ && files_->mistake()) {
    take_level(std::move(level));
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
    }
}

void LevelScreen::concluded() {
    to::Result result{.level = level_.level,
                      .number = battle().picture().captions.number,
                      .last_frame = battle().frame(),
                      .category = battle().category(),
                      .verdict = verdict_,
                      .counted = terms().counting == results::Counting::counts,
                      .battle = actions()};
    if (index_ && battle().match().outcome() == Outcome::won) {
        result.next_level = [this] { go_on(); };
    }
    go(std::move(result));
}

void LevelScreen::go_on() {
    const std::size_t next = *index_ + 1;
    if (next == data().campaign.levels.size()) {
        close();
        go(to::Ending{});
        return;
    }
    LiveLevel files(context(), data().path, data().campaign.levels[next].file);
    if (const LoadedLevel* level = context().campaign_level(next)) {
        start(setup_for(level->level), terms_for(*level, scorekeeper()));
        take_level(*level);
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
    if (version) {
        const std::shared_ptr<GameData> still_drawn = replace_data(std::move(version->data));
        start_revision(setup_for(version->level.level), terms_for(version->level, scorekeeper()));
        take_level(std::move(version->level));
    } else if (over) {
        restart();
    }
    reload_shown_ = version && in_play ? reload_notice_time : 0;
    if (!in_play) {
        close_above();
        go(to::Standby{version ? "reload.done" : "pause.title", actions()});
    }
    return true;
}

void LevelScreen::interrupted() {
    if (being_edited_) {
        go(to::Standby{"pause.title", actions()});
    } else {
        BattleMode::interrupted();
    }
}

void LevelScreen::update(const platform::Input& input, Seconds elapsed) {
    reload_shown_ -= elapsed;
    BattleMode::update(input, elapsed);
}

void LevelScreen::show(ui::Gui& gui) {
    BattleMode::show(gui);
    ui::Pen& pen = gui.pen();
    if (files_ && files_->mistake()) {
        show_mistake(pen, *files_->mistake());
    }
    if (reload_shown_ > 0 && on_top()) {
        const ui::Rect box = ui::Rect::around({pen.screen().centre().x, 110}, {160, 40});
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
