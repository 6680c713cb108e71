#include "content/kinds/modifier.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_table.hpp"
#include "content/kinds/links.hpp"

namespace ib {
namespace {

constexpr std::array<std::pair<std::string_view, std::optional<Weapon> TankKind::*>, 6> weapon_slots{
    {{"gun", &TankKind::gun},
     {"launcher", &TankKind::launcher},
     {"mines", &TankKind::mines},
     {"flares", &TankKind::flares},
     {"steal_as", &TankKind::steal_as},
     {"burst", &TankKind::burst}}};

/// For a table whose mistakes were reported when its file was read.
void read_again(const DataValue& value, const DataTable::Reader& read) {
    Diagnostics ignored;
    Source source("", "", ignored);
    DataTable table(value, source);
    read(table);
}

/// A level was checked with these as they were, so to change one could leave a tank in a wall.
void refuse_keys(DataTable& table, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (table.has(key)) {
            table.error(key, "a modifier cannot change " + in_quotes(key) + "; remove it");
        }
    }
}

template <class Kind>
void change_kinds(DataTable& modifier, std::string_view key, std::vector<Kind>& kinds) {
    modifier.with_table(key, [&](DataTable& all) {
        for (Kind& kind : kinds) {
            all.with_table(kind.name, [&](DataTable& table) {
                refuse_keys(table, {"letter", "stops_tanks", "relay_range"});
                describe(table, kind);
            });
        }
    });
}

void change_rules(DataTable& modifier, Rules& rules) {
    modifier.table("battle", rules.battle);
    modifier.table("minds", rules.minds);
    change_kinds(modifier, "terrain", rules.terrain);
    change_kinds(modifier, "props", rules.props);
}

/// Keys that are each sound can together leave a weapon that is not.
void make_sound(TankKind& tank) {
    for (const auto& [key, slot] : weapon_slots) {
        std::optional<Weapon>& weapon = tank.*slot;
        if (weapon && weapon->round != Round::mine && weapon->round != Round::flare) {
            weapon->speed = std::max(weapon->speed, slowest_round);
        }
    }
}

TankKind fully_armed(TankKind tank) {
    for (const auto& [key, slot] : weapon_slots) {
        if (!(tank.*slot)) {
            tank.*slot = Weapon{.round = key == "burst" ? Round::lob : Round::missile,
                                .speed = 1,
                                .lifetime = 1,
                                .reload = 1};
        }
    }
    return tank;
}

Modifier::Refit read_refit(DataTable& table, Fleet fleet, const Rules& rules) {
    refuse_keys(table, {"letter", "radius", "boss", "parts", "next_phase"});
    check_changes(table, rules, rules.player);
    return {fleet, table.value(), read_tweaks(table, fully_armed(rules.player))};
}

} // namespace

void read_modifier(DataTable& table, const Rules& rules, Modifier& modifier) {
    table.flag("mirror", modifier.mirror);
    Daylight light = Daylight::day;
    table.choice("light", light);
    if (table.has("light")) {
        modifier.light = light;
    }
    for (const Fleet fleet : values_of<Fleet>()) {
        table.with_table(name_of(fleet),
                         [&](DataTable& keys) { modifier.refits.push_back(read_refit(keys, fleet, rules)); });
    }
    Rules trial{.battle = rules.battle, .minds = rules.minds, .terrain = rules.terrain, .props = rules.props};
    change_rules(table, trial);
    Difficulty difficulty;
    table.table("difficulty", difficulty);
    modifier.tables.push_back(table.value());
}

void modify(const Modifier& modifier, Rules& rules) {
    for (const DataValue& value : modifier.tables) {
        read_again(value, [&](DataTable& table) { change_rules(table, rules); });
    }
}

void modify(const Modifier& modifier, Difficulty& difficulty) {
    for (const DataValue& value : modifier.tables) {
        read_again(value, [&](DataTable& table) { table.table("difficulty", difficulty); });
    }
}

void modify(const Modifier& modifier, Fleet fleet, const Rules& rules, TankKind& tank) {
    for (const Modifier::Refit& refit : modifier.refits) {
        if (refit.fleet != fleet) {
            continue;
        }
        lay_over(refit.keys, rules, tank);
        for (const Tweak& tweak : refit.tweaks) {
            apply(tweak, tank);
        }
        make_sound(tank);
    }
}

void check_changes(DataTable& table, const Rules& rules, const TankKind& tank) {
    TankKind sample = fully_armed(tank);
    describe(table, sample);
    check_links(table, sample, rules);
}

void lay_over(DataValue keys, const Rules& rules, TankKind& tank) {
    for (const auto& slot : weapon_slots) {
        std::erase_if(keys.items, [&](const DataValue& item) {
            return item.key == slot.first && !(tank.*slot.second) && item.type == DataValue::Type::table &&
                   item.find("base") == nullptr;
        });
    }
    read_again(keys, [&](DataTable& table) {
        table.offer(rules.weapons);
        describe(table, tank);
        check_links(table, tank, rules);
    });
    make_sound(tank);
}

} // namespace ib
