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

const LevelKey& condition_keys() {
    static const LevelKey when = table_key("when", {{"enter", Holds::tiles},
                                                    {"health", Holds::number, {0, 1}},
                                                    {"who", Holds::text},
                                                    {"destroyed", Holds::text},
                                                    {"pressed", Holds::text},
                                                    {"taken", Holds::text},
                                                    {"fired", Holds::text},
                                                    choice_key("trick", names_of(Trick{})),
                                                    choice_key("did", names_of(Deed{})),
                                                    {"of", Holds::text},
                                                    {"weapon", Holds::text},
                                                    choice_key("with", names_of(Manner{})),
                                                    choice_key("without", names_of(Manner{})),
                                                    {"count", Holds::whole, {1, most_of_a_thing}},
                                                    {"damage", Holds::whole, {1, most_of_a_thing}},
                                                    {"streak", Holds::whole, {1, most_of_a_thing}},
                                                    {"turned", Holds::whole, {1, most_of_a_thing}},
                                                    {"range", Holds::whole, {1, most_of_a_thing}},
                                                    {"relays", Holds::whole, {1, most_of_a_thing}},
                                                    {"bounces", Holds::whole, {1, most_of_a_thing}},
                                                    {"one_shot", Holds::whole, {1, most_of_a_thing}},
                                                    {"on", Holds::text},
                                                    time_key("after"),
                                                    {"since", Holds::text},
                                                    {"left", Holds::whole, {0, most_of_a_thing}},
                                                    {"phase", Holds::whole, {2, most_phases}},
                                                    {"all", Holds::conditions},
                                                    {"any", Holds::conditions},
                                                    {"not", Holds::conditions}});
    return when;
}

/// `leading`, and then those that an objective has wherever it is set.
std::vector<LevelKey> objective_keys(std::vector<LevelKey> leading) {
    leading.insert(leading.end(), {choice_key("goal", names_of(Goal{})),
                                   {"at", Holds::tile},
                                   time_key("seconds", 0.1F),
                                   {"marker", Holds::tile},
                                   {"target", Holds::text},
                                   time_key("countdown")});
    return leading;
}

/// Each action, and then the keys that go with one or another.
LevelKey action_keys(const std::vector<LevelKey>& tank, const std::vector<LevelKey>& prop,
                     const std::vector<LevelKey>& pickup) {
    return list_key("do", objective_keys({{"terrain", Holds::text},
                                          list_key("enemies", tank),
                                          list_key("allies", tank),
                                          list_key("props", prop),
                                          list_key("pickups", pickup),
                                          {"wake", Holds::text},
                                          {"send", Holds::text},
                                          {"move", Holds::text},
                                          {"destroy", Holds::text},
                                          {"reset", Holds::text},
                                          {"objective", Holds::text},
                                          {"say", Holds::text},
                                          choice_key("light", names_of(Daylight{})),
                                          {"music", Holds::text},
                                          choice_key("outcome", endings),
                                          {"from", Holds::tile},
                                          {"to", Holds::tile},
                                          {"warning", Holds::number, {0, longest_warning}},
                                          {"fade", Holds::number, {0, longest_fade}},
                                          {"speaker", Holds::text},
                                          {"reason", Holds::text}}));
}

LevelKey list_level_keys() {
    const std::vector<LevelKey> thing{{"kind", Holds::text}, {"at", Holds::tile}, {"tag", Holds::text}};
    std::vector<LevelKey> prop = thing;
    prop.push_back({"link", Holds::tile});
    std::vector<LevelKey> objective = objective_keys({});
    objective.insert(objective.end(), {{"base_health", Holds::whole, {0, 1'000'000}}, {"text", Holds::text}});
    const std::vector<LevelKey> enemy = KeyLister::keys_of<TankKind>({{"kind", Holds::text},
                                                                      {"at", Holds::tile},
                                                                      {"facing", Holds::number, {-360, 360}},
                                                                      {"patrol", Holds::tiles},
                                                                      {"marked", Holds::flag},
                                                                      {"raider", Holds::flag},
                                                                      {"alert", Holds::flag},
                                                                      {"asleep", Holds::flag},
                                                                      {"tag", Holds::text}});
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
         {"hull", Holds::text},
         table_key("look", look),
         table_key("objective", objective),
         table_key("player", player),
         list_key("start", {{"at", Holds::tile}, {"facing", Holds::number, {-360, 360}}}),
         table_key("missile", KeyLister::weapon_keys()),
         table_key("puzzle", KeyLister::keys_of<Puzzle>()),
         list_key("enemy", enemy),
         list_key("ally", enemy),
         list_key("prop", prop),
         list_key("pickup", thing),
         list_key("switch", {{"at", Holds::tile}, {"tag", Holds::text}}),
         list_key(
             "gate",
             {{"name", Holds::text}, {"from", Holds::tile}, {"to", Holds::tile}, {"switches", Holds::tiles}}),
         list_key("wave",
                  {{"name", Holds::text},
                   time_key("after"),
                   {"when_left", Holds::whole, {0, most_of_a_thing}},
                   {"when_phase", Holds::whole, {2, most_phases}},
                   list_key("enemies", enemy),
                   list_key("pickups", thing),
                   list_key("terrain", {{"kind", Holds::text}, {"from", Holds::tile}, {"to", Holds::tile}})}),
         list_key("trigger", {{"name", Holds::text},
                              condition_keys(),
                              {"repeat", Holds::flag},
                              time_key("every", shortest_beat),
                              action_keys(enemy, prop, thing)}),
         list_key("challenge", {{"text", Holds::text},
                                condition_keys(),
                                table_key("once", condition_keys().keys),
                                table_key("never", condition_keys().keys)}),
         list_key("hint", {{"text", Holds::text}, choice_key("until", Hint::goals())}),
         table_key("medals", {time_key("gold"), time_key("silver"), time_key("bronze")}),
         list_key("landmark", {{"kind", Holds::text},
                               {"at", Holds::tile},
                               {"to", Holds::tile},
                               {"facing", Holds::number, {-360, 360}}})});
}

} // namespace

const LevelKey* LevelKey::find(std::string_view key) const {
    return find_named(holds == Holds::conditions ? condition_keys().keys : keys, key);
}

const LevelKey& level_keys() {
    static const LevelKey top = list_level_keys();
    return top;
}

} // namespace ib
