#include "client/view/terrain/bake_job.hpp"

// A built waterside. Nothing stands up from it, since shots fly over.

namespace ib::view {
namespace {

constexpr float kerb_width = 0.26F;
constexpr float face_height = 0.26F;
constexpr std::array<Tile, 4> tile_sides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

/// The strip of a tile that lies along one of its sides.
Rect strip_of(Tile tile, Tile side, float width) {
    const Vec2 out = corner_of(side);
    return Rect::around(centre_of(tile) + out * (0.5F - width / 2),
                        side.x != 0 ? Vec2{width, 1} : Vec2{1, width});
}

bool is_quay(const SurfaceMap& map, Tile tile) {
    return map.at(tile) != Surface::water && map.at(tile) != Surface::steel;
}

void draw_kerb(Painter& painter, const BakeJob& job, Tile tile, Tile side) {
    Random dice = dice_for(tile, 90 + side.x);
    const Rect kerb = strip_of(tile, side, kerb_width);
    painter.rect(kerb, lightened(job.look.shore, -0.4F));
    painter.rect(kerb.inset(job.hairline()), lightened(job.look.shore, dice.spread(0.07F)));
    if ((tile.x + tile.y) % 4 == 0) {
        put_sprite(painter, "terrain/mooring",
                   {kerb.centre() - corner_of(side) * 0.06F, heading_of(corner_of(side))},
                   static_cast<float>(job.pixels_per_tile()));
    }
}

/// The quay's wall shows below it, as any wall's front does. Tyres hang on every side.
void draw_face(Painter& painter, const BakeJob& job, Tile tile, Tile side) {
    if (side.y < 0) {
        const Rect face = strip_of(tile, side, face_height);
        painter.gradient(face, mix(job.look.shore, ink, 0.55F), mix(job.look.shore, job.look.deep, 0.85F));
        for (const float joint : {0.0F, 0.5F}) {
            painter.rect({face.x + joint, face.y, job.hairline(), face.height}, faded(ink, 0.5F));
        }
    }
    if (((tile + side).x + (tile + side).y) % 4 == 2) {
        const Vec2 at = centre_of(tile) + corner_of(side) * 0.36F;
        painter.ring(at, 0.13F, 0.1F, rgb(0x454858));
        painter.ring(at + Vec2{0.01F, 0.015F}, 0.125F, 0.07F, rgb(0x22242e));
    }
}

} // namespace

void draw_quays(Painter& painter, const BakeJob& job, Surface on) {
    for_each_in(grown(job.tiles, 1), [&](Tile tile) {
        for (const Tile side : tile_sides) {
            if (on == Surface::floor && is_quay(job.map, tile) && job.map.at(tile + side) == Surface::water) {
                draw_kerb(painter, job, tile, side);
            } else if (on == Surface::water && job.map.at(tile) == on && is_quay(job.map, tile + side)) {
                draw_face(painter, job, tile, side);
            }
        }
    });
}

} // namespace ib::view
