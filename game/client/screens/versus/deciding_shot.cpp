#include "client/screens/versus/deciding_shot.hpp"

#include "base/core/lowest.hpp"
#include "base/protocol/feat.hpp"

namespace ib::client {
namespace {

constexpr std::size_t lead_in = to_ticks(0.3F);
constexpr std::size_t shortest_look_back = to_ticks(0.8F);

/// The last event of that kind that befell the tank. Null for none.
const Event* last_about(const Frame& frame, EventKind kind, Id tank) {
    const auto found = std::find_if(frame.events.rbegin(), frame.events.rend(), [&](const Event& event) {
        return event.kind == kind && event.subject == tank;
    });
    return found != frame.events.rend() ? &*found : nullptr;
}

/// Of the rounds of one sort that ended with the hit, offers the shooter's to `nearest`.
template <class Round>
void offer_rounds(const std::deque<Frame>& frames, std::vector<Round> Frame::* rounds, DecidingShot shot,
                  const Event& hit, Lowest<DecidingShot>& nearest) {
    for (const Round& round : frames[shot.strike - 1].*rounds) {
        if (round.shooter != hit.by || find_by_id(frames[shot.strike].*rounds, round.id) != nullptr) {
            continue;
        }
        // A mine has no flight to follow.
        for (shot.first = shot.strike; shot.first > 0 && shot.means != DecidingShot::Means::mine &&
                                       find_by_id(frames[shot.first - 1].*rounds, round.id) != nullptr;) {
            --shot.first;
        }
        nearest.offer(shot, distance(round.position, hit.at));
    }
}

DecidingShot traced_back(const std::deque<Frame>& frames, DecidingShot shot, const Event& hit) {
    using enum DecidingShot::Means;
    const Frame& last = frames[shot.strike];
    const auto by = [&](DecidingShot::Means means) {
        shot.means = means;
        return shot;
    };
    shot.shooter = last.seat_of(hit.by);
    if (hit.by == Id::none) {
        return by(last_about(last, EventKind::ground_hurt, hit.subject) != nullptr ? ground : blast);
    }
    for (const Feat& feat : feats_in(last)) {
        if (feat.seat == shot.shooter && feat.tricks.front() != Trick::intercept) {
            shot.trick = feat.tricks.front();
            shot.turned = feat.turned;
        }
    }
    if (last_about(last, EventKind::rammed, hit.by) != nullptr) {
        return by(ram);
    }
    // A round that was fired from point-blank is in no frame.
    const bool launched = last_about(last, EventKind::missile_fired, hit.by) != nullptr;
    const bool fired = last_about(last, EventKind::shell_fired, hit.by) != nullptr;
    Lowest<DecidingShot> nearest{by(launched ? missile : (fired ? shell : blast))};
    if (shot.strike > 0) {
        offer_rounds(frames, &Frame::missiles, by(missile), hit, nearest);
        offer_rounds(frames, &Frame::shells, by(shell), hit, nearest);
        offer_rounds(frames, &Frame::lobs, by(lob), hit, nearest);
        offer_rounds(frames, &Frame::mines, by(mine), hit, nearest);
    }
    return nearest.thing;
}

} // namespace

DecidingShot deciding_shot_in(const std::deque<Frame>& frames) {
    const auto settled =
        std::ranges::find_if(frames, [](const Frame& frame) { return frame.outcome != Outcome::running; });
    expects(settled != frames.end(), "the round is over");
    const auto strike = static_cast<std::size_t>(settled - frames.begin());
    DecidingShot shot{.first = strike, .strike = strike};
    for (const Event& event : settled->events) {
        const std::optional<Seat> victim = settled->seat_of(event.subject);
        const Event* hit = last_about(*settled, EventKind::tank_hit, event.subject);
        if (event.kind == EventKind::tank_destroyed && victim && hit != nullptr) {
            const DecidingShot one =
                traced_back(frames, {.first = strike, .strike = strike, .victim = victim}, *hit);
            shot = !shot.victim || one.first < shot.first ? one : shot; // of two at once, the longer
        }
    }
    shot.first = strike - std::min(std::max(strike - shot.first + lead_in, shortest_look_back), strike);
    return shot;
}

} // namespace ib::client
