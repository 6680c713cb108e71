#include "view/studio.hpp"

#include "base/core/diagnostics.hpp"
#include "support/folders.hpp"

#include <stdexcept>

namespace ib::test {

const view::Looks& shipped_looks() {
    static const view::Looks looks = [] {
        Diagnostics diagnostics;
        auto read = view::read_looks(source_folder() / "data", diagnostics);
        if (!read) {
            throw std::runtime_error(diagnostics.text());
        }
        view::WorldLook still = read->worlds.front();
        still.name = "still";
        still.weather = view::Weather::none;
        read->worlds.push_back(still);
        return *read;
    }();
    return looks;
}

platform::Atlas& shipped_sprites() {
    static platform::Atlas atlas(source_folder() / "data" / "sprites");
    return atlas;
}

Scene still_field(int width, int height) {
    return {.world = "still", .surfaces = TileMap<Surface>(width, height)};
}

TankState tank_at(Vec2 position, int id, Team team) {
    const std::string kind = team == Team::friendly ? "player" : "gunner";
    return {.id = static_cast<Id>(id),
            .team = team,
            .kind = kind,
            .sprite = kind,
            .position = position,
            .radius = 0.4F,
            .health = 3,
            .max_health = 3};
}

Frame duel() {
    return {.tanks = {tank_at({2.5F, 3.5F}, 1, Team::friendly), tank_at({6.5F, 3.5F}, 2)}};
}

Studio::Studio(const Scene& scene, const view::Options& options, int width, int height)
    : canvas_(width, height), view_(shipped_looks(), scene, options) {
    view_.camera().set_viewport(canvas_.size());
}

void Studio::run(Frame frame, Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; ++tick) {
        view_.advance(frame);
        frame.events.clear();
    }
}

platform::Image Studio::picture(float blend) {
    platform::Painter painter(canvas_, shipped_sprites());
    painter.clear(platform::rgb(0xff00ff));
    view_.draw(painter, blend);
    draw_calls_ = painter.draw_calls();
    return canvas_.image();
}

platform::Image Studio::picture_of(const Frame& frame, Ticks ticks) {
    run(frame, ticks);
    return picture();
}

int differences(const platform::Image& a, const platform::Image& b, int tolerance) {
    int count = 0;
    const platform::Colour* other = b.pixels().data();
    for (const platform::Colour pixel : a.pixels()) {
        const bool apart = std::abs(pixel.r - other->r) > tolerance ||
                           std::abs(pixel.g - other->g) > tolerance ||
                           std::abs(pixel.b - other->b) > tolerance;
        count += apart ? 1 : 0;
        ++other;
    }
    return count;
}

platform::Image greyscale(platform::Image image) {
    for (platform::Colour& pixel : image.pixels()) {
        pixel.r = pixel.g = pixel.b =
            static_cast<std::uint8_t>((pixel.r * 54 + pixel.g * 183 + pixel.b * 19) / 256);
    }
    return image;
}

} // namespace ib::test
