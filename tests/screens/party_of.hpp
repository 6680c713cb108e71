#pragma once

#include "client/screens/survival/party_upgrade_screen.hpp"
#include "first_wave.hpp"

namespace ib::test {

/// The keyboard and mouse, then so many pads, counted from 0, and the bot in the rest.
inline void seat_party(Sitting& sitting, std::size_t seats, platform::PadId pads = 0) {
    client::Party party = client::party_at_hand(seats, {}, "standard");
    for (platform::PadId pad = 0; pad < pads; ++pad) {
        sitting.send({.kind = platform::InputEvent::Kind::pad_found, .pad = pad});
        party.players.at(pad + 1).hands = client::Hands{client::Hands::Kind::pad, pad};
    }
    sitting.frame(); // first, since the title ends any party as it comes to the top
    sitting.user().set_party(std::move(party));
}

inline void tap_on_pad(Sitting& sitting, platform::PadId pad, std::string_view button) {
    for (const float amount : {1.0F, 0.0F}) {
        sitting.send({.kind = platform::InputEvent::Kind::pushed,
                      .control = platform::control_named(button).value(),
                      .amount = amount,
                      .pad = pad});
        sitting.frame(0.1F);
    }
}

/// Opens a run for a party with a bot in it, and lets that fight until the cards have been dealt.
inline client::SurvivalScreen& let_bot_win_first_wave(Sitting& sitting) {
    auto& run = sitting.go<client::SurvivalScreen>(
        client::to::Survival{std::make_shared<const survival::Plan>(plan_of_one(sitting, "gunner")), 7});
    sitting.frame();
    for (Ticks left = to_ticks(60); left > 0 && run.on_top(); --left) {
        run.battle().step();
    }
    sitting.wait(1.2F);
    return run;
}

} // namespace ib::test
