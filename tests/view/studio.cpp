#include "view/studio.hpp"

#include "base/core/diagnostics.hpp"
#include "client/view/draw_pass.hpp"
#include "support/folders.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace ib::test {
namespace {

/// Keeps each batch that it passes on.
class Recorder final : public platform::Target {
public:
    Recorder(platform::Canvas& canvas, std::vector<platform::Batch>& batches)
        : canvas_(canvas), batches_(batches) {}

    Vec2 size() const override { return canvas_.size(); }
    void clear(Colour colour) override { canvas_.clear(colour); }
    void draw(const platform::Batch& batch) override { canvas_.draw(batches_.emplace_back(batch)); }
    platform::Image capture() const override { return canvas_.capture(); }

private:
    platform::Canvas& canvas_;
    std::vector<platform::Batch>& batches_;
};

bool same_hue(Colour a, Colour b) {
    return faded(a, 0) == faded(b, 0);
}

/// Whether the vertex takes its colour from that pixel of the texture.
bool samples(const platform::Vertex& vertex, const platform::Texture& texture, Vec2 pixel) {
    const Vec2 size = texture.image().size();
    return distance({vertex.uv.x * size.x, vertex.uv.y * size.y}, pixel) < 0.01F;
}

/// Nothing unless the four vertices are that sprite's.
std::optional<Drawing::Sprite> as_sprite(std::span<const platform::Vertex> quad,
                                         const platform::Sprite& sprite, platform::Transform transform) {
    const Rect used = sprite.used;
    for (std::size_t corner = 0; const Vec2 share : used.corners()) {
        const Vec2 within{share.x * sprite.source.width, share.y * sprite.source.height};
        if (!samples(quad[corner++], *sprite.texture, sprite.source.top_left() + within)) {
            return std::nullopt;
        }
    }
    const Vec2 ahead = (quad[1].position - quad[0].position) / used.width;
    const Vec2 aside = (quad[3].position - quad[0].position) / used.height;
    return Drawing::Sprite{
        .at = transform.from_pixels(quad[0].position + ahead * (0.5F - used.x) + aside * (0.5F - used.y)),
        .angle = heading_of(ahead),
        .tint = quad[0].colour,
        .scale = std::copysign(length(ahead) / transform.scale / sprite.tiles.x, cross(ahead, aside))};
}

Rect bounds_of(const std::vector<Vec2>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec2::y);
    return Rect::between({left.x, top.y}, {right.x, bottom.y});
}

} // namespace

view::Looks looks_with(const std::string& mod_looks) {
    Diagnostics diagnostics;
    auto looks =
        view::read_looks(source_folder() / "data", diagnostics, {.files = {{"looks.toml", mod_looks}}});
    if (!looks) {
        throw std::runtime_error(diagnostics.text());
    }
    view::WorldLook still = looks->worlds.front();
    still.name = "still";
    still.weather = view::Weather::none;
    looks->worlds.push_back(still);
    return *looks;
}

const view::Looks& shipped_looks() {
    static const view::Looks looks = looks_with("format = 1");
    return looks;
}

const view::SignalColours& signals() {
    return shipped_looks().signals(view::Palette::standard);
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
    return {.tanks = {tank_at(player_place, 1, Team::friendly), tank_at(gunner_place, 2)}};
}

std::vector<Drawing::Sprite> Drawing::sprites(std::string_view name, platform::Finish finish) const {
    // The view rasterises most sprites, shadows, fire and glows each at a size of their own.
    std::vector<platform::Sprite> sizes;
    for (const float pixels : {detail, detail / 2, detail * 1.4F, 96.0F}) {
        sizes.push_back(shipped_sprites().sprite(name, pixels, finish));
    }
    if (!sizes.front()) {
        throw std::invalid_argument("there is no sprite " + std::string(name));
    }
    std::vector<Sprite> found;
    std::size_t order = 0;
    for (const platform::Batch& batch : batches) {
        for (std::span rest(batch.vertices); rest.size() >= 4; rest = rest.subspan(1), ++order) {
            for (const platform::Sprite& size : sizes) {
                if (const auto sprite =
                        size.texture == batch.texture ? as_sprite(rest, size, transform) : std::nullopt) {
                    found.emplace_back(*sprite).order = order;
                    break;
                }
            }
        }
    }
    return found;
}

testing::AssertionResult Drawing::shows(std::string_view name, const Placement& placement) const {
    testing::AssertionResult failure = testing::AssertionFailure() << name << " is drawn only at:";
    for (const auto& [at, angle, tint, scale, order] : sprites(name, placement.finish)) {
        if (distance(at, placement.at) <= placement.slack &&
            std::abs(turn_between(angle, placement.angle.value_or(angle))) < 1 &&
            same_hue(tint, placement.tint.value_or(tint)) && tint.a > 0 &&
            std::abs(scale - placement.scale.value_or(std::abs(scale))) < 0.01F) {
            return testing::AssertionSuccess();
        }
        failure << fmt::format(" ({:.2f}, {:.2f}), {:.0f} degrees, #{:02x}{:02x}{:02x}, scale {:.2f};", at.x,
                               at.y, angle, tint.r, tint.g, tint.b, scale);
    }
    return failure;
}

std::vector<Vec2> Drawing::outline(Colour colour) const {
    std::vector<Vec2> points;
    for (const platform::Batch& batch : batches) {
        const platform::Sprite blank = shipped_sprites().blank(batch.texture);
        for (const platform::Vertex& vertex : batch.vertices) {
            if (same_hue(vertex.colour, colour) && vertex.colour.a > 0 &&
                samples(vertex, *blank.texture, blank.source.top_left())) {
                points.push_back(transform.from_pixels(vertex.position));
            }
        }
    }
    return points;
}

testing::AssertionResult Drawing::spans(Colour colour, Rect area) const {
    constexpr float slack = 0.13F;
    const std::vector<Vec2> points = outline(colour);
    if (points.empty()) {
        return testing::AssertionFailure() << "no shape has that colour";
    }
    const Rect seen = bounds_of(points);
    return testing::AssertionResult(distance(seen.top_left(), area.top_left()) < slack &&
                                    distance(seen.bottom_right(), area.bottom_right()) < slack)
           << fmt::format("it spans ({:.2f}, {:.2f}) to ({:.2f}, {:.2f})", seen.x, seen.y, seen.right(),
                          seen.bottom());
}

testing::AssertionResult Drawing::rings(Colour colour, Vec2 centre, float least, float most) const {
    const std::vector<Vec2> points = outline(colour);
    for (const Vec2 point : points) {
        if (const float radius = distance(point, centre); radius < least || radius > most) {
            return testing::AssertionFailure() << "a part of it is " << radius << " from the centre";
        }
    }
    const float across = points.empty() ? 0 : 2 * distance(points.front(), centre);
    return spans(colour, Rect::around(centre, {across, across}));
}

Colour Drawing::colour_at(Vec2 point) const {
    const Tile pixel = tile_at(transform.to_pixels(point));
    return image.at(pixel.x, pixel.y);
}

Studio::Studio(const Scene& scene, const view::Options& options, int width, int height,
               const view::Looks& looks)
    : canvas_(width, height), view_(looks, scene, options) {
    view_.camera().set_viewport(canvas_.size());
}

void Studio::run(Frame frame, Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; ++tick) {
        view_.advance(frame);
        frame.events.clear();
    }
}

platform::Image Studio::picture(float blend) {
    return drawing(blend).image;
}

platform::Image Studio::picture_of(const Frame& frame, Ticks ticks) {
    run(frame, ticks);
    return picture();
}

Drawing Studio::drawing(float blend) {
    Drawing drawing;
    Recorder recorder(canvas_, drawing.batches);
    platform::Painter painter(recorder, shipped_sprites());
    painter.clear(platform::rgb(0xff00ff));
    view_.draw(painter, blend);
    drawing.image = recorder.capture();
    drawing.transform = view_.camera().transform();
    drawing.detail = view::sprite_detail(
        std::sqrt(view_.camera().settled_pixels_per_tile() * view_.camera().least_pixels_per_tile()));
    return drawing;
}

Drawing Studio::drawing_of(const Frame& frame, Ticks ticks) {
    run(frame, ticks);
    return drawing();
}

Drawing drawing_of(const Frame& frame, Ticks ticks, const view::Looks& looks) {
    return Studio(still_field(), {.shake = 0}, 320, 180, looks).drawing_of(frame, ticks);
}

int differences(const platform::Image& a, const platform::Image& b, int tolerance) {
    int count = 0;
    const Colour* other = b.pixels().data();
    for (const Colour pixel : a.pixels()) {
        const bool apart = std::abs(pixel.r - other->r) > tolerance ||
                           std::abs(pixel.g - other->g) > tolerance ||
                           std::abs(pixel.b - other->b) > tolerance;
        count += apart ? 1 : 0;
        ++other;
    }
    return count;
}

platform::Image greyscale(platform::Image image) {
    for (Colour& pixel : image.pixels()) {
        pixel.r = pixel.g = pixel.b =
            static_cast<std::uint8_t>((pixel.r * 54 + pixel.g * 183 + pixel.b * 19) / 256);
    }
    return image;
}

} // namespace ib::test
