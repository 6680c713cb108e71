#include "client/view/terrain/bake_job.hpp"

// A wall is drawn within its own tile, so what is seen is exactly what stops a shot.

namespace ib::view {
namespace {

constexpr float front_height = 0.28F;

/// The sides of a wall tile that do not join another like it.
struct Exposure {
    bool left = false;
    bool top = false;
    bool right = false;
    bool bottom = false;
};

template <class Joins>
Exposure exposure_of(Tile tile, Joins joins) {
    return {!joins(tile + Tile{-1, 0}), !joins(tile + Tile{0, -1}), !joins(tile + Tile{1, 0}),
            !joins(tile + Tile{0, 1})};
}

Rect square_of(Tile tile) {
    return rect_of(box_of(tile));
}

/// What is left of the tile above its front.
Rect top_of(const BakeJob& job, Tile tile) {
    Rect top = square_of(tile);
    if (!job.map.wall(tile + Tile{0, 1})) {
        const auto pixels = static_cast<float>(job.pixels_per_tile());
        top.height -= std::round(front_height * pixels) / pixels;
    }
    return top;
}

Rect front_of(const BakeJob& job, Tile tile) {
    const Rect top = top_of(job, tile);
    return {top.x, top.bottom(), 1, 1 - top.height};
}

void draw_sides(Painter& painter, Rect area, Exposure sides, float width, Colour sunny, Colour shady) {
    if (sides.right) {
        painter.rect({area.right() - width, area.y, width, area.height}, shady);
    }
    if (sides.bottom) {
        painter.rect({area.x, area.bottom() - width, area.width, width}, shady);
    }
    if (sides.left) {
        painter.rect({area.x, area.y, width, area.height}, sunny);
    }
    if (sides.top) {
        painter.rect({area.x, area.y, area.width, width}, sunny);
    }
}

/// The inside of a mass of steel is dark, to frame the field.
Colour sunken(Colour steel) {
    return mix(steel, rgb(0x171a2a), 0.56F);
}

/// Large staggered plates.
void draw_deck(const BakeJob& job, Tile tile) {
    const int course = floor_divide(tile.y, 2);
    const int shifted = tile.x + course * 2;
    const Tile plate{floor_divide(shifted, 3), course};
    const Colour base = lightened(sunken(job.look.steel), dice_for(plate, 31).spread(0.022F));
    const Rect square = square_of(tile);
    job.painter.rect(square, base);
    const Exposure seams{shifted == plate.x * 3, tile.y == course * 2, shifted == plate.x * 3 + 2,
                         tile.y != course * 2};
    draw_sides(job.painter, square, seams, job.hairline(), lightened(base, 0.06F), lightened(base, -0.28F));

    if (job.look.masonry == Masonry::blocks) {
        return;
    }
    Random dice = dice_for(tile, 32);
    if (dice.chance(0.07F)) {
        const char* vent = job.look.masonry == Masonry::girders ? "terrain/deck_grate" : "terrain/deck_vent";
        job.put(dice.chance(0.6F) ? vent : "terrain/deck_hatch", {square.centre()});
    } else if (seams.left || seams.right) {
        job.put("terrain/rivet", {square.centre() + Vec2{seams.left ? -0.3F : 0.3F, seams.top ? -0.3F : 0.3F},
                                  0, 1, faded(white, 0.55F)});
    }
}

/// The shadow that a wall casts on the sunken part behind it.
void shade_deck(const BakeJob& job, Tile tile) {
    const Rect square = square_of(tile);
    const Colour dark = faded(ink, 0.55F);
    const Colour clear = faded(ink, 0);
    if (!job.map.buried(tile + Tile{0, -1})) {
        job.painter.gradient({square.x, square.y, 1, 0.35F}, dark, clear);
    }
    if (!job.map.buried(tile + Tile{-1, 0})) {
        const Vec2 corner = square.top_left();
        job.painter.quad({corner, corner + Vec2{0.3F, 0}, corner + Vec2{0.3F, 1}, corner + Vec2{0, 1}},
                         {dark, clear, clear, dark});
    }
}

void draw_plate(const BakeJob& job, Tile tile) {
    Random dice = dice_for(tile, 33);
    const Rect top = top_of(job, tile);
    const Colour base = lightened(job.look.steel, dice.spread(0.025F));
    job.painter.rect(top, base);

    // One raised panel runs along the wall, and ends where the wall does.
    const auto joins = [&](Tile near) { return job.map.at(near) == Surface::steel && !job.map.buried(near); };
    const Exposure ends = exposure_of(tile, joins);
    const auto margin = [](bool exposed) { return exposed ? 0.17F : 0.05F; };
    const Rect panel =
        Rect::between(top.top_left() + Vec2{margin(ends.left), margin(ends.top)},
                      top.bottom_right() - Vec2{margin(ends.right), margin(ends.bottom) * top.height});
    job.painter.gradient(panel, lightened(base, 0.075F), lightened(base, 0.015F));
    draw_sides(job.painter, panel, {true, true, true, true}, job.hairline(), lightened(base, 0.16F),
               lightened(base, -0.2F));
    if (dice.chance(0.1F)) {
        job.put("terrain/steel_vent", {panel.centre()});
    } else {
        const Rect bolts = panel.inset(0.11F);
        job.put("terrain/rivet", {bolts.top_left()});
        job.put("terrain/rivet", {bolts.bottom_right()});
    }

    const Rect front = front_of(job, tile);
    if (front.height > 0) {
        job.painter.gradient(front, mix(base, ink, 0.46F), mix(base, ink, 0.68F));
        for (const float rib : {0.2F, 0.7F}) {
            job.painter.rect({front.x + rib, front.y, 0.1F, front.height}, faded(white, 0.07F));
            job.painter.rect({front.x + rib + 0.1F, front.y, job.hairline(), front.height}, faded(ink, 0.4F));
        }
    }
}

/// One great stone to a tile, so that it is never taken for brick.
void draw_block(const BakeJob& job, Tile tile) {
    Random dice = dice_for(tile, 33);
    const Rect top = top_of(job, tile);
    const Colour base = lightened(job.look.steel, dice.spread(0.05F));
    job.painter.rect(top, lightened(base, -0.35F));
    const Rect face = top.inset(job.hairline());
    job.painter.rounded_rect(face, 0.1F, lightened(base, -0.1F));
    job.painter.rounded_rect({face.x, face.y, face.width - 0.06F, face.height - 0.06F}, 0.1F,
                             lightened(base, 0.14F));
    job.painter.rounded_rect(face.inset(0.055F), 0.07F, lightened(base, 0.03F));
    for (int pit = 0; pit < 4; ++pit) {
        const Vec2 at = face.centre() + scatter(dice, 0.24F);
        job.painter.disc(at, dice.between(0.02F, 0.045F), faded(ink, 0.16F));
    }
    const Rect front = front_of(job, tile);
    job.painter.gradient(front, mix(base, ink, 0.46F), mix(base, ink, 0.68F));
    job.painter.rect({front.x + 0.5F, front.y, job.hairline(), front.height}, faded(ink, 0.5F));
}

/// Facets of rock, each as light as it leans to the sun, on a shaken grid that ignores the tiles.
void draw_crag(const BakeJob& job, Tile tile, Colour rock, float relief) {
    constexpr float pitch = 0.7F;
    struct Peak {
        Vec2 at;
        float height;
    };
    const auto peak = [](Tile node) {
        Random dice = dice_for(node, 30);
        const Vec2 at = (corner_of(node) + scatter(dice, 0.3F)) * pitch;
        return Peak{at, dice.fraction()};
    };
    const auto facet = [&](Peak a, Peak b, Peak c) {
        const Vec2 rise = perpendicular(b.at - a.at) * (c.height - a.height) -
                          perpendicular(c.at - a.at) * (b.height - a.height);
        const float sunward = dot(rise / cross(b.at - a.at, c.at - a.at), shadow_fall);
        const float tone = std::clamp(sunward, -1.0F, 1.0F) * relief;
        job.painter.polygon({a.at, b.at, c.at}, lightened(rock, tone > 0 ? tone : 1.8F * tone));
    };
    const Rect square = square_of(tile);
    job.painter.set_clip(square);
    job.painter.rect(square, lightened(rock, -relief));
    for_each_in(
        box_round(Rect::between(square.top_left() / pitch, square.bottom_right() / pitch).inset(-0.3F)),
        [&](Tile node) {
            const std::array corners{peak(node), peak(node + Tile{1, 0}), peak(node + Tile{1, 1}),
                                     peak(node + Tile{0, 1})};
            const int first = (node.x + node.y) & 1;
            facet(corners[first], corners[first + 1], corners[first + 2]);
            facet(corners[first], corners[first + 2], corners[(first + 3) % 4]);
        });
    job.painter.gradient(front_of(job, tile), faded(ink, 0.46F), faded(ink, 0.68F));
    job.painter.set_clip(rect_of(job.tiles));
}

void draw_steel(const BakeJob& job, Tile tile, bool buried) {
    if (job.look.masonry == Masonry::crags) {
        draw_crag(job, tile, buried ? sunken(job.look.steel) : job.look.steel, buried ? 0.07F : 0.17F);
    } else if (job.look.masonry == Masonry::containers) {
        draw_container(job, tile, top_of(job, tile), buried);
    } else if (buried) {
        draw_deck(job, tile);
    } else if (job.look.masonry == Masonry::girders) {
        draw_girder(job, tile, top_of(job, tile));
    } else if (job.look.masonry == Masonry::blocks) {
        draw_block(job, tile);
    } else {
        draw_plate(job, tile);
    }
    if (buried) {
        shade_deck(job, tile);
    }
}

/// Running bond, two bricks to a tile. `row` numbers the first course, so that bricks match across tiles.
void draw_courses(const BakeJob& job, Rect area, int courses, Tile row, Colour brick) {
    job.painter.rect(area, mix(brick, rgb(0x2c1418), 0.5F));
    const float mortar = job.hairline();
    const float height = area.height / static_cast<float>(courses);
    for (int course = 0; course < courses; ++course) {
        const int stagger = (row.y + course) & 1;
        for (int index = 0; index < 2 + stagger; ++index) {
            const float start =
                area.x + 0.5F * static_cast<float>(index) - 0.25F * static_cast<float>(stagger);
            const float y = area.y + height * static_cast<float>(course);
            const Rect face =
                Rect::between({std::max(start, area.x), y},
                              {std::min(start + 0.5F - mortar, area.right()), y + height - mortar});
            const Colour colour =
                lightened(brick, dice_for({row.x * 2 + index, row.y + course}, 34).between(-0.13F, 0.09F));
            job.painter.rect(face, colour);
            job.painter.rect({face.x, face.y, face.width, mortar}, lightened(colour, 0.13F));
        }
    }
}

void draw_brick(const BakeJob& job, Tile tile) {
    const Rect top = top_of(job, tile);
    const Rect front = front_of(job, tile);
    const Colour brick = lightened(job.look.brick, -0.2F * job.map.wear(tile));
    draw_courses(job, top, front.height > 0 ? 3 : 4, {tile.x, tile.y * 4}, brick);
    if (front.height > 0) {
        draw_courses(job, front, 2, {tile.x, tile.y * 4 + 3}, mix(brick, rgb(0x2a1220), 0.5F));
    }
}

void draw_gate(const BakeJob& job, Tile tile) {
    const Rect front = front_of(job, tile);
    job.painter.rect(square_of(tile), ink);
    job.painter.sprite(job.painter.atlas().sprite("terrain/gate", static_cast<float>(job.pixels_per_tile())),
                       square_of(tile));
    job.painter.gradient(front, faded(ink, 0.55F), faded(ink, 0.75F));
}

/// Cracks, the lit and shaded edges of the top, and the outline.
void finish_wall(const BakeJob& job, Tile tile) {
    if (const float wear = job.map.wear(tile); wear > 0) {
        const Degrees turn = 90 * static_cast<float>(dice_for(tile, 38).below(4));
        job.put(wear < 0.45F ? "terrain/cracks_light" : "terrain/cracks_deep", {centre_of(tile), turn});
    }
    const float line = job.hairline();
    const Exposure sides = exposure_of(
        tile, [&](Tile near) { return job.map.at(near) == job.map.at(tile) && !job.map.buried(near); });
    const Rect top = top_of(job, tile);
    draw_sides(job.painter, top, {sides.left, sides.top, sides.right, false}, 3 * line, faded(white, 0.26F),
               faded(ink, 0.3F));
    if (top.height < 1) {
        job.painter.rect({top.x, top.bottom() - line, 1, line}, faded(white, 0.25F));
    }
    draw_sides(job.painter, square_of(tile), sides, line, faded(ink, 0.7F), faded(ink, 0.8F));
}

} // namespace

void bake_walls(const BakeJob& job) {
    for_each_in(job.tiles, [&](Tile tile) {
        const Surface surface = job.map.at(tile);
        if (!is_wall(surface)) {
            return;
        }
        const bool buried = job.map.buried(tile);
        if (surface == Surface::steel) {
            draw_steel(job, tile, buried);
        } else if (surface == Surface::brick) {
            draw_brick(job, tile);
        } else {
            draw_gate(job, tile);
        }
        job.painter.flush();
        if (surface != Surface::gate) {
            weather_wall(job, tile, top_of(job, tile), buried);
        }
        if (!buried) {
            finish_wall(job, tile);
        }
        if (surface == Surface::steel && !job.landmarks.empty()) {
            job.painter.set_clip(square_of(tile));
            draw_landmarks(job.painter, job.landmarks, surface, square_of(tile));
            job.painter.set_clip(rect_of(job.tiles));
        }
    });
}

} // namespace ib::view
