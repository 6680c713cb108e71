#include "client/audio/ear.hpp"

#include "client/audio/synth/signal.hpp"

#include <tuple>

namespace ib::audio {

Ear::Ear(std::span<const Effect> effects)
    : effects_(effects), last_started_(effects.size(), -to_ticks(3600)) {}

std::vector<Cue> Ear::hear(const Frame& frame, Listener listener) {
    ++now_;
    offers_.clear();
    for (const Event& event : frame.events) {
        hear_event(event, listener);
    }
    if (frame.outcome == Outcome::running) {
        warn_of_missiles(frame);
        warn_of_ground_dangers(frame, listener);
        sound_cockpit(frame);
    }
    return choose();
}

void Ear::hear_event(const Event& event, Listener listener) {
    const Effect* effect = effect_for(effects_, event);
    if (!effect) {
        return;
    }
    Placing placing = effect->placed ? placing_at(event.at, listener) : Placing{};
    if (effect->lasts > 0 && event.size > 0) {
        placing.speed = std::clamp(effect->lasts / event.size, 0.6F, 1.7F);
    }
    offer(*effect, placing);
}

/// Pips from the side that the soonest missile is on, quicker and higher as it nears.
void Ear::warn_of_missiles(const Frame& frame) {
    constexpr Seconds far_off = 2;
    std::optional<Seconds> soonest;
    Vec2 bearing;
    for (const Id threat : frame.cockpits.front().threats) {
        if (const MissileState* missile = find_by_id(frame.missiles, threat)) {
            const Vec2 offset = missile->position - frame.player().position;
            const Seconds time = length(offset) / std::max(missile->speed, 1.0F);
            if (!soonest || time < *soonest) {
                soonest = time;
                bearing = normalized(offset);
            }
        }
    }
    if (soonest) {
        const float calm = std::min(*soonest / far_off, 1.0F);
        pulse("missile_warning", {.pan = 0.6F * bearing.x, .speed = mix(1.3F, 1, calm)},
              mix(0.06F, 0.42F, calm));
    }
}

void Ear::warn_of_ground_dangers(const Frame& frame, Listener listener) {
    constexpr float margin = 2; // tiles beyond the blast
    for (const LobState& lob : frame.lobs) {
        const bool near = distance(lob.landing, frame.player().position) < lob.blast_radius + margin;
        if (lob.team != Team::friendly && near && lob.progress > 0.45F && lob.progress < 0.7F) {
            pulse("lob_falling", placing_at(lob.landing, listener));
        }
    }
    for (const MineState& mine : frame.mines) {
        if (mine.tripped) {
            pulse("mine_tripped", placing_at(mine.position, listener));
        }
    }
}

void Ear::sound_cockpit(const Frame& frame) {
    if (std::ranges::count(frame.cockpits.front().arcs, ArcEnd::target, &Arc::end) > 0) {
        pulse("lock_tone", {});
    }
    if (frame.player().health == 1 && frame.player().max_health > 1) {
        pulse("heartbeat", {});
    }
}

void Ear::offer(const Effect& effect, Placing placing) {
    constexpr float faintest = 0.08F;
    constexpr float faintest_warning = 0.7F;
    if (effect.priority == Priority::warning) {
        placing.gain = std::max(placing.gain, faintest_warning);
        placing.remoteness = 0;
    }
    if (placing.gain >= faintest) {
        offers_.push_back({&effect, placing});
    }
}

void Ear::pulse(std::string_view name, Placing placing, Seconds interval) {
    const Effect* effect = effect_named(effects_, name);
    if (effect && now_ - last_started(*effect) >= to_ticks(interval)) {
        offer(*effect, placing);
    }
}

Ticks& Ear::last_started(const Effect& effect) {
    return last_started_[&effect - effects_.data()];
}

std::vector<Cue> Ear::choose() {
    constexpr std::size_t most = 5; // no ear could tell more apart
    std::ranges::sort(offers_, std::greater{}, [](const Cue& cue) {
        return std::tuple(cue.effect->priority, cue.placing.gain, cue.effect);
    });
    std::vector<Cue> chosen;
    for (Cue cue : offers_) {
        const Effect& effect = *cue.effect;
        const bool room = chosen.size() < most || effect.priority == Priority::warning;
        if (room && now_ - last_started(effect) >= std::max(to_ticks(effect.gap), 1)) {
            last_started(effect) = now_;
            cue.placing.speed *= ratio_of(random_.spread(effect.variety));
            chosen.push_back(cue);
        }
    }
    return chosen;
}

} // namespace ib::audio
