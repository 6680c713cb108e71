#include "screens/campaign/level_screen.hpp"

#include "screens/campaign/ending_screen.hpp"
#include "screens/campaign/result_screen.hpp"
#include "screens/menus/phrases.hpp"

namespace ib::screens {

LevelScreen::LevelScreen(Game& game, std::shared_ptr<const Level> level, const std::filesystem::path& file)
    : BattleScreen(game, game.setup_for(std::move(level))) {
    std::error_code harmless;
    record_name_ = std::filesystem::absolute(file, harmless).lexically_normal().string();
    take_place(career::find_level(game.campaign, file));
}

void LevelScreen::take_place(std::optional<std::size_t> index) {
    index_ = index;
    if (index) {
        record_name_ = game().campaign.levels[*index].id;
        battle().picture().billing.number = level_number(game().campaign, *index);
    }
}

void LevelScreen::settled() {
    const match::Match& match = battle().match();
    if (match.outcome() != Outcome::won) {
        return;
    }
    const match::Setup& setup = match.setup();
    const career::Category category = battle().category();
    career::Career& career = game().career;
    // A late level that was opened from the command line does not unlock all those before it.
    verdict_ = index_ && career::is_unlocked(career.progress(), game().campaign, *index_)
                   ? career.win_campaign_level(game().campaign.levels[*index_], category, match.ticks(),
                                               setup.level->medals)
                   : career.enter_time(record_name_, category, match.ticks(), setup.level->medals);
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
    } else if (std::shared_ptr<const Level> level = game().campaign_level(next)) {
        start(game().setup_for(std::move(level)));
        take_place(next);
    }
}

void open_campaign_level(Game& game, std::size_t index) {
    if (std::shared_ptr<const Level> level = game.campaign_level(index)) {
        game.open<LevelScreen>(std::move(level), game.campaign.levels[index].file);
    }
}

} // namespace ib::screens
