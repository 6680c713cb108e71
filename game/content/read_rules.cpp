#include "content/read_rules.hpp"

#include "content/data_file.hpp"
#include "content/reading/kind_links.hpp"
#include "content/reading/level_map.hpp"
#include "content/reading/read_weapon.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <map>

namespace ib {
namespace {

constexpr std::size_t most_kinds = 250; // a TerrainId is one byte

class RulesReader {
public:
    RulesReader(std::filesystem::path folder, Diagnostics& diagnostics)
        : folder_(std::move(folder)), diagnostics_(diagnostics) {}
    RulesReader(std::vector<SourceFile> sources, Diagnostics& diagnostics)
        : diagnostics_(diagnostics), rules_{.sources = std::move(sources)} {}

    std::optional<Rules> read() {
        read_file("battle.toml", [&](DataTable& file) { describe(file, rules_.battle); });
        read_file("minds.toml", [&](DataTable& file) { describe(file, rules_.minds); });
        read_kinds("difficulties.toml", rules_.difficulties, {"normal"});
        read_kinds("terrain.toml", rules_.terrain, {"floor", "steel", "gate"});
        read_kinds("props.toml", rules_.props);
        read_kinds("weapons.toml", rules_.weapons);
        read_kinds("enemy_weapons.toml", rules_.weapons);
        // The files below name things from those above, and one mistake there would echo through them.
        if (good_) {
            read_kinds("pickups.toml", rules_.pickups);
            read_kinds("enemies.toml", rules_.enemies);
            read_kinds("bosses.toml", rules_.enemies);
        }
        if (good_) {
            read_file("player.toml", [&](DataTable& file) {
                read_friend(file, "player", rules_.player);
                read_friend(file, "base", rules_.base);
            });
            link_enemies("enemies.toml");
            link_enemies("bosses.toml");
        }
        return good_ ? std::optional(std::move(rules_)) : std::nullopt;
    }

private:
    void read_file(std::string_view name, const DataTable::Reader& read) {
        const SourceFile* source = source_named(name);
        const auto read_with_weapons = [&](DataTable& file) {
            file.use_weapons(rules_.weapons);
            read(file);
        };
        good_ &= source != nullptr && parse_data(source->bytes, (folder_ / name).string(), diagnostics_,
                                                 read_with_weapons) == ReadResult::good;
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
    void read_kinds(std::string_view file_name, std::vector<Kind>& kinds,
                    std::initializer_list<std::string_view> required = {}) {
        read_file(file_name, [&](DataTable& file) {
            file.each_table([&](const std::string& name, DataTable& table) {
                if (find_named(kinds, name) != nullptr || name == "none") {
                    table.source().error(table.place(),
                                         "the name " + in_quotes(name) + " is taken; choose another");
                } else if (kinds.size() >= most_kinds) {
                    table.source().error(table.place(),
                                         fmt::format("too many kinds: the limit is {}", most_kinds));
                }
                kinds.push_back(read_kind(table, name, kinds));
            });
            for (const std::string_view name : required) {
                file.require(name);
            }
        });
    }

    Weapon read_kind(DataTable& table, const std::string& name, const std::vector<Weapon>& earlier) {
        Weapon weapon;
        read_weapon(table, earlier, weapon);
        weapon.name = name;
        return weapon;
    }

    template <class Kind>
    Kind read_kind(DataTable& table, const std::string& name, const std::vector<Kind>& earlier) {
        const Kind* base = table.named("base", earlier);
        Kind kind = base != nullptr ? *base : Kind{};
        kind.name = name;
        if (base == nullptr && table.has("base")) {
            table.skip_the_rest();
            return kind;
        }
        if constexpr (requires { kind.sprite; }) {
            kind.sprite = base == nullptr || has_own_sprite(name) ? name : base->sprite;
        }
        describe(table, kind);
        if constexpr (requires { kind.letter; }) {
            kind.letter = table.has("letter") ? kind.letter : '\0';
            claim_letter(table, kind.letter, name);
        }
        return kind;
    }

    bool has_own_sprite(const std::string& name) const {
        std::error_code ignored;
        return !folder_.empty() &&
               std::filesystem::exists(folder_ / "sprites/tanks" / (name + "_hull.svg"), ignored);
    }

    void claim_letter(DataTable& table, char letter, const std::string& name) {
        if (const auto [owner, is_free] = letters_.emplace(letter, name); !is_free && letter != 0) {
            table.error("letter", fmt::format("the letter '{}' already stands for {}; choose another", letter,
                                              in_quotes(owner->second)));
        }
    }

    void read_friend(DataTable& file, const std::string& name, TankKind& kind) {
        file.require(name);
        file.with_table(name, [&](DataTable& table) {
            kind = {.name = name, .sprite = name};
            describe(table, kind);
            check_friendly_links(table, kind, rules_);
        });
    }

    /// A second pass, since a boss may name parts and phases that stand below it.
    void link_enemies(std::string_view file_name) {
        read_file(file_name, [&](DataTable& file) {
            for (TankKind& kind : rules_.enemies) {
                file.with_table(kind.name, [&](DataTable& table) {
                    check_links(table, kind, rules_);
                    table.skip_the_rest();
                });
            }
        });
    }

    std::filesystem::path folder_; ///< empty if the sources were given
    Diagnostics& diagnostics_;
    Rules rules_;
    std::map<char, std::string> letters_{{player_letter, "player"}};
    bool good_ = true;
};

} // namespace

std::optional<Rules> read_rules(const std::filesystem::path& data_folder, Diagnostics& diagnostics) {
    return RulesReader(data_folder, diagnostics).read();
}

std::optional<Rules> parse_rules(std::vector<SourceFile> sources, Diagnostics& diagnostics) {
    return RulesReader(std::move(sources), diagnostics).read();
}

} // namespace ib
