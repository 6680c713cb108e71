#include "records/results/accolades.hpp"

namespace ib::results {
namespace {

/// In the order of `Accolade`.
constexpr std::array led_figures{&Contribution::revives, &Contribution::bends,  &Contribution::spots,
                                 &Contribution::kills,   &Contribution::damage, &Contribution::downs};

struct Lead {
    Seat seat = 0;
    Accolade accolade{};
    float share = 0; ///< of the party's total
};

std::vector<Lead> leads_in(std::span<const Cockpit> cockpits) {
    std::vector<Lead> leads;
    for (std::size_t index = 0; index < led_figures.size(); ++index) {
        const auto figure = led_figures[index];
        int most = 0;
        int total = 0;
        for (const Cockpit& cockpit : cockpits) {
            most = std::max(most, cockpit.contribution.*figure);
            total += cockpit.contribution.*figure;
        }
        // Being shot is for those with nothing better to show, and is no distinction if all were as often.
        const bool is_a_jibe = figure == &Contribution::downs;
        if (most == 0 || (is_a_jibe && total == most * std::ssize(cockpits))) {
            continue;
        }
        const float share = is_a_jibe ? 0 : static_cast<float>(most) / static_cast<float>(total);
        for (Seat seat = 0; seat < cockpits.size(); ++seat) {
            if (cockpits[seat].contribution.*figure == most) {
                leads.push_back({seat, static_cast<Accolade>(index), share});
            }
        }
    }
    return leads;
}

Accolade consolation_for(const Contribution& done) {
    if (done == Contribution{.downs = done.downs}) {
        return Accolade::mascot;
    }
    return done.downs == 0 ? Accolade::unsinkable : Accolade::grafter;
}

} // namespace

std::vector<Accolade> accolades_of(std::span<const Cockpit> cockpits) {
    std::vector<std::optional<Accolade>> earned(cockpits.size());
    for (std::vector<Lead> leads = leads_in(cockpits); !leads.empty();) {
        const Lead best = *std::ranges::max_element(leads, {}, &Lead::share);
        earned[best.seat] = best.accolade;
        std::erase_if(leads, [&](const Lead& lead) {
            return lead.seat == best.seat || lead.accolade == best.accolade;
        });
    }
    std::vector<Accolade> given;
    for (Seat seat = 0; seat < cockpits.size(); ++seat) {
        const std::array<Accolade, most_seats> choices{
            earned[seat].value_or(consolation_for(cockpits[seat].contribution)), Accolade::team_player,
            Accolade::dark_horse, Accolade::good_company};
        given.push_back(*std::ranges::find_if(
            choices, [&](Accolade one) { return std::ranges::count(given, one) == 0; }));
    }
    return given;
}

} // namespace ib::results
