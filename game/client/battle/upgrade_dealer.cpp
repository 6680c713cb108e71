#include "client/battle/upgrade_dealer.hpp"

namespace ib::client {

void UpgradeDealer::follow(const std::function<BattleActions()>& actions) {
    const Standing& standing = battle_.frame().standing.value();
    const Seat host = battle_.host();
    const bool for_party = battle_.party().players.size() > 1 && !battle_.guests;
    const bool on_offer = (for_party ? standing.choosing() : !standing.offer_to(host).empty()) &&
                          battle_.frame().outcome == Outcome::running;
    if (std::exchange(offer_shown_, on_offer) || !on_offer) {
        return;
    }
    if (for_party) {
        screen_.go(to::UpgradeChoices{.plan = plan_,
                                      .frame = [this]() -> const Frame& { return battle_.frame(); },
                                      .take = std::bind_front(&UpgradeDealer::take_card, this),
                                      .battle = actions()});
        return;
    }
    to::UpgradeChoice choice{
        .plan = plan_,
        .frame = battle_.frame(),
        .take = [this,
                 host](std::size_t index) { battle_.choose(static_cast<std::uint8_t>(index + 1), host); },
        .draw_hud = [this](ui::Pen& pen) { battle_.draw_hud(pen); },
        .battle = actions()};
    choice.frame.standing.value().offer = standing.offer_to(host); // that screen shows the first seat's
    screen_.go(std::move(choice));
}

/// Otherwise the battle stands still, so that nothing harms those who are reading.
void UpgradeDealer::take_card(Seat seat, std::size_t index) {
    battle_.let_go();
    battle_.choose(static_cast<std::uint8_t>(index + 1), seat);
    battle_.step();
    if (battle_.frame().standing.value().choosing()) {
        battle_.step(); // in which the bot follows
    }
}

} // namespace ib::client
