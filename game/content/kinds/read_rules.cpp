#include "content/kinds/read_rules.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/letter_claims.hpp"
#include "content/kinds/links.hpp"

#include <fmt/format.h>

namespace ib {
namespace {

/// The name is typed on command lines, and is a part of files' names.
void check_choice_name(DataTable& table, std::string_view name, std::size_t earlier) {
    constexpr std::size_t longest = 32;
    constexpr std::size_t most = 64;
    if (name.empty() || name.size() > longest ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos) {
        table.source().error(table.place(),
                             fmt::format("{} will not do as a name; use up to {} letters, digits and _",
                                         in_quotes(name), longest));
    } else if (earlier == most) {
        table.source().error(table.place(), fmt::format("too many tables: the limit is {}", most));
    }
}

void read_choice(DataTable& table, const Rules& rules, Hull& hull) {
    if (hull.name == standard_hull && !table.unread_keys().empty()) {
        table.source().error(table.place(),
                             "the standard hull is [player] itself; change that, in player.toml");
        table.skip_the_rest();
        return;
    }
    if (const Hull* base = table.named("base", rules.hulls); base != nullptr && base != &hull) {
        hull.tank = base->tank;
    } else if (hull.tank.name.empty()) {
        hull.tank = rules.player;
    }
    refuse_enemy_keys(table);
    check_changes(table, rules, hull.tank);
    lay_over(table.value(), rules, hull.tank);
    if (hull.tank.size() > rules.player.size()) {
        table.error("radius", fmt::format("a hull must fit wherever the player does; keep 'radius' below {}",
                                          static_cast<float>(rules.player.size()) / 2));
    }
}

void read_choice(DataTable& table, const Rules& rules, Modifier& modifier) {
    read_modifier(table, rules, modifier);
}

constexpr std::size_t most_kinds = 250; // a TerrainId is one byte

class RulesReader {
public:
    RulesReader(std::filesystem::path folder, const Mod& mod, Diagnostics& diagnostics)
        : folder_(std::move(folder)), mod_folder_(mod.path_of("")), diagnostics_(diagnostics) {
        for (const SourceFile& file : mod.files) {
            if (file.name.find('/') == std::string::npos || file.name.starts_with("sprites/")) {
                rules_.sources.push_back({std::string(mod_prefix) + file.name, file.bytes});
            }
        }
    }
    RulesReader(std::vector<SourceFile> sources, Diagnostics& diagnostics)
        : diagnostics_(diagnostics), rules_{.sources = std::move(sources)} {}

    std::optional<Rules> read() {
        for (const RuleLayer layer : layers) {
            read_file(layer, "battle.toml", [&](DataTable& file) { describe(file, rules_.battle); });
            read_file(layer, "minds.toml", [&](DataTable& file) { describe(file, rules_.minds); });
            read_kinds(layer, "difficulties.toml", rules_.difficulties, {"normal"});
            read_kinds(layer, "terrain.toml", rules_.terrain, {"floor", "steel", "gate"});
            read_kinds(layer, "props.toml", rules_.props);
            read_kinds(layer, "weapons.toml", rules_.weapons);
            read_kinds(layer, "enemy_weapons.toml", rules_.weapons);
        }
        // The files below name things from those above, and one mistake there would echo through them.
        for (const RuleLayer layer : layers) {
            if (good_) {
                read_kinds(layer, "pickups.toml", rules_.pickups);
                read_kinds(layer, "enemies.toml", rules_.enemies);
                read_kinds(layer, "bosses.toml", rules_.enemies);
            }
        }
        for (const RuleLayer layer : layers) {
            if (good_) {
                read_file(layer, "player.toml", [&](DataTable& file) {
                    read_friend(layer, file, "player", rules_.player);
                    read_friend(layer, file, "base", rules_.base);
                    file.with_table("versus",
                                    [&](DataTable& table) { read_modifier(table, rules_, rules_.versus); });
                });
            }
        }
        // The mod's first, since a broken link is more likely its doing.
        for (const RuleLayer layer : {RuleLayer::mod, RuleLayer::game}) {
            if (good_) {
                link_enemies(layer, "enemies.toml");
                link_enemies(layer, "bosses.toml");
                link_closing(layer);
            }
        }
        rules_.hulls.push_back({std::string(standard_hull), rules_.player});
        for (const RuleLayer layer : layers) {
            read_choices(layer, hulls_file, rules_.hulls);
            read_choices(layer, modifiers_file, rules_.modifiers);
        }
        letters_.take_lost_from(rules_.terrain);
        letters_.take_lost_from(rules_.props);
        letters_.take_lost_from(rules_.pickups);
        letters_.take_lost_from(rules_.enemies);
        return good_ ? std::optional(std::move(rules_)) : std::nullopt;
    }

private:
    static constexpr std::array layers{RuleLayer::game, RuleLayer::mod};

    void read_file(RuleLayer layer, std::string_view name, const DataTable::Reader& read) {
        const SourceFile* source = layer == RuleLayer::mod ? mod_source(name) : source_named(name);
        if (source == nullptr) {
            good_ &= layer == RuleLayer::mod;
            return;
        }
        layer_ = layer;
        const auto read_with_weapons = [&](DataTable& file) {
            file.offer(rules_.weapons);
            read(file);
        };
        const std::filesystem::path path = (layer == RuleLayer::mod ? mod_folder_ : folder_) / name;
        good_ &= parse_data(source->bytes, path.string(), formats::data, diagnostics_, read_with_weapons) ==
                 ReadResult::good;
    }

    const SourceFile* mod_source(std::string_view name) const {
        return find_named(rules_.sources, std::string(mod_prefix).append(name));
    }

    const SourceFile* source_named(std::string_view name) {
        if (const SourceFile* known = find_named(rules_.sources, name)) {
            return known;
        }
        if (folder_.empty()) {
            diagnostics_.error(std::string(name), "this file is missing from the rules");
            return nullptr;
        }
        auto bytes = ib::read_file(folder_ / name, diagnostics_);
        return bytes ? &rules_.sources.emplace_back(SourceFile{std::string(name), std::move(*bytes)})
                     : nullptr;
    }

    template <class Kind>
    void read_kinds(RuleLayer layer, std::string_view file_name, std::vector<Kind>& kinds,
                    std::initializer_list<std::string_view> required = {}) {
        read_file(layer, file_name, [&](DataTable& file) {
            file.each_table([&](const std::string& name, DataTable& table) {
                const auto known = std::ranges::find(kinds, name, &Kind::name);
                if (layer == RuleLayer::mod && known != kinds.end()) {
                    *known = read_kind(table, name, kinds, &*known);
                    return;
                }
                if (known != kinds.end() || name == "none") {
                    table.source().error(table.place(),
                                         "the name " + in_quotes(name) + " is taken; choose another");
                } else if (kinds.size() >= most_kinds) {
                    table.source().error(table.place(),
                                         fmt::format("too many kinds: the limit is {}", most_kinds));
                }
                kinds.push_back(read_kind(table, name, kinds, static_cast<const Kind*>(nullptr)));
            });
            for (const std::string_view name : required) {
                if (layer == RuleLayer::game) {
                    file.require(name);
                }
            }
        });
    }

    /// `original` is the kind that a mod is changing, or null.
    Weapon read_kind(DataTable& table, const std::string& name, const std::vector<Weapon>& earlier,
                     const Weapon* original) {
        Weapon weapon = original != nullptr ? *original : Weapon{};
        read_weapon(table, earlier, weapon);
        weapon.name = name;
        return weapon;
    }

    template <class Kind>
    Kind read_kind(DataTable& table, const std::string& name, const std::vector<Kind>& earlier,
                   const Kind* original) {
        const Kind* base = table.named("base", earlier);
        const Kind* start = base != nullptr ? base : original;
        Kind kind = start != nullptr ? *start : Kind{};
        kind.name = name;
        if (base == nullptr && table.has("base")) {
            table.skip_the_rest();
            return kind;
        }
        if constexpr (requires { kind.sprite; }) {
            kind.sprite = start == nullptr || has_own_sprite(name) ? name : start->sprite;
        }
        describe(table, kind);
        if constexpr (requires { kind.letter; }) {
            const char former = original != nullptr ? original->letter : '\0';
            if (table.has("letter")) {
                letters_.give_up(former, name);
                letters_.claim(table, kind.letter, name, layer_);
            } else {
                kind.letter = former;
            }
        }
        return kind;
    }

    bool has_own_sprite(const std::string& name) const {
        std::error_code ignored;
        const std::string hull = "sprites/tanks/" + name + "_hull.svg";
        const bool is_bare = name.find('/') == std::string::npos;
        return mod_source(hull) != nullptr ||
               (is_bare && !folder_.empty() && std::filesystem::exists(folder_ / hull, ignored));
    }

    /// A replay's rules come without the game's sprites, so nothing is missed in those.
    bool warn_of_missing_sprite(DataTable& table, const TankKind& kind) const {
        const bool lacks = table.has("sprite") && !folder_.empty() && !has_own_sprite(kind.sprite);
        if (lacks) {
            table.source().warning(
                table.place_of("sprite"),
                fmt::format("there is no 'sprites/tanks/{}_hull.svg', so a stand-in is drawn; "
                            "add that file, or name another sprite",
                            kind.sprite));
        }
        return lacks;
    }

    void read_friend(RuleLayer layer, DataTable& file, const std::string& name, TankKind& kind) {
        if (layer == RuleLayer::game) {
            file.require(name);
            kind = {.name = name, .sprite = name};
        }
        file.with_table(name, [&](DataTable& table) {
            describe(table, kind);
            check_friendly_links(table, kind, rules_);
            warn_of_missing_sprite(table, kind);
        });
    }

    /// Hulls or modifiers. The rules in an older replay have no file for either.
    template <class Choice>
    void read_choices(RuleLayer layer, std::string_view file_name, std::vector<Choice>& choices) {
        const bool left_out =
            layer == RuleLayer::game && folder_.empty() && find_named(rules_.sources, file_name) == nullptr;
        if (!good_ || left_out) {
            return;
        }
        read_file(layer, file_name, [&](DataTable& file) {
            file.each_table([&](const std::string& name, DataTable& table) {
                auto known = std::ranges::find(choices, name, &Choice::name);
                if (known == choices.end()) {
                    check_choice_name(table, name, choices.size());
                    known = choices.insert(known, Choice{.name = name});
                }
                read_choice(table, rules_, *known);
                if constexpr (requires { known->tank; }) {
                    if (warn_of_missing_sprite(table, known->tank)) {
                        known->tank.sprite = rules_.player.sprite;
                    }
                }
            });
        });
    }

    /// A second pass, since a boss may name parts and phases that stand below it.
    void link_enemies(RuleLayer layer, std::string_view file_name) {
        read_file(layer, file_name, [&](DataTable& file) {
            for (TankKind& kind : rules_.enemies) {
                file.with_table(kind.name, [&](DataTable& table) {
                    check_links(table, kind, rules_);
                    warn_of_missing_sprite(table, kind);
                    table.skip_the_rest();
                });
            }
        });
    }

    /// A second pass too, since terrain is read after the battle's numbers.
    void link_closing(RuleLayer layer) {
        read_file(layer, "battle.toml", [&](DataTable& file) {
            file.with_table("closing", [&](DataTable& table) {
                check_link(table, "terrain", rules_.battle.closing.terrain, rules_.terrain);
                table.skip_the_rest();
            });
            file.skip_the_rest();
        });
    }

    std::filesystem::path folder_; ///< empty if the sources were given
    std::filesystem::path mod_folder_ = mod_prefix;
    Diagnostics& diagnostics_;
    Rules rules_;
    RuleLayer layer_ = RuleLayer::game; ///< of the file that is being read
    LetterClaims letters_;
    bool good_ = true;
};

} // namespace

std::optional<Rules> read_rules(const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                                const Mod& mod) {
    std::optional<Rules> rules = RulesReader(data_folder, mod, diagnostics).read();
    if (rules) {
        rules->wardrobe = read_wardrobe(data_folder, mod);
    }
    return rules;
}

std::optional<Rules> parse_rules(std::vector<SourceFile> sources, Diagnostics& diagnostics) {
    return RulesReader(std::move(sources), diagnostics).read();
}

std::vector<SourceFile> mod_sprites(const Rules& rules) {
    return sources_under(rules.sources, std::string(mod_prefix) + "sprites/");
}

} // namespace ib
