#include "base/protocol/command.hpp"

namespace ib {
namespace {

constexpr float full_throttle = 127;
constexpr float aim_steps_per_tile = 256;
constexpr float farthest_aim = 100'000; // tiles; keeps the steps within 32 bits

std::int32_t to_aim_steps(float tiles) {
    return static_cast<std::int32_t>(
        std::lround(std::clamp(tiles, -farthest_aim, farthest_aim) * aim_steps_per_tile));
}

} // namespace

AimPoint AimPoint::at(Vec2 point) {
    return {to_aim_steps(point.x), to_aim_steps(point.y)};
}

Vec2 AimPoint::point() const {
    return Vec2{static_cast<float>(x), static_cast<float>(y)} / aim_steps_per_tile;
}

void Command::set_drive(Vec2 throttle) {
    const Vec2 steps = limited(throttle, 1) * full_throttle;
    drive_x = static_cast<std::int8_t>(std::lround(steps.x));
    drive_y = static_cast<std::int8_t>(std::lround(steps.y));
}

Vec2 Command::drive() const {
    return limited(Vec2{static_cast<float>(drive_x), static_cast<float>(drive_y)} / full_throttle, 1);
}

} // namespace ib
