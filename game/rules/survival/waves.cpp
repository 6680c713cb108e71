#include "rules/survival/waves.hpp"

#include "rules/survival/seeds.hpp"

#include <limits>

namespace ib::survival {
namespace {

/// Keeps a wave's list short, however long an invulnerable player goes on.
constexpr std::int64_t greatest_budget = 100'000;

int cost_of(const Plan& plan, const Group& group) {
    int cost = 0;
    for (const std::string& tank : group.tanks) {
        cost += plan.worth_of(tank);
    }
    return cost;
}

/// Those that may come in this wave and cost no more than `budget`. `last` is one only if it is alone.
std::vector<const Group*> affordable(const Plan& plan, int wave, int budget, const Group* last) {
    std::vector<const Group*> groups;
    for (const Group& group : plan.groups) {
        const bool in_service =
            wave >= group.from_wave && (group.until_wave == 0 || wave <= group.until_wave);
        if (in_service && cost_of(plan, group) <= budget) {
            groups.push_back(&group);
        }
    }
    if (groups.size() > 1) {
        std::erase(groups, last);
    }
    return groups;
}

float veteran_waves(const WavePlan& plan, int wave) {
    return static_cast<float>(std::max(0, wave - plan.veterans_from + 1));
}

} // namespace

WaveContents contents_of_wave(const Plan& plan, std::uint64_t seed, int wave, float numbers) {
    const WavePlan& waves = plan.waves;
    Random random = stream_for(seed, Draw::wave, wave);
    WaveContents contents;
    int budget = static_cast<int>(static_cast<float>(budget_of(waves, wave)) * numbers);
    const Group* last = nullptr;
    const auto add_group = [&](const Group& group) {
        contents.groups.push_back(group.tanks);
        budget -= cost_of(plan, group);
        last = &group;
    };

    if (is_boss_wave(waves, wave)) {
        contents.groups.push_back({waves.bosses[(wave / waves.boss_every - 1) % waves.bosses.size()]});
        budget = static_cast<int>(static_cast<float>(budget) * waves.boss_escort);
    } else {
        for (const Group& group : plan.groups) {
            if (group.from_wave == wave) {
                add_group(group);
            }
        }
    }
    for (auto groups = affordable(plan, wave, budget, last); !groups.empty();
         groups = affordable(plan, wave, budget, last)) {
        add_group(*pick(random, groups));
    }
    if (contents.groups.empty()) {
        add_group(*pick(random, affordable(plan, wave, std::numeric_limits<int>::max(), nullptr)));
    }
    if (wave > 1 && !waves.pickups.empty() && random.chance(waves.pickup_chance)) {
        contents.pickup = pick(random, waves.pickups);
    }
    return contents;
}

int budget_of(const WavePlan& plan, int wave) {
    const std::int64_t since = std::min<std::int64_t>(wave - 1, greatest_budget);
    return static_cast<int>(std::min(
        plan.first_budget + since * (plan.budget_step + since * plan.budget_curve), greatest_budget));
}

bool is_boss_wave(const WavePlan& plan, int wave) {
    return plan.boss_every > 0 && !plan.bosses.empty() && wave % plan.boss_every == 0;
}

int crowd_of(const WavePlan& plan, int wave) {
    return std::min(plan.first_crowd + static_cast<int>(static_cast<float>(wave - 1) * plan.crowd_step),
                    plan.most_crowd);
}

float zeal_of(const WavePlan& plan, int wave) {
    const float allowance = wave == plan.boss_every ? plan.first_boss_zeal : 1;
    return allowance * std::min(1 + veteran_waves(plan, wave) * plan.veteran_zeal, plan.most_zeal);
}

int extra_health_of(const WavePlan& plan, int wave) {
    const float waves = std::min(veteran_waves(plan, wave), 1000.0F);
    return static_cast<int>(waves * waves * plan.veteran_health);
}

} // namespace ib::survival
