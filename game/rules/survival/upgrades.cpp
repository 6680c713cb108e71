#include "rules/survival/upgrades.hpp"

#include "rules/sim/tanks/supplies.hpp"

namespace ib::survival {
namespace {

void add_perks(Perks& sum, const Perks& more) {
    sum.wave_repair += more.wave_repair;
    sum.wave_shield += more.wave_shield;
    sum.salvage += more.salvage;
    sum.cook_off.radius += more.cook_off.radius;
    sum.cook_off.damage += more.cook_off.damage;
    sum.cook_off.push += more.cook_off.push;
    sum.combo_time += more.combo_time;
}

void remount(sim::Mount& mount, const std::optional<Weapon>& weapon) {
    mount.weapon = weapon ? &*weapon : nullptr;
    mount.salvo_left = 0;
}

void refit(sim::Tank& player, const TankKind& kind) {
    const int gained = kind.health - player.kind->health;
    player.max_health = std::max(1, player.max_health + gained);
    player.health = player.alive() ? std::max(1, player.health + gained) : 0;
    player.kind = &kind;
    remount(player.gun, kind.gun);
    remount(player.launcher, kind.launcher);
    remount(player.mines, kind.mines);
    remount(player.flares, kind.flares);
}

std::vector<const Upgrade*> shuffled(const std::vector<Upgrade>& upgrades, Random& random) {
    std::vector<const Upgrade*> deck;
    for (const Upgrade& upgrade : upgrades) {
        deck.insert(deck.begin() + random.below(static_cast<int>(deck.size()) + 1), &upgrade);
    }
    return deck;
}

} // namespace

std::vector<const Upgrade*> Upgrades::offer(const sim::Tank& player, int wave, Random random) const {
    // The whole deck is shuffled first, so that players on one seed see much the same cards.
    std::vector<const Upgrade*> deck = shuffled(available_, random);
    std::erase_if(deck, [&](const Upgrade* upgrade) {
        return wave < upgrade->from_wave || (upgrade->ranks > 0 && rank_of(*upgrade) >= upgrade->ranks) ||
               (upgrade->repair > 0 && player.health == player.max_health);
    });

    std::vector<const Upgrade*> hand;
    const auto deal = [&](std::size_t up_to, const auto& suits) {
        for (const Upgrade* upgrade : deck) {
            if (hand.size() < up_to && std::ranges::find(hand, upgrade) == hand.end() && suits(*upgrade)) {
                hand.push_back(upgrade);
            }
        }
    };
    deal(2 * player.health <= player.max_health ? 1 : 0,
         [](const Upgrade& upgrade) { return upgrade.repair > 0; });
    deal(offer_size, [&](const Upgrade& upgrade) {
        return !upgrade.last_resort &&
               std::ranges::find(hand, upgrade.branch, &Upgrade::branch) == hand.end();
    });
    deal(offer_size, [](const Upgrade& upgrade) { return !upgrade.last_resort; });
    deal(offer_size, [](const Upgrade& /*upgrade*/) { return true; });
    return hand;
}

void Upgrades::fit(sim::World& world, sim::Tank& player, const Upgrade& upgrade) {
    if (const auto had = std::ranges::find(taken_, upgrade.name, &UpgradeState::name); had != taken_.end()) {
        ++had->rank;
    } else {
        taken_.push_back({upgrade.name, 1});
    }
    add_perks(perks_, upgrade.perks);
    if (!upgrade.tweaks.empty()) {
        TankKind& kind = kinds_.emplace_back(*player.kind);
        for (const Tweak& tweak : upgrade.tweaks) {
            apply(tweak, kind);
        }
        refit(player, kind);
    }
    sim::heal(world, player, upgrade.repair);
}

int Upgrades::rank_of(const Upgrade& upgrade) const {
    const UpgradeState* state = find_named(taken_, upgrade.name);
    return state != nullptr ? state->rank : 0;
}

void rearm(sim::Tank& tank) {
    for (sim::Mount* mount : {&tank.gun, &tank.launcher, &tank.mines, &tank.flares}) {
        if (mount->weapon != nullptr) {
            mount->rounds = std::max(mount->rounds, mount->weapon->magazine);
        }
    }
    tank.boost.meter = 1;
}

} // namespace ib::survival
