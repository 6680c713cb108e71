#include "client/view/terrain/landmarks.hpp"

namespace ib::view {
namespace {

/// A larger one is stretched, so that a few cannot fill the atlas.
constexpr float widest_landmark = 640;

bool meet(Rect a, Rect b) {
    return !overlap(box_round(a), box_round(b)).empty();
}

void draw_landmark(Painter& painter, const PlacedLandmark& landmark, Rect area) {
    const Vec2 own = painter.atlas().size_of(landmark.look.sprite);
    const Vec2 along = direction(landmark.facing);
    // A sprite that repeats fills the width, and comes as often as keeps its shape along the length.
    const float fitting = landmark.size.x / landmark.size.y * own.y / own.x;
    const int copies = landmark.look.repeats ? static_cast<int>(std::clamp(fitting + 0.5F, 1.0F, 512.0F)) : 1;
    const Vec2 size{landmark.size.x / static_cast<float>(copies), landmark.size.y};
    const float detail = std::min(painter.transform().scale * std::max(size.x / own.x, size.y / own.y),
                                  widest_landmark / std::max(own.x, own.y));
    for (int copy = 0; copy < copies; ++copy) {
        const Vec2 centre =
            landmark.centre + along * (size.x * (static_cast<float>(copy) + 0.5F) - landmark.size.x / 2);
        if (area.inset(-length(size) / 2).contains(centre)) {
            platform::Sprite sprite = painter.atlas().sprite(landmark.look.sprite, detail);
            if (landmark.look.repeats) {
                // Without its soft ends, which would show as seams.
                sprite.source.x += 1;
                sprite.source.width -= 2;
                sprite.used = {0, sprite.used.y, 1, sprite.used.height};
            }
            painter.sprite(sprite, centre, {size.x, landmark.mirrored ? -size.y : size.y}, landmark.facing);
        }
    }
}

} // namespace

Rect PlacedLandmark::bounds() const {
    const Vec2 along = direction(facing);
    const Vec2 lean{std::abs(along.x), std::abs(along.y)};
    return Rect::around(centre, {dot(size, lean), dot(size, {lean.y, lean.x})});
}

bool PlacedLandmark::shows_in(const TileMap<Surface>& surfaces) const {
    // Floor lies under bushes, and under the walls that can break or open.
    const auto is_its_own = [&](Surface surface) {
        const bool covers_floor =
            surface == Surface::bush || surface == Surface::brick || surface == Surface::gate;
        return surface == look.on || (covers_floor && look.on == Surface::floor);
    };
    const Rect covered = bounds().inset(0.01F);
    for (const Tile tile : TileBlock{tile_at(covered.top_left()), tile_at(covered.bottom_right())}) {
        if (is_its_own(surfaces.value_or(tile, Surface::steel))) {
            return true;
        }
    }
    return false;
}

std::vector<PlacedLandmark> place_landmarks(const Looks& looks, std::span<const Landmark> landmarks,
                                            platform::Atlas& atlas) {
    std::vector<PlacedLandmark> placed;
    for (const Landmark& landmark : landmarks) {
        const auto look = looks.landmarks.find(landmark.kind);
        if (look == looks.landmarks.end() || !atlas.has(look->second.sprite)) {
            continue;
        }
        const Vec2 along = direction(landmark.facing);
        const auto turned = [&](Vec2 size) {
            return std::abs(along.y) > std::abs(along.x) ? Vec2{size.y, size.x} : size;
        };
        const Vec2 cover = landmark.to == landmark.at ? turned(atlas.size_of(look->second.sprite))
                                                      : corner_of(landmark.to - landmark.at + Tile{1, 1});
        Vec2 centre = corner_of(landmark.at) + cover / 2;
        if (landmark.mirrored && landmark.to == landmark.at) {
            centre.x += 1 - cover.x;
        }
        placed.push_back({look->second, centre, turned(cover), landmark.facing, landmark.mirrored});
    }
    return placed;
}

void draw_landmarks(Painter& painter, std::span<const PlacedLandmark> landmarks, Surface on, Rect area) {
    for (const PlacedLandmark& landmark : landmarks) {
        if (landmark.look.on == on && meet(landmark.bounds(), area)) {
            draw_landmark(painter, landmark, area);
        }
    }
}

} // namespace ib::view
