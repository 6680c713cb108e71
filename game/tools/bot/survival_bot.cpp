#include "tools/bot/survival_bot.hpp"

#include "rules/sim/world.hpp"

namespace ib::bot {

SurvivalBot::SurvivalBot(const match::Match& run, const survival::Plan& plan, Skill skill, Seat seat)
    : run_(run), plan_(plan), skill_(std::move(skill)), seat_(seat), random_(run.setup().seed) {}

Command SurvivalBot::act(const Frame& frame) {
    if (!frame.standing->offer.empty()) {
        bot_.reset();
        return {.choice = choose(frame)};
    }
    if (!bot_) {
        bot_ = bot_for(run_, skill_, random_.next(), Handicap::none, seat_);
    }
    return bot_->act(frame);
}

std::uint8_t SurvivalBot::choose(const Frame& frame) {
    const std::vector<UpgradeState>& offer = frame.standing->offer;
    const auto repair = std::ranges::find_if(
        offer, [&](const UpgradeState& card) { return find_named(plan_.upgrades, card.name)->repair > 0; });
    const bool needs_it =
        repair != offer.end() && 2 * frame.player(seat_).health <= frame.player(seat_).max_health;
    const auto index = needs_it ? repair - offer.begin() : random_.below(static_cast<int>(offer.size()));
    return static_cast<std::uint8_t>(index + 1);
}

} // namespace ib::bot
