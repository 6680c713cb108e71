#include "client/battle/prospects.hpp"

#include "client/hud/phrases.hpp"

namespace ib::client {

Prospects prospects_of(const match::Setup& setup, const results::Payout& payout) {
    Prospects prospects;
    for (std::size_t index = 0; const Challenge& challenge : setup.level->challenges) {
        prospects.challenges.push_back({challenge.text, payout.before.challenges[index++]});
    }
    if (const auto times = medal_times(setup.level->medals);
        !times.empty() && payout.bar < results::Bar::modified) {
        prospects.medal_time = times.back().second;
        prospects.has_medal = payout.before.medal != career::Medal::none;
    }
    prospects.catch_phrase = catch_phrase_of(payout.bar, setup.assists);
    prospects.for_fun = payout.bar == results::Bar::unofficial;
    return prospects;
}

std::string catch_phrase_of(results::Bar bar, const Assists& assists) {
    if (bar == results::Bar::assisted && assists.invulnerable) {
        return assists.endless_missiles ? "stars.both_assists" : "stars.invulnerable";
    }
    if (bar == results::Bar::assisted && assists.endless_missiles) {
        return "stars.endless_missiles";
    }
    return bar >= results::Bar::assisted ? "stars." + std::string(name_of(bar)) : "";
}

} // namespace ib::client
