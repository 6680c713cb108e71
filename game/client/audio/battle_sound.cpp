#include "client/audio/battle_sound.hpp"

#include "base/core/lowest.hpp"

#include <tuple>
#include <utility>

namespace ib::audio {
namespace {

constexpr Seconds pause_before_fanfare = 0.6F; // after a boss's last blast

/// About 1 at the player's top speed.
float pace_of(const TankState& tank) {
    constexpr float full_speed = 5;
    return std::min(length(tank.velocity) / full_speed, 1.6F);
}

bool is_shared(const Frame& frame) {
    return frame.cockpits.size() > 1;
}

/// What is heard inside a cockpit. Among several players it comes from where that tank is seen, and each seat
/// has its own note of a chord.
Placing in_cockpit(const Frame& frame, Seat seat, Listener listener) {
    constexpr std::array<float, most_seats> semitones{0, -5, 4, -8};
    if (!is_shared(frame)) {
        return {};
    }
    return {.gain = 0.8F,
            .pan = placing_at(frame.player(seat).position, listener).pan,
            .speed = ratio_of(semitones[seat % most_seats])};
}

/// The player whose doing or suffering an event is. A lock's is the one who took it.
std::optional<Seat> seat_behind(const Event& event, const Frame& frame) {
    const bool of_lock = event.kind == EventKind::lock_gained || event.kind == EventKind::lock_lost;
    const bool of_all = event.kind == EventKind::battle_won || event.kind == EventKind::battle_lost ||
                        event.kind == EventKind::radio || event.kind == EventKind::objective_changed ||
                        event.kind == EventKind::wave_announced;
    return is_shared(frame) && !of_all ? frame.seat_of(of_lock ? event.by : event.subject) : std::nullopt;
}

/// Every player's side sounds alike.
const Effect* effect_heard_for(std::span<const Effect> effects, Event event) {
    event.team = is_players(event.team) ? Team::friendly : event.team;
    return effect_for(effects, event);
}

float distance_to_players(const Frame& frame, Vec2 point) {
    float least = distance(point, frame.player(0).position);
    for (const TankState& player : frame.players()) {
        least = std::min(least, distance(point, player.position));
    }
    return least;
}

Placing nearest_enemy_engine(const Frame& frame, Listener listener) {
    constexpr float earshot = 10;
    Placing loudest{.gain = 0};
    for (const TankState& tank : frame.tanks) {
        const float nearness = 1 - distance_to_players(frame, tank.position) / earshot;
        const float gain = nearness * std::min(3 * pace_of(tank), 1.0F);
        if (tank.team == Team::enemy && gain > loudest.gain) {
            loudest = {gain, placing_at(tank.position, listener).pan, 0.8F + 0.6F * pace_of(tank)};
        }
    }
    return loudest;
}

Placing nearest_missile_motor(const Frame& frame, Listener listener) {
    Placing loudest{.gain = 0};
    for (const MissileState& missile : frame.missiles) {
        if (const Placing placing = placing_at(missile.position, listener); placing.gain > loudest.gain) {
            loudest = placing;
            // It strains in a turn, so that a bent shot can be heard to bend.
            loudest.speed = 0.9F + 0.35F * std::min(std::abs(missile.turn_rate) / 240, 1.0F);
        }
    }
    return loudest;
}

float danger_in(const Frame& frame, Seat seat) {
    float danger = frame.round ? (frame.round->closes_in == 0 ? 0.7F : 0.3F) : 0;
    for (const TankState& tank : frame.tanks) {
        if (tank.team == Team::enemy && tank.tactic != Tactic::patrol) {
            danger += tank.phases_left > 0 ? 0.45F : 0.18F;
        }
    }
    if (danger > 0) {
        const bool failing = frame.player(seat).health * 2 < frame.player(seat).max_health;
        danger += failing ? 0.4F : 0.15F;
    }
    const std::size_t in_flight = frame.shells.size() + frame.lobs.size() +
                                  2 * (frame.missiles.size() + frame.cockpits[seat].threats.size());
    return std::min(danger + std::min(0.12F * static_cast<float>(in_flight), 0.36F), 1.0F);
}

} // namespace

CueChooser::CueChooser(std::span<const Effect> effects)
    : effects_(effects), last_started_(effects.size(), -to_ticks(3600)) {}

std::vector<Cue> CueChooser::hear(const Frame& frame, Listener listener) {
    ++now_;
    offers_.clear();
    for (const Event& event : frame.events) {
        if (event.kind == EventKind::tank_destroyed && find_by_id(bosses_, event.subject) != nullptr) {
            begin_throes(event, listener);
        } else if (event.kind == EventKind::battle_won && !postponed_.empty()) {
            postponed_.emplace(postponed_.rbegin()->first + to_ticks(pause_before_fanfare), event);
        } else if (std::ranges::binary_search(allies_, event.subject)) {
            hear_ally(event, listener);
        } else if (const std::optional<Seat> seat = seat_behind(event, frame)) {
            hear_player(event, frame, *seat, listener);
        } else if (event.kind != EventKind::trick) {
            hear_event(event, listener);
        }
    }
    for (; !postponed_.empty() && postponed_.begin()->first <= now_; postponed_.erase(postponed_.begin())) {
        hear_event(postponed_.begin()->second, listener);
    }
    bosses_ = frame.bosses;
    allies_.clear();
    for (const TankState& tank : frame.tanks) {
        if (tank.ally) {
            allies_.push_back(tank.id);
        }
    }
    for (const Feat& feat : feats_in(frame)) {
        applaud(feat);
    }
    if (frame.outcome == Outcome::running) {
        warn_of_missiles(frame, listener);
        warn_of_ground_dangers(frame, listener);
        for (Seat seat = 0; seat < frame.cockpits.size(); ++seat) {
            sound_cockpit(frame, seat, listener);
        }
        sound_wrecks(frame, listener);
        count_down_round(frame);
    }
    return choose();
}

void CueChooser::hear_event(const Event& event, Listener listener) {
    const Effect* effect = effect_heard_for(effects_, event);
    if (!effect) {
        return;
    }
    Placing placing = effect->placed ? placing_at(event.at, listener) : Placing{};
    if (effect->lasts > 0 && event.size > 0) {
        placing.speed = std::clamp(effect->lasts / event.size, 0.6F, 1.7F);
    }
    offer(*effect, placing);
}

/// One of several. Their guns together are little louder than one player's, a straggler is still heard, and
/// the bot's cockpit is not.
void CueChooser::hear_player(const Event& event, const Frame& frame, Seat seat, Listener listener) {
    constexpr float faintest_player = 0.5F;
    const Effect* effect = effect_heard_for(effects_, event);
    if (effect == nullptr || (!effect->placed && !listener.minds(seat))) {
        return;
    }
    Placing placing = effect->placed ? placing_at(event.at, listener) : in_cockpit(frame, seat, listener);
    placing.gain = std::max(placing.gain, faintest_player);
    if (effect->priority < Priority::important || event.kind == EventKind::shell_fired ||
        event.kind == EventKind::missile_fired) {
        placing.gain /= std::pow(static_cast<float>(frame.cockpits.size()), 0.35F);
    }
    offer(*effect, placing);
}

/// An ally never sounds like the listener's own tank, and its wind-ups are no warning.
void CueChooser::hear_ally(Event event, Listener listener) {
    if (event.kind != EventKind::windup_began) {
        event.team = Team::neutral;
        hear_event(event, listener);
    }
}

/// A whine that climbs through a chain of blasts. The death itself is heard at the end of it.
void CueChooser::begin_throes(const Event& death, Listener listener) {
    constexpr Ticks blast_gap = to_ticks(0.2F);
    pulse("boss_throes", placing_at(death.at, listener));
    for (Ticks wait = 0; wait < to_ticks(death_throes) - blast_gap; wait += blast_gap) {
        postponed_.emplace(now_ + wait, Event{.kind = EventKind::explosion, .at = death.at, .size = 1});
    }
    postponed_.emplace(now_ + to_ticks(death_throes), death);
}

/// Only the finest of its tricks is heard, a note higher for each step of the streak.
void CueChooser::applaud(const Feat& feat) {
    constexpr std::array<float, 8> major_scale{0, 2, 4, 5, 7, 9, 11, 12};
    const Event finest{.kind = EventKind::trick,
                       .team = Team::friendly,
                       .name = std::string(name_of(feat.tricks.front())),
                       .size = feat.turned};
    if (const Effect* effect = effect_for(effects_, finest)) {
        const int step = std::clamp<int>(feat.streak, 1, major_scale.size());
        offer(*effect, {.speed = ratio_of(major_scale[step - 1])});
    }
}

/// Pips for the soonest missile, quicker and higher as it nears. One player hears which side it is on, and
/// several hear whom it is after.
void CueChooser::warn_of_missiles(const Frame& frame, Listener listener) {
    constexpr Seconds far_off = 2;
    Lowest<std::optional<Placing>> soonest;
    for (Seat seat = 0; seat < frame.cockpits.size(); ++seat) {
        for (const Id threat : frame.cockpits[seat].threats) {
            if (const MissileState* missile = find_by_id(frame.missiles, threat);
                missile != nullptr && listener.minds(seat)) {
                const Vec2 offset = missile->position - frame.player(seat).position;
                soonest.offer(is_shared(frame) ? in_cockpit(frame, seat, listener)
                                               : Placing{.pan = 0.6F * normalized(offset).x},
                              length(offset) / std::max(missile->speed, 1.0F));
            }
        }
    }
    if (soonest.thing) {
        const float calm = std::min(soonest.score / far_off, 1.0F);
        soonest.thing->speed *= mix(1.3F, 1, calm);
        pulse("missile_warning", *soonest.thing, mix(0.06F, 0.42F, calm));
    }
}

void CueChooser::warn_of_ground_dangers(const Frame& frame, Listener listener) {
    constexpr float margin = 2; // tiles beyond the blast
    for (const LobState& lob : frame.lobs) {
        const bool falling = lob.progress > 0.45F && lob.progress < 0.7F;
        for (Seat seat = 0; seat < frame.cockpits.size() && falling; ++seat) {
            const TankState& player = frame.player(seat);
            if (listener.minds(seat) && lob.team != player.team &&
                distance(lob.landing, player.position) < lob.blast_radius + margin) {
                pulse("lob_falling", placing_at(lob.landing, listener));
            }
        }
    }
    for (const MineState& mine : frame.mines) {
        if (mine.tripped) {
            pulse("mine_tripped", placing_at(mine.position, listener));
        }
    }
}

void CueChooser::sound_cockpit(const Frame& frame, Seat seat, Listener listener) {
    if (!listener.minds(seat)) {
        return;
    }
    const Placing own = in_cockpit(frame, seat, listener);
    const std::vector<Arc>& arcs = frame.cockpits[seat].arcs;
    const auto any_is = [&](Trick trick) {
        return std::ranges::any_of(arcs, [&](const Arc& arc) { return arc.bend == trick; });
    };
    if (std::ranges::count(arcs, ArcEnd::target, &Arc::end) > 0) {
        const float semitones = any_is(Trick::hairpin) ? 9 : (any_is(Trick::bend) ? 5 : 0);
        pulse("lock_tone", {.gain = own.gain, .pan = own.pan, .speed = own.speed * ratio_of(semitones)});
    }
    if (frame.player(seat).health == 1 && frame.player(seat).max_health > 1) {
        pulse("heartbeat", {.pan = own.pan});
    }
}

/// A ratchet that climbs an octave while a friend is reviving one, and a call now and then while none is.
void CueChooser::sound_wrecks(const Frame& frame, Listener listener) {
    for (Seat seat = 0; seat < frame.cockpits.size() && is_shared(frame); ++seat) {
        const float revival = frame.cockpits[seat].revival;
        const Placing own = in_cockpit(frame, seat, listener);
        if (frame.player(seat).health <= 0 && revival > 0) {
            pulse("reviving", {.pan = own.pan, .speed = ratio_of(12 * revival)});
        } else if (awaits_help(frame, seat)) {
            pulse("help", own);
        }
    }
}

/// A pip for each of the last seconds before an arena closes in, and a higher one as it begins to.
void CueChooser::count_down_round(const Frame& frame) {
    constexpr int pips = 3;
    const std::optional<int> left = frame.round ? frame.round->closes_in : std::nullopt;
    const std::optional<int> before = std::exchange(closes_in_, left);
    if (left && before && *left < *before && *left <= pips) {
        pulse("countdown", {.speed = *left == 0 ? 2.0F : 1.0F});
    }
}

void CueChooser::offer(const Effect& effect, Placing placing) {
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

void CueChooser::pulse(std::string_view name, Placing placing, Seconds interval) {
    const Effect* effect = effect_named(effects_, name);
    if (effect && now_ - last_started(*effect) >= to_ticks(interval)) {
        offer(*effect, placing);
    }
}

Ticks& CueChooser::last_started(const Effect& effect) {
    return last_started_[&effect - effects_.data()];
}

std::vector<Cue> CueChooser::choose() {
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

Hums hums_of(const Frame& frame, Listener listener) {
    // One engine stands for all the players': that of the one who drives hardest.
    const TankState& player = *std::ranges::max_element(
        frame.players(), {}, [](const TankState& tank) { return std::pair(tank.health > 0, pace_of(tank)); });
    const float running = player.health > 0 && frame.outcome == Outcome::running ? 1 : 0;
    const float pace = pace_of(player);
    const float pan = placing_at(player.position, listener).pan;
    return {Placing{running * (0.5F + 0.5F * pace), pan, 1 + 0.7F * pace},
            Placing{running * std::min(pace, 1.0F), pan, 0.6F + 0.5F * pace},
            Placing{player.boosting ? running : 0, pan, 0.6F + 0.3F * pace},
            nearest_enemy_engine(frame, listener), nearest_missile_motor(frame, listener)};
}

Placing placing_at(Vec2 point, Listener listener) {
    constexpr float widest_pan = 0.85F; // never in one ear alone
    const Vec2 offset = (point - listener.centre) / std::max(listener.width / 2, 1.0F);
    return {.gain = 1 / (1 + 0.9F * length_squared(offset)),
            .pan = widest_pan * std::clamp(offset.x, -1.0F, 1.0F),
            .remoteness = std::clamp((length(offset) - 0.4F) / 1.6F, 0.0F, 1.0F)};
}

void MusicMood::follow(const Frame& frame, Listener listener) {
    constexpr float rise = tick_seconds / 1.5F;
    constexpr float fall = tick_seconds / 16;
    const bool running = frame.outcome == Outcome::running;
    boss_at_end_ = running ? !frame.bosses.empty() : boss_at_end_;
    const bool boss_fell = boss_at_end_ && frame.bosses.empty();
    const Ticks fanfare = to_ticks(2.2F + (boss_fell ? death_throes + pause_before_fanfare : 0));
    float danger = 0;
    bool threatened = false;
    for (Seat seat = 0; seat < frame.cockpits.size() && running; ++seat) {
        danger = std::max(danger, danger_in(frame, seat));
        threatened = threatened || (listener.minds(seat) && !frame.cockpits[seat].threats.empty());
    }
    heat_ += std::clamp(danger - heat_, -fall, rise);
    since_end_ = running ? 0 : since_end_ + 1;
    if (running) {
        // Among several players a warning is seldom far off, and the music must not keep ducking.
        const float ducked = is_shared(frame) ? 0.8F : 0.6F;
        music_gain_ = threatened ? ducked : 1;
    } else {
        music_gain_ = since_end_ < fanfare ? 0.1F : 1;
    }
}

} // namespace ib::audio
