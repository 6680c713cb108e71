#include "client/view/terrain/bake_job.hpp"

// Seams in the floor. They are faint, and none lines up with a wall for long.

namespace ib::view {
namespace {

constexpr Colour seam_colour = rgb(0x3a2630);

/// A groove, whose far side catches the sun.
void draw_seam(Painter& painter, Vec2 from, Vec2 to, float depth) {
    constexpr Vec2 lit_side{0.025F, 0.03F};
    painter.line(from + lit_side, to + lit_side, 0.035F, faded(white, depth));
    painter.line(from, to, 0.035F, faded(seam_colour, depth));
}

/// A honeycomb that has been shaken.
void draw_cracks(Painter& painter, Tile tile) {
    const auto joint = [](Tile node) {
        Random dice = dice_for(node, 80);
        return corner_of(node) + scatter(dice, 0.22F) + Vec2{0, ((node.x + node.y) & 1) != 0 ? -0.2F : 0.2F};
    };
    const float depth = 0.05F + 0.17F * noise(corner_of(tile) * 0.25F, 81);
    draw_seam(painter, joint(tile), joint(tile + Tile{1, 0}), depth);
    if (((tile.x + tile.y) & 1) == 0) {
        draw_seam(painter, joint(tile), joint(tile + Tile{0, 1}), depth);
    }
}

/// Slabs of two tiles by one, in running bond.
void draw_flag(Painter& painter, Tile tile) {
    if (((tile.x + tile.y) & 1) != 0) {
        return;
    }
    const Vec2 corner = corner_of(tile) - Vec2{0.5F, 0.5F};
    const float tone = dice_for(tile, 82).spread(0.07F);
    painter.rect({corner.x, corner.y, 2, 1}, faded(tone > 0 ? white : seam_colour, std::abs(tone)));
    draw_seam(painter, corner, corner + Vec2{2, 0}, 0.14F);
    draw_seam(painter, corner, corner + Vec2{0, 1}, 0.14F);
}

void draw_chequer(Painter& painter, Tile tile) {
    if (((tile.x | tile.y) & 1) == 0) {
        const Vec2 at = corner_of(tile);
        painter.polygon({at + Vec2{1, 0}, at + Vec2{0, 1}, at - Vec2{1, 0}, at - Vec2{0, 1}},
                        faded(seam_colour, 0.13F));
    }
}

void draw_furrows(Painter& painter, Tile tile) {
    const auto on_ridge = [](Vec2 point) {
        return point + Vec2{0, 0.45F * wave(point.x / 17 + point.y / 40)};
    };
    for (const float row : {0.0F, 0.5F}) {
        const Vec2 start = corner_of(tile) + Vec2{0, row};
        painter.line(on_ridge(start), on_ridge(start + Vec2{1, 0}), 0.16F, faded(seam_colour, 0.085F));
    }
}

/// Iron plates, three tiles by two and bolted down. Some have a raised pattern.
void draw_treadplate(Painter& painter, Tile tile) {
    const int course = floor_divide(tile.y, 2);
    const Tile plate{floor_divide(tile.x + course, 3), course};
    const Tile within{tile.x + course - 3 * plate.x, tile.y - 2 * course};
    Random dice = dice_for(plate, 83);
    const float tone = dice.spread(0.08F);
    const Vec2 corner = corner_of(tile) - Vec2{0.5F, 0.5F};
    painter.rect({corner.x, corner.y, 1, 1}, faded(tone > 0 ? white : seam_colour, std::abs(tone)));
    if (dice.chance(0.45F)) {
        for_each_in({0, 0, 3, 3}, [&](Tile stud) {
            const Vec2 at = corner + centre_of(stud) / 3;
            const Vec2 half{0.06F, ((tile.x + tile.y + stud.x + stud.y) & 1) != 0 ? 0.06F : -0.06F};
            painter.line(at - half, at + half, 0.045F, faded(white, 0.13F));
        });
    }
    if (within.y == 0) {
        draw_seam(painter, corner, corner + Vec2{1, 0}, 0.22F);
    }
    if (within.x == 0) {
        draw_seam(painter, corner, corner + Vec2{0, 1}, 0.22F);
    }
    if (within.x != 1) {
        const Vec2 bolt = corner + Vec2{within.x == 0 ? 0.18F : 0.84F, within.y == 0 ? 0.18F : 0.84F};
        painter.disc(bolt, 0.05F, faded(seam_colour, 0.28F));
    }
}

/// Small stones, two to a tile in three courses.
void draw_setts(Painter& painter, Tile tile) {
    const float wear = 0.35F + noise(corner_of(tile) * 0.22F, 84);
    for_each_in({2 * tile.x, 3 * tile.y, 2 * tile.x + 2, 3 * tile.y + 3}, [&](Tile sett) {
        const Vec2 at = corner_of(sett) + Vec2{(sett.y & 1) != 0 ? 0.25F : -0.25F, 0.5F};
        const float tone = dice_for(sett, 85).between(-0.07F, 0.13F) * wear;
        painter.rounded_rect({at.x / 2, at.y / 3, 0.45F, 0.285F}, 0.07F,
                             faded(tone > 0 ? white : seam_colour, 0.03F + std::abs(tone)));
    });
}

} // namespace

void draw_paving(Painter& painter, Paving paving, Box tiles) {
    // No tile's paving reaches beyond its neighbours.
    for_each_in(grown(tiles, 1), [&](Tile tile) {
        switch (paving) {
        case Paving::cracks: draw_cracks(painter, tile); break;
        case Paving::flags: draw_flag(painter, tile); break;
        case Paving::chequer: draw_chequer(painter, tile); break;
        case Paving::furrows: draw_furrows(painter, tile); break;
        case Paving::treadplate: draw_treadplate(painter, tile); break;
        case Paving::setts: draw_setts(painter, tile); break;
        case Paving::none: break;
        }
    });
}

} // namespace ib::view
