#include "client/audio/effects/effect.hpp"

#include "client/audio/synth/filters.hpp"
#include "client/audio/synth/voice.hpp"
#include "content/formats/data_table.hpp"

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

template <class Enum>
void read_optional(DataTable& table, std::string_view key, std::optional<Enum>& value) {
    Enum chosen{};
    table.choice(key, chosen);
    if (table.has(key)) {
        value = chosen;
    }
}

void read_jingle(DataTable& table, Line& line) {
    std::string text;
    table.text("notes", text);
    if (!table.has("notes")) {
        return;
    }
    line = read_line(text, Spelling::notes, 0);
    for (const Symbol& symbol : line.symbols) {
        if (!key_named(symbol.text)) {
            table.error("notes", "'" + symbol.text + "' is not a note; write one such as F#4");
        }
    }
    if (line.bars > 8) {
        table.error("notes", "an effect may have at most 8 bars; write anything longer as music");
    }
}

constexpr std::size_t longest_effect = 8UL * sample_rate;
constexpr Seconds loop_overlap = 0.1F;

void add_stroke(std::vector<float>& samples, const Layer& layer, const Stroke& stroke, std::size_t start) {
    Voice voice;
    voice.start(layer, stroke);
    for (std::size_t at = start; voice.sounding() && at < longest_effect; at += block_size) {
        samples.resize(std::max(samples.size(), at + block_size));
        const Block block = voice.next();
        for (std::size_t index = 0; index < block.size(); ++index) {
            samples[at + index] += block[index];
        }
    }
}

void add_layer(std::vector<float>& samples, const Effect& effect, const Layer& layer, Random& random) {
    Stroke stroke{.length = effect.loop > 0 ? effect.loop + 2 * loop_overlap : layer.attack + layer.hold};
    if (effect.takes > 1) {
        stroke.force = random.between(0.8F, 1.2F);
        stroke.colour = ratio_of(random.spread(effect.variety));
    }
    if (effect.notes.symbols.empty() || layer.hz > 0) {
        stroke.seed = random.next();
        add_stroke(samples, layer, stroke, 0);
        return;
    }
    for (const Symbol& note : effect.notes.symbols) {
        stroke.pitch = frequency_of(key_named(note.text).value_or(69));
        stroke.length = 0.9F * effect.bar * static_cast<float>(note.length);
        stroke.seed = random.next();
        add_stroke(samples, layer, stroke, to_samples(effect.bar * static_cast<float>(note.start)));
    }
}

void add_reverb(std::vector<float>& samples, const Effect& effect) {
    samples.resize(samples.size() + to_samples(effect.hall / 2));
    Reverb reverb(effect.hall);
    for (float& sample : samples) {
        sample += effect.reverb * reverb.pass(sample).left;
    }
}

void remove_rumble(std::vector<float>& samples) {
    Filter filter(28);
    for (float& sample : samples) {
        sample = filter.pass(sample).high;
    }
}

/// Cuts the tail where it falls 50 dB below the peak, and fades it to nothing.
void trim_tail(std::vector<float>& samples) {
    const auto height = [](float sample) { return std::abs(sample); };
    const float quiet = height(std::ranges::max(samples, {}, height)) * gain_of(-50);
    while (height(samples.back()) < quiet) {
        samples.pop_back();
    }
    const std::size_t fade = samples.size() / 8;
    for (std::size_t index = 0; index < fade; ++index) {
        samples[samples.size() - 1 - index] *= static_cast<float>(index) / static_cast<float>(fade);
    }
}

/// Drops the attack, and blends what follows the loop's end into its start.
void close_loop(std::vector<float>& samples, Seconds loop) {
    const std::size_t overlap = to_samples(loop_overlap);
    const std::size_t length = to_samples(loop);
    samples.resize(length + 2 * overlap);
    samples.erase(samples.begin(), samples.begin() + static_cast<std::ptrdiff_t>(overlap));
    for (std::size_t index = 0; index < overlap; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(overlap);
        samples[index] = share * samples[index] + (1 - share) * samples[length + index];
    }
    samples.resize(length);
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

Effect read_effect(Effect effect, DataTable& table) {
    read_optional(table, "on", effect.trigger.kind);
    read_optional(table, "team", effect.trigger.team);
    table.texts("names", effect.trigger.words);
    table.number("min_size", effect.trigger.min_size, {0, 1'000'000});

    table.list("layers", effect.layers);
    read_jingle(table, effect.notes);
    table.number("bar", effect.bar, {0.01F, 4});
    table.number("reverb", effect.reverb, {0, 2});
    table.number("hall", effect.hall, {0.1F, 5});
    table.number("loop", effect.loop, {0, 5});
    table.number("level", effect.level, {-60, 0});

    table.integer("takes", effect.takes, {1, 8});
    table.number("variety", effect.variety, {0, 6});
    table.number("lasts", effect.lasts, {0, 5});
    table.number("gap", effect.gap, {0, 60});
    table.choice("priority", effect.priority);
    table.flag("placed", effect.placed);
    return effect;
}

Clip render(const Effect& effect, int take) {
    Random random(take + 1);
    std::vector<float> samples(block_size);
    for (const Layer& layer : effect.layers) {
        add_layer(samples, effect, layer, random);
    }
    if (effect.reverb > 0) {
        add_reverb(samples, effect);
    }
    remove_rumble(samples);
    if (effect.loop > 0) {
        close_loop(samples, std::max(effect.loop, loop_overlap));
    } else {
        trim_tail(samples);
    }
    return {samples, effect.level};
}

} // namespace ib::audio
