#include "content/kinds/links.hpp"

#include <fmt/format.h>

namespace ib {
namespace {

constexpr std::size_t most_parts = 16;

/// True if `found` holds for the named kind or a later phase of it. A circle is followed only once.
template <class Test>
bool any_phase_from(const std::string& name, const Rules& rules, Test found) {
    const TankKind* phase = find_named(rules.enemies, name);
    for (std::size_t step = 0; phase != nullptr && step < rules.enemies.size(); ++step) {
        if (found(*phase)) {
            return true;
        }
        phase = find_named(rules.enemies, lower_case(phase->next_phase));
    }
    return false;
}

void check_parts(DataTable& table, TankKind& kind, const Rules& rules) {
    if (kind.parts.size() > most_parts) {
        table.error("parts", fmt::format("too many parts: the limit is {}", most_parts));
        return;
    }
    for (Part& part : kind.parts) {
        part.kind = lower_case(trimmed(part.kind));
        if (!table.has("parts")) {
            continue;
        }
        if (find_named(rules.enemies, part.kind) == nullptr) {
            table.error("parts", "a part has the unknown kind " + in_quotes(part.kind) +
                                     suggestion(part.kind, names_in(rules.enemies)));
        } else if (any_phase_from(part.kind, rules,
                                  [](const TankKind& phase) { return !phase.parts.empty(); })) {
            table.error("parts", in_quotes(part.kind) + " has parts of its own, so it cannot be a part");
        }
    }
}

void check_round(DataTable& table, std::string_view key, const std::optional<Weapon>& weapon, Round round) {
    if (table.has(key) && weapon && weapon->round != round) {
        table.error(key, fmt::format("'{}' needs a weapon whose round is \"{}\"", key, name_of(round)));
    }
}

} // namespace

void check_links(DataTable& table, TankKind& kind, const Rules& rules) {
    if (table.has("sprite") &&
        (kind.sprite.empty() || kind.sprite.find_first_of("/\\:.") != std::string::npos)) {
        table.error("sprite", "'sprite' must be a bare name such as \"gunner\", with no folder or ending");
    }
    check_link(table, "wreck", kind.wreck, rules.props);
    check_link(table, "drop", kind.drop, rules.pickups);
    check_link(table, "next_phase", kind.next_phase, rules.enemies);
    check_parts(table, kind, rules);
    check_round(table, "steal_as", kind.steal_as, Round::missile);
    check_round(table, "burst", kind.burst, Round::lob);
    if (any_phase_from(kind.next_phase, rules,
                       [&](const TankKind& phase) { return phase.name == kind.name; })) {
        table.error("next_phase",
                    "the phases of " + in_quotes(kind.name) +
                        " lead back to it, so it could never die; give the last one next_phase = \"none\"");
    }
}

void refuse_enemy_keys(DataTable& table) {
    for (const std::string_view key : {"parts", "next_phase"}) {
        if (table.has(key)) {
            table.error(key, "only enemies can have " + in_quotes(key) + "; remove it");
        }
    }
}

void check_friendly_links(DataTable& table, TankKind& kind, const Rules& rules) {
    refuse_enemy_keys(table);
    check_links(table, kind, rules);
}

} // namespace ib
