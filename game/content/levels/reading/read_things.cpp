#include "content/levels/reading/read_things.hpp"

#include "content/kinds/links.hpp"

namespace ib {

std::vector<EnemyPlacement> ThingReader::read_enemies(DataTable& file, const LevelMap& map) {
    std::vector<EnemyPlacement> enemies;
    std::map<Tile, std::size_t> undescribed;
    map.for_each_enemy([&](const TankKind& kind, Tile tile) {
        tiles_.check_fit(tile, kind.size(), map.place_of(tile), file.source());
        undescribed[tile] = enemies.size();
        enemies.push_back({.kind = shared(kind), .at = tile});
    });
    file.each_in_list("enemy", [&](DataTable& table) {
        auto enemy = read_enemy(table);
        if (!enemy) {
            return;
        }
        const auto drawn = undescribed.find(enemy->at);
        if (drawn != undescribed.end() && enemies[drawn->second].kind->name == enemy->kind->name) {
            enemies[drawn->second] = std::move(*enemy);
            undescribed.erase(drawn);
        } else {
            enemies.push_back(std::move(*enemy));
        }
    });
    return enemies;
}

std::vector<EnemyPlacement> ThingReader::read_tanks(DataTable& table, std::string_view key, Team team) {
    std::vector<EnemyPlacement> tanks;
    table.each_in_list(key, [&](DataTable& item) {
        if (auto tank = team == Team::enemy ? read_enemy(item) : read_ally(item)) {
            tanks.push_back(std::move(*tank));
        }
    });
    return tanks;
}

std::optional<EnemyPlacement> ThingReader::read_enemy(DataTable& table) {
    if (++enemy_tables_ > most_of_a_thing) {
        table.skip_the_rest();
        return std::nullopt;
    }
    table.require("kind");
    const TankKind* plain = table.named("kind", rules_.enemies);

    // With no kind to go by, the stats are still checked, against the player's.
    TankKind kind = plain != nullptr ? *plain : rules_.player;
    const std::size_t keys_before = table.unread_keys().size();
    describe(table, kind);
    const bool overridden = table.unread_keys().size() < keys_before;
    const int errors_before = table.source().error_count();
    check_links(table, kind, rules_);
    links_hold_ = links_hold_ && table.source().error_count() == errors_before;

    EnemyPlacement enemy;
    const auto at = tiles_.one(table, "at", kind.size());
    Degrees facing = 0;
    table.number("facing", facing, {-360, 360});
    enemy.facing = table.has("facing") ? std::optional(wrapped(facing)) : std::nullopt;
    enemy.patrol = tiles_.list(table, "patrol");
    table.flag("marked", enemy.marked);
    table.flag("raider", enemy.raider);
    table.flag("alert", enemy.alert);
    table.flag("asleep", enemy.asleep);
    enemy.tag = names_.give_tag(table);
    if (plain == nullptr || !at) {
        return std::nullopt;
    }
    enemy.at = *at;
    enemy.kind = overridden ? std::make_shared<const TankKind>(std::move(kind)) : shared(*plain);
    return enemy;
}

std::optional<EnemyPlacement> ThingReader::read_ally(DataTable& table) {
    std::optional<EnemyPlacement> ally = read_enemy(table);
    if (!ally) {
        return std::nullopt;
    }
    if (const TankKind& kind = *ally->kind; kind.boss || !kind.parts.empty() || !kind.next_phase.empty()) {
        table.error("kind", "an ally cannot be a boss, or have parts or phases; choose another kind");
        return std::nullopt;
    }
    ally->team = Team::friendly;
    return ally;
}

template <class Kind>
void ThingReader::read_placements(DataTable& table, std::string_view key, const std::vector<Kind>& kinds,
                                  std::vector<Placement>& placements) {
    std::map<Tile, std::size_t> undescribed;
    for (std::size_t index = 0; index < placements.size(); ++index) {
        undescribed[placements[index].at] = index;
    }
    table.each_in_list(key, [&](DataTable& item) {
        item.require("kind");
        const Kind* kind = item.named("kind", kinds);
        Placement placement{.tag = names_.give_tag(item)};
        if constexpr (std::is_same_v<Kind, PropKind>) {
            placement.link = read_link(item, kind);
        }
        const auto at = tiles_.one(item, "at");
        if (!at || kind == nullptr) {
            return;
        }
        placement.kind = kind->name;
        placement.at = *at;
        // A table that tags or links a letter of its kind describes it.
        const auto drawn = undescribed.find(*at);
        if ((placement.tag != Tag::none || placement.link) && drawn != undescribed.end() &&
            placements[drawn->second].kind == kind->name) {
            placements[undescribed.extract(drawn).mapped()] = std::move(placement);
        } else {
            placements.push_back(std::move(placement));
        }
    });
}

void ThingReader::read_props(DataTable& table, std::string_view key, std::vector<Placement>& props) {
    read_placements(table, key, rules_.props, props);
}

void ThingReader::read_pickups(DataTable& table, std::string_view key, std::vector<Placement>& pickups) {
    read_placements(table, key, rules_.pickups, pickups);
}

std::optional<Tile> ThingReader::read_link(DataTable& prop, const PropKind* kind) {
    const auto link = prop.take("link") != nullptr ? tiles_.one(prop, "link") : std::nullopt;
    if (kind != nullptr && !kind->is_relay() && link) {
        prop.error("link", "only a relay can have a 'link'; remove it");
    } else if (kind != nullptr && kind->is_relay() && prop.has("tag")) {
        prop.error("tag", "nothing can happen to a relay, so it has no use for a 'tag'; remove it");
    }
    return link;
}

std::shared_ptr<const TankKind> ThingReader::shared(const TankKind& kind) {
    auto& plain = plain_kinds_[kind.name];
    if (!plain) {
        plain = std::make_shared<const TankKind>(kind);
    }
    return plain;
}

} // namespace ib
