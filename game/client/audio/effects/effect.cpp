#include "client/audio/effects/effect.hpp"

#include <algorithm>
#include <tuple>

namespace ib::audio {
namespace {

bool fits(const Trigger& trigger, const Event& event) {
    const auto in_name = [&](const std::string& word) { return event.name.find(word) != std::string::npos; };
    return trigger.kind == event.kind && trigger.team.value_or(event.team) == event.team &&
           (trigger.min_size == 0 || event.size >= trigger.min_size) &&
           (trigger.words.empty() || std::ranges::any_of(trigger.words, in_name));
}

auto closeness(const Trigger& trigger) {
    return std::tuple(!trigger.words.empty(), trigger.team.has_value(), trigger.min_size);
}

} // namespace

const Effect* effect_for(std::span<const Effect> effects, const Event& event) {
    const Effect* best = nullptr;
    for (const Effect& effect : effects) {
        if (fits(effect.trigger, event) && (!best || closeness(effect.trigger) > closeness(best->trigger))) {
            best = &effect;
        }
    }
    return best;
}

const Effect* effect_named(std::span<const Effect> effects, std::string_view name) {
    const auto found = std::ranges::find(effects, name, &Effect::name);
    return found != effects.end() ? &*found : nullptr;
}

} // namespace ib::audio
