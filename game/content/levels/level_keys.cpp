#include "content/levels/level_keys.hpp"

#include "content/formats/versions.hpp"
#include "content/levels/level.hpp"

namespace ib {
namespace {

using Holds = LevelKey::Holds;

/// Notes down the keys that are described to it.
class KeyLister final : public Fields {
public:
    template <class Struct>
    static std::vector<LevelKey> keys_of(std::vector<LevelKey> leading = {}) {
        KeyLister lister;
        lister.keys_ = std::move(leading);
        Struct blank;
        describe(lister, blank);
        return std::move(lister.keys_);
    }

    static std::vector<LevelKey> weapon_keys() { return keys_of<Weapon>({{"base", Holds::text}}); }

    void number(std::string_view key, float& /*value*/, Limits<float> limits) override {
        add(key, Holds::number).limits = limits;
    }
    void integer(std::string_view key, int& /*value*/, Limits<int> limits) override {
        add(key, Holds::whole).limits = {static_cast<float>(limits.low), static_cast<float>(limits.high)};
    }
    void flag(std::string_view key, bool& /*value*/) override { add(key, Holds::flag); }
    void text(std::string_view key, std::string& /*value*/) override { add(key, Holds::text); }
    void letter(std::string_view key, char& /*value*/) override { add(key, Holds::text); }
    void slot(std::string_view key, const Slot& /*value*/) override {
        add(key, Holds::weapon).keys = weapon_keys();
    }

private:
    void one_of(std::string_view key, std::size_t& /*index*/,
                std::span<const std::string_view> names) override {
        add(key, Holds::choice).choices = {names.begin(), names.end()};
    }
    void nested(std::string_view key, const std::function<void(Fields&)>& describe_inner) override {
        KeyLister inner;
        describe_inner(inner);
        add(key, Holds::table).keys = std::move(inner.keys_);
    }
    void repeated(std::string_view key, std::size_t /*count*/, const std::function<void(std::size_t)>& reset,
                  const std::function<void(Fields&, std::size_t)>& describe_item) override {
        reset(1);
        nested(key, [&](Fields& inner) { describe_item(inner, 0); });
        keys_.back().holds = Holds::tables;
    }

    LevelKey& add(std::string_view key, Holds holds) {
        return keys_.emplace_back(LevelKey{std::string(key), holds});
    }

    std::vector<LevelKey> keys_;
};

LevelKey choice_key(std::string name, std::span<const std::string_view> names) {
    return {.name = std::move(name), .holds = Holds::choice, .choices = {names.begin(), names.end()}};
}

LevelKey table_key(std::string name, std::vector<LevelKey> keys) {
    return {.name = std::move(name), .holds = Holds::table, .keys = std::move(keys)};
}

LevelKey list_key(std::string name, std::vector<LevelKey> keys) {
    return {.name = std::move(name), .holds = Holds::tables, .keys = std::move(keys)};
}

LevelKey time_key(std::string name, Seconds shortest = 0) {
    return {std::move(name), Holds::number, {shortest, longest_time}};
}

LevelKey list_level_keys() {
    const std::vector<LevelKey> thing{{"kind", Holds::text}, {"at", Holds::tile}};
    std::vector<LevelKey> prop = thing;
    prop.push_back({"link", Holds::tile});
    const std::vector<LevelKey> enemy = KeyLister::keys_of<TankKind>({{"kind", Holds::text},
                                                                      {"at", Holds::tile},
                                                                      {"facing", Holds::number, {-360, 360}},
                                                                      {"patrol", Holds::tiles},
                                                                      {"marked", Holds::flag},
                                                                      {"raider", Holds::flag},
                                                                      {"alert", Holds::flag}});
    std::vector<LevelKey> player = KeyLister::keys_of<TankKind>();
    std::erase_if(player,
                  [](const LevelKey& key) { return key.name == "parts" || key.name == "next_phase"; });
    std::vector<LevelKey> look;
    look.reserve(all_facets.size());
    for (const Facet facet : all_facets) {
        look.push_back({std::string(name_of(facet)), Holds::text});
    }
    return table_key(
        "",
        {{"format", Holds::whole, {1, formats::level.newest()}},
         {"name", Holds::text},
         {"world", Holds::text},
         {"music", Holds::text},
         {"map", Holds::text},
         {"interests", Holds::tiles},
         choice_key("light", names_of(Daylight{})),
         table_key("look", look),
         table_key("objective", {choice_key("goal", names_of(Goal{})),
                                 {"at", Holds::tile},
                                 time_key("seconds", 0.1F),
                                 {"base_health", Holds::whole, {0, 1'000'000}}}),
         table_key("player", player),
         table_key("missile", KeyLister::weapon_keys()),
         list_key("enemy", enemy),
         list_key("ally", enemy),
         list_key("prop", prop),
         list_key("pickup", thing),
         list_key("gate", {{"from", Holds::tile}, {"to", Holds::tile}, {"switches", Holds::tiles}}),
         list_key("wave",
                  {time_key("after"),
                   {"when_left", Holds::whole, {0, most_of_a_thing}},
                   {"when_phase", Holds::whole, {2, most_phases}},
                   list_key("enemies", enemy),
                   list_key("pickups", thing),
                   list_key("terrain", {{"kind", Holds::text}, {"from", Holds::tile}, {"to", Holds::tile}})}),
         list_key("hint", {{"text", Holds::text}, choice_key("until", names_of(HintGoal{}))}),
         table_key("medals", {time_key("gold"), time_key("silver"), time_key("bronze")}),
         list_key("landmark", {{"kind", Holds::text},
                               {"at", Holds::tile},
                               {"to", Holds::tile},
                               {"facing", Holds::number, {-360, 360}}})});
}

} // namespace

const LevelKey* LevelKey::find(std::string_view key) const {
    return find_named(keys, key);
}

const LevelKey& level_keys() {
    static const LevelKey top = list_level_keys();
    return top;
}

} // namespace ib
