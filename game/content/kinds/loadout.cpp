#include "content/kinds/loadout.hpp"

#include "base/core/text.hpp"
#include "content/formats/fields.hpp"
#include "content/kinds/rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ib {

bool Loadout::has(std::string_view modifier) const {
    return std::ranges::find(modifiers, modifier) != modifiers.end();
}

void Loadout::set(std::string_view modifier, bool on) {
    std::string name(modifier);
    std::erase(modifiers, name);
    if (on) {
        const auto place = std::ranges::lower_bound(modifiers, name);
        modifiers.insert(place, std::move(name));
    }
}

std::vector<std::string> Loadout::names() const {
    std::vector<std::string> all = modifiers;
    if (hull != standard_hull) {
        all.insert(all.begin(), hull);
    }
    return all;
}

void describe(Fields& fields, Loadout& loadout) {
    fields.text("hull", loadout.hull);
    loadout.hull = lower_case(trimmed(loadout.hull));
    std::string listed = fmt::format("{}", fmt::join(loadout.modifiers, ", "));
    fields.text("modifiers", listed);
    loadout.modifiers.clear();
    for (const std::string_view name : split(listed, ',')) {
        loadout.set(lower_case(trimmed(name)), !trimmed(name).empty());
    }
}

Loadout within(const Rules& rules, Loadout loadout) {
    if (find_named(rules.hulls, loadout.hull) == nullptr) {
        loadout.hull = standard_hull;
    }
    std::erase_if(loadout.modifiers,
                  [&](const std::string& name) { return find_named(rules.modifiers, name) == nullptr; });
    return loadout;
}

} // namespace ib
