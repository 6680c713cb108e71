#include "client/screens/campaign/level_screen.hpp"

#include "client/screens/campaign/ending_screen.hpp"
#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/common/phrases.hpp"
#include "client/screens/custom/standby_screen.hpp"
#include "content/library/custom.hpp"

namespace ib::screens {
namespace {

constexpr Seconds reload_notice_time = 1.5F;

Filing filing_of(Game& game, const Level& level, const std::filesystem::path& file) {
    const std::optional<std::size_t> index = career::find_level(game.campaign, file);
    if (index && !game.venue.is_custom()) {
        return {.counts = game.rules_are_unedited() && game.is_unedited(*index, level)};
    }
    return {.custom_id =
                index ? game.campaign.levels[*index].id : career::custom_id(file, game.launch.user_folder),
            .counts = game.rules_are_unedited()};
}

} // namespace

LevelScreen::LevelScreen(Game& game, const std::shared_ptr<const Level>& level,
                         const std::filesystem::path& file)
    : BattleScreen(game, game.setup_for(level), filing_of(game, *level, file)) {
    take_place(file);
}

LevelScreen::LevelScreen(Game& game, const std::shared_ptr<const Level>& level, LiveLevel files)
    : LevelScreen(game, level, files.file()) {
    being_edited_ = files.mistake().has_value();
    files_ = std::move(files);
}

void LevelScreen::take_place(const std::filesystem::path& file) {
    index_ = career::find_level(game().campaign, file);
    battle().picture().billing.number = index_ ? level_number(game().campaign, *index_) : "";
}

void LevelScreen::settled() {
    const match::Match& match = battle().match();
    if (match.outcome() != Outcome::won) {
        return;
    }
    const match::Setup& setup = match.setup();
    const Medals& medals = setup.level->medals;
    const career::Category category = battle().category();
    career::Career& career = game().career;
    if (!filing().counts) {
        verdict_ = {.medal = career::medal_for(match.ticks(), medals)};
    } else if (!index_) {
        verdict_ = career.enter_time(
            career::custom_record(filing().custom_id, setup.level->source.bytes, *setup.rules), category,
            match.ticks(), medals);
    } else if (const career::CampaignLevel& level = game().campaign.levels[*index_];
               career::is_unlocked(career.progress(), game().campaign, *index_)) {
        verdict_ = career.win_campaign_level(level, category, match.ticks(), medals);
    } else {
        // A late level that was opened from the command line does not unlock all those before it.
        verdict_ = career.enter_time(level.record, category, match.ticks(), medals);
    }
}

void LevelScreen::concluded() {
    std::function<void()> onward;
    if (index_ && battle().match().outcome() == Outcome::won) {
        onward = [this] { go_on(); };
    }
    game().open<ResultScreen>(*this, verdict_, onward);
}

void LevelScreen::go_on() {
    const std::size_t next = *index_ + 1;
    if (next == game().campaign.levels.size()) {
        close();
        game().open<EndingScreen>();
        return;
    }
    const std::filesystem::path& file = game().campaign.levels[next].file;
    LiveLevel files(game().launch, game().venue, file);
    if (const std::shared_ptr<const Level> level = game().campaign_level(next)) {
        start(game().setup_for(level), filing_of(game(), *level, file));
        take_place(file);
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
    const bool in_play = game().screens.top() == this && !over;
    std::optional<LiveLevel::Version> version = files_->read();
    if (version) {
        game().exchange(std::move(version->data));
        start_revision(game().setup_for(version->level), filing_of(game(), *version->level, files_->file()));
        take_place(files_->file());
    } else if (over) {
        restart();
    }
    reload_shown_ = version && in_play ? reload_notice_time : 0;
    if (!in_play) {
        game().screens.close_above(*this);
        game().open<StandbyScreen>(*this, version ? "reload.done" : "pause.title");
    }
    return true;
}

void LevelScreen::interrupted() {
    if (being_edited_) {
        game().open<StandbyScreen>(*this, "pause.title");
    } else {
        BattleScreen::interrupted();
    }
}

void LevelScreen::update(const platform::Input& input, Seconds elapsed) {
    reload_shown_ -= elapsed;
    BattleScreen::update(input, elapsed);
}

void LevelScreen::show(ui::Gui& gui) {
    BattleScreen::show(gui);
    ui::Pen& pen = gui.pen();
    if (files_ && files_->mistake()) {
        show_mistake(pen, *files_->mistake());
    }
    if (reload_shown_ > 0 && game().screens.top() == this) {
        const ui::Rect box = ui::Rect::around({pen.screen().centre().x, 110}, {160, 40});
        pen.painter().set_opacity(ui::eased(reload_shown_, 0.3F));
        pen.panel(box, 0.96F);
        pen.text(box, game().words("reload.done"), ui::type::label.in(ui::colours::accent).centred());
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
    pen.text(ui::cut_bottom(inside, footnote, ui::space::tight), game().words("reload.last_good"),
             ui::type::note.sized(14));
    mistake.draw(pen, inside, game().words);
}

} // namespace ib::screens
