#include "client/hud/tank_places.hpp"

#include <algorithm>

namespace ib::client {

TankPlaces::TankPlaces(const Frame& frame, const view::Camera& camera, const ui::Pen& pen) {
    const platform::Transform transform = camera.transform();
    const auto add = [&](Vec2 position, float radius) {
        things_.push_back(
            {transform.to_pixels(position) / pen.scale(), radius * transform.scale / pen.scale()});
    };
    for (const RelayState& relay : frame.relays) {
        add(relay.position, relay.radius);
    }
    if (!camera.scrolls()) {
        fixtures_ = things_;
        std::ranges::sort(fixtures_, {}, [](const Thing& relay) { return relay.at.x; });
    }
    for (const TankState& tank : frame.tanks) {
        if (!tank.hidden()) {
            add(tank.position, tank.radius);
        }
    }
    for (const MissileState& missile : frame.missiles) {
        if (missile.team != Team::friendly) {
            add(missile.position, 0);
        }
    }
    for (const ShellState& shell : frame.shells) {
        if (shell.team != Team::friendly) {
            add(shell.position, 1); // it is quick, so it needs more notice
        }
    }
}

ui::Rect TankPlaces::clear_of_relays(ui::Rect box, ui::Rect field) const {
    constexpr float elbow_room = 12;
    ui::Rect moved = box;
    for (const auto& [at, radius] : fixtures_) {
        if (moved.inset(-radius).contains(at)) {
            moved.x = at.x + radius + elbow_room;
        }
    }
    return moved.right() <= field.right() ? moved : box;
}

float TankPlaces::opacity_for(ui::Rect box) const {
    constexpr float faintest = 0.28F;
    constexpr float fading_distance = 16;
    float gap = fading_distance;
    for (const auto& [at, radius] : things_) {
        const Vec2 nearest{std::clamp(at.x, box.x, box.right()), std::clamp(at.y, box.y, box.bottom())};
        gap = std::min(gap, distance(at, nearest) - radius / 2);
    }
    return mix(faintest, 1, std::max(gap, 0.0F) / fading_distance);
}

} // namespace ib::client
