#include "content/formats/fields.hpp"
#include "content/kinds/weapon.hpp"
#include "content/levels/read_level.hpp"
#include "soak/extent.hpp"
#include "support/scenario.hpp"
#include "support/soundness.hpp"

namespace ib::test {
namespace {

/// Changes some of a struct's fields to the least or the most that a file may give.
class Extremist final : public Fields {
public:
    Extremist(std::uint64_t seed, float boldness) : random_(seed), boldness_(boldness) {}

    void number(std::string_view /*key*/, float& value, Limits<float> limits) override {
        // Just above zero is where a guard against zero fails.
        const float least = limits.low == 0 && random_.chance(0.3F) ? 1e-40F : limits.low;
        meddle(value, least, limits.high);
    }
    void integer(std::string_view /*key*/, int& value, Limits<int> limits) override {
        meddle(value, limits.low, limits.high);
    }
    void flag(std::string_view /*key*/, bool& value) override { meddle(value, false, true); }
    void text(std::string_view /*key*/, std::string& /*value*/) override {}
    void letter(std::string_view /*key*/, char& /*value*/) override {}

    template <class Kind>
    void each_of(std::vector<Kind>& kinds) {
        for (Kind& kind : kinds) {
            describe(*this, kind);
        }
    }

private:
    void one_of(std::string_view /*key*/, std::size_t& index,
                std::span<const std::string_view> names) override {
        const std::size_t any = random_.next() % names.size();
        meddle(index, any, any);
    }
    void nested(std::string_view /*key*/, const std::function<void(Fields&)>& describe_inner) override {
        describe_inner(*this);
    }
    void repeated(std::string_view /*key*/, std::size_t count,
                  const std::function<void(std::size_t)>& /*reset*/,
                  const std::function<void(Fields&, std::size_t)>& describe_item) override {
        for (std::size_t index = 0; index < count; ++index) {
            describe_item(*this, index);
        }
    }

    template <class Value>
    void meddle(Value& value, Value low, Value high) {
        if (random_.chance(boldness_)) {
            value = random_.chance(0.5F) ? low : high;
        }
    }

    Random random_;
    float boldness_;
};

/// No file may give a round that flies a speed of nothing.
void keep_rounds_moving(Rules& rules) {
    const auto mend = [](std::optional<Weapon>& weapon) {
        if (weapon && weapon->round != Round::mine && weapon->round != Round::flare) {
            weapon->speed = std::max(weapon->speed, slowest_round);
        }
    };
    const auto mend_tank = [&](TankKind& tank) {
        for (std::optional<Weapon>* weapon : {&tank.gun, &tank.launcher, &tank.mines, &tank.flares}) {
            mend(*weapon);
        }
    };
    mend_tank(rules.player);
    std::ranges::for_each(rules.enemies, mend_tank);
    std::ranges::for_each(rules.pickups, mend, &PickupKind::weapon);
}

struct ExtremeRules : testing::TestWithParam<int> {};

TEST_P(ExtremeRules, KeepEveryNumberFinite) {
    static const Rules shipped = shipped_rules();
    const auto seed = static_cast<std::uint64_t>(GetParam());
    const auto rules = std::make_shared<Rules>(shipped);
    Extremist extremist(seed, seed % 3 == 0 ? 0.05F : 0.25F);
    describe(extremist, rules->battle);
    describe(extremist, rules->minds);
    describe(extremist, rules->player);
    extremist.each_of(rules->enemies);
    extremist.each_of(rules->terrain);
    extremist.each_of(rules->props);
    extremist.each_of(rules->pickups);
    extremist.each_of(rules->difficulties);
    keep_rounds_moving(*rules);

    Diagnostics diagnostics;
    const auto level = parse_level(level_with_everything(*rules), "level.toml", *rules, diagnostics);
    ASSERT_TRUE(level) << diagnostics.text();
    const match::Setup setup{.rules = rules,
                             .level = std::make_shared<const Level>(*level),
                             .difficulty = rules->difficulties.back(),
                             .assists = {.invulnerable = true},
                             .seed = seed};
    EXPECT_NO_THROW(play_briefly(setup));
}

INSTANTIATE_TEST_SUITE_P(, ExtremeRules, soak_cases(400, 57));

} // namespace
} // namespace ib::test
