#include "client/view/framing.hpp"

#include "base/core/contract.hpp"
#include "base/core/lowest.hpp"
#include "base/protocol/terms.hpp"
#include "client/view/curves.hpp"

namespace ib::view {
namespace {

using platform::Rect;

// In tiles, beyond the outermost tanks: what is wanted, and what will do.
constexpr Vec2 room_to_fight{8, 4.5F};
constexpr float least_room = 1.5F;

/// Each bit of `chosen` stands for one of them.
Rect box_of_sitters(std::span<const Sitter> sitters, unsigned chosen) {
    Vec2 least{1e9F, 1e9F};
    Vec2 most = -least;
    for (unsigned bit = 1; const Sitter& sitter : sitters) {
        if ((chosen & bit) != 0) {
            least = {std::min(least.x, sitter.at.x), std::min(least.y, sitter.at.y)};
            most = {std::max(most.x, sitter.at.x), std::max(most.y, sitter.at.y)};
        }
        bit *= 2;
    }
    return Rect::between(least, most);
}

/// The box round the best choice of them that spans no more than `span`.
Rect worthiest_within(Vec2 span, std::span<const Sitter> sitters, Rect in_view) {
    Lowest<Rect> best;
    for (unsigned chosen = 1; chosen < 1U << sitters.size(); ++chosen) {
        float worth = 0;
        for (unsigned bit = 1; const Sitter& sitter : sitters) {
            if ((chosen & bit) != 0) {
                worth += (sitter.person ? 100.0F : 10.0F) + (in_view.contains(sitter.at) ? 1.0F : 0.0F);
            }
            bit *= 2;
        }
        if (const Rect box = box_of_sitters(sitters, chosen); box.width <= span.x && box.height <= span.y) {
            best.offer(box, -worth);
        }
    }
    return best.thing;
}

} // namespace

Framing framing_of(std::span<const Sitter> sitters, const Camera& camera) {
    expects(!sitters.empty() && sitters.size() <= most_seats, "a camera holds from one to four");
    const Vec2 most = camera.most_tiles();
    const Vec2 span{std::max(most.x - 2 * least_room, 0.0F), std::max(most.y - 2 * least_room, 0.0F)};
    const Rect all = box_of_sitters(sitters, ~0U);
    const Rect clear = camera.clear_area();
    const Rect kept = worthiest_within(
        span, sitters,
        Rect::between(camera.to_world(clear.top_left()), camera.to_world(clear.bottom_right())));

    Framing framing;
    for (float Vec2::* const axis : {&Vec2::x, &Vec2::y}) {
        const float low = all.top_left().*axis;
        const float high = all.bottom_right().*axis;
        framing.tiles.*axis = std::min(high + room_to_fight.*axis, camera.map().*axis) -
                              std::max(low - room_to_fight.*axis, 0.0F);
        // It leans after a straggler at first, and then comes back to the rest, who must see ahead too.
        const float given_up = smooth_ramp(0, 0.4F * most.*axis, high - low - span.*axis);
        const float slack = (span.*axis - kept.size().*axis) / 2;
        framing.centre.*axis =
            kept.centre().*axis +
            std::clamp(all.centre().*axis - kept.centre().*axis, -slack, slack) * (1 - given_up);
    }
    return framing;
}

} // namespace ib::view
