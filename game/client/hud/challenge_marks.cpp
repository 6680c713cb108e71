#include "client/hud/challenge_marks.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

void draw_challenge_mark(platform::Painter& painter, Vec2 at, ChallengeStatus status, bool earned,
                         float size) {
    const float arm = size * 0.28F;
    if (status == ChallengeStatus::met) {
        painter.disc(at, size / 2, colours::gold);
        painter.polyline({at + Vec2{-arm, 0}, at + Vec2{-arm / 4, arm * 0.75F}, at + Vec2{arm, -arm * 0.75F}},
                         2.2F, colours::night);
    } else if (status == ChallengeStatus::failed) {
        painter.line(at + Vec2{-arm, -arm}, at + Vec2{arm, arm}, 2.2F, colours::danger);
        painter.line(at + Vec2{-arm, arm}, at + Vec2{arm, -arm}, 2.2F, colours::danger);
    } else {
        painter.icon("ui/star", Rect::around(at, {18, 18}), 0, earned ? colours::gold : colours::faint);
    }
}

std::string count_so_far(const ChallengeState& state) {
    return state.total > 0 && state.status == ChallengeStatus::open
               ? fmt::format("{}/{}", state.done, state.total)
               : "";
}

} // namespace ib::client
