#pragma once

#include "base/protocol/event.hpp"
#include "client/audio/effects/clip.hpp"
#include "client/audio/music/notation.hpp"
#include "client/audio/synth/layer.hpp"

#include <optional>
#include <span>

namespace ib {
class DataTable;
}

namespace ib::audio {

/// When every channel is busy, a sound takes the place of one that matters no more than it does.
enum class Priority : std::uint8_t { detail, normal, important, warning };
constexpr auto names_of(Priority /*tag*/) {
    return name_list("detail", "normal", "important", "warning");
}

/// The events that an effect answers.
struct Trigger {
    std::optional<EventKind> kind;
    std::optional<Team> team;
    std::vector<std::string> words; ///< if there are any, the event's name must contain one
    float min_size = 0;
};

/// A sound effect as its file describes it.
struct Effect {
    std::string name;
    Trigger trigger;

    Patch layers;
    Line notes;         ///< a jingle, played on the layers that follow the note
    Seconds bar = 0.5F; ///< the length of a bar of `notes`
    float reverb = 0;
    Seconds hall = 0.8F;  ///< the reverberation time
    Seconds loop = 0;     ///< above 0 for a sound that runs on, such as an engine
    Decibels level = -20; ///< the loudness of its loudest tenth of a second

    int takes = 1;       ///< how many different renderings take turns
    float variety = 0;   ///< semitones that each playing may stray by
    Seconds lasts = 0;   ///< for a tell: it is stretched from this length to the event's size
    Seconds gap = 0.04F; ///< the least time between two playings
    Priority priority = Priority::normal;
    bool placed = true; ///< false for what is heard inside the cockpit
};

/// The effect that fits the event most closely: by name, or else by team, or else by size. Null if none does.
const Effect* effect_for(std::span<const Effect> effects, const Event& event);
const Effect* effect_named(std::span<const Effect> effects, std::string_view name);

/// `effect` with the keys that the table gives.
Effect read_effect(Effect effect, DataTable& table);

/// One of the effect's takes, counted from 0. The same take always sounds the same.
Clip render(const Effect& effect, int take);

} // namespace ib::audio
