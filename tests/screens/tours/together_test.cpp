#include "client/screens/survival/survival_screen.hpp"
#include "props.hpp"
#include "screens/first_wave.hpp"
#include "screens/party_of.hpp"

namespace ib::client {
namespace {

using TogetherTour = test::Tour;

TEST_F(TogetherTour, Joining) {
    app.go(to::Join{.versus = true, .then = [&] { app.go(to::CampaignLevel{0}); }});
    look_at("join_empty", 0.3F);
    sitting.tap({"F", "L", "pad_a", "Down", "Right", "F"});
    sitting.wait(0.3F);
    sitting.click(sitting.data().words("join.add_bot"));
    look_at("join_full", 0.5F);
    sitting.tap({"C", "W", "A"});
    sitting.send({.kind = platform::InputEvent::Kind::pad_lost});
    look_at("join_unplugged", 0.5F);
    sitting.click(sitting.data().words("join.start"));
    sitting.tap({"P"});
    look_at("join_pause", 0.3F);
    app.go(to::SharedKeys{});
    look_at("join_keys", 0.3F);
    app.go(to::Rebind{Action::lock, 1, true});
    look_at("join_rebind", 0.3F);
}

TEST_F(TogetherTour, EveryonesKeysAndTheEndOfAMatch) {
    test::seat_party(sitting, 4, 2);
    Party party = app.user.party();
    party.players[3].hands = Hands{Hands::Kind::right_keys};
    app.user.set_party(party);
    sitting.go<BattleMode>(to::CampaignLevel{1});
    app.go(to::Pause{.loadout = {.modifiers = {"turbo"}}});
    look_at("coop_pause", 0.3F);

    party.players[1].hands.reset();
    party.players[0].side = party.players[1].side = Player::Side::first;
    match::VersusScore score(4, party.teams(), 1);
    score.add_round(
        {.outcome = Outcome::won, .cockpits = std::vector<Cockpit>(4), .round = RoundState{.winner = 0}});
    app.go(to::VersusResult{score, party});
    look_at("versus_result");
}

TEST_F(TogetherTour, Survival) {
    test::seat_party(sitting, 4, 1);
    app.go(to::SurvivalLobby{});
    look_at("coop_survival", 0.3F);
    SurvivalScreen& run = test::let_bot_win_first_wave(sitting);
    look_at("coop_cards", 0);
    sitting.tap({"1"});
    look_at("coop_cards_taken", 0);
    Frame last = run.battle().frame();
    const auto plan = std::make_shared<const survival::Plan>(test::plan_of_one(sitting, "drone"));
    for (std::size_t first = 0; first < plan->upgrades.size(); first += 3) {
        last.standing->offer.clear();
        for (std::size_t index = first; index < first + 3; ++index) {
            last.standing->offer.push_back({plan->upgrades[index % plan->upgrades.size()].name});
        }
        app.screens.close_above(run);
        app.go(to::UpgradeChoices{plan, [&]() -> const Frame& { return last; }});
        look_at("coop_every_card", 0.5F);
    }
    app.screens.close_above(run);
    const career::Category category = run.chosen_category();
    for (int place = 1; place <= 9; ++place) {
        app.coop_career.enter_survival_run({90'000 / place, 20 - place, 7, "2026-12-25", category});
    }
    app.go(to::SurvivalResult{.last_frame = last, .seed = 7, .category = category, .place = 8});
    look_at("coop_tally", 1.8F);

    run.close();
    test::seat_party(sitting, 2);
    SurvivalScreen& pair = test::let_bot_win_first_wave(sitting);
    look_at("coop_pair_cards", 0);
    app.screens.close_above(pair);
    test::show_result(sitting, pair);
    look_at("coop_pair_tally", 1.3F);
}

TEST_F(TogetherTour, Campaign) {
    test::win_levels(sitting, 6);
    test::seat_party(sitting, 4, 1);
    app.coop_career.win_campaign_level(sitting.data().campaign.levels[0], {.players = 4, .bots = 2}, 1234,
                                       {30, 45, 60});
    app.go(to::Hub{to::Hub::Page::coop});
    look_at("coop", 0.3F);
    app.go(to::Map{});
    look_at("coop_map", 0.3F);
    auto& battle = sitting.go<BattleMode>(to::CampaignLevel{1});
    while (battle.battle().match().ticks() < to_ticks(2)) { // for its replay to be kept
        battle.battle().step();
    }
    to::Result result{.level = battle.battle().match().setup().level,
                      .number = "1-2",
                      .last_frame = battle.battle().frame(),
                      .category = battle.battle().category(),
                      .verdict = {career::Medal::gold, 4000, true}};
    const auto look_at_result = [&](const std::string& name, Outcome outcome,
                                    const std::array<Contribution, most_seats>& done) {
        result.last_frame.outcome = outcome;
        for (Seat seat = 0; seat < most_seats; ++seat) {
            result.last_frame.cockpits[seat].contribution = done[seat];
        }
        app.screens.close_above(battle);
        const auto open = [&] {
            const ui::Words& words = sitting.data().words;
            to::Result offered = result;
            if (outcome == Outcome::won) {
                offered.way_on = Offer{words("result.next")};
            } else {
                offered.help = {{words("defeat.watch")}, {words("defeat.skip")}};
            }
            app.go(offered);
        };
        test::open_and_look_at(sitting, name, open, 1.8F);
    };
    look_at_result("coop_won", Outcome::won,
                   {{{12, 9, 30, 0, 0, 1}, {3, 0, 11, 7, 0, 0}, {5, 1, 20, 0, 3, 0}, {14, 2, 41, 1, 0, 2}}});
    look_at_result("coop_consoled", Outcome::won, {});
    result.downfall = {Defeat::destroyed, {"sniper", "sniper"}, {Headway::Unit::tanks, 3, 9}};
    look_at_result("coop_lost", Outcome::lost,
                   {{{0, 0, 9, 0, 0, 1}, {0, 0, 0, 0, 0, 4}, {0, 0, 2, 0, 0, 1}, {0, 0, 0, 0, 0, 1}}});
    battle.close();
    app.screens.settle();
    app.go(to::ReplayList{});
    look_at("coop_replays", 0.3F);
    app.go(to::ReplayFile{app.replay_store.recents().at(0)});
    look_at("coop_viewer", 0.3F);
}

} // namespace
} // namespace ib::client
