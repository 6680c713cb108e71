#include "client/view/terrain/bake_job.hpp"

// Girders and containers, which lie along the wall that they are part of.

namespace ib::view {
namespace {

constexpr int container_length = 3;

bool stands(const SurfaceMap& map, Tile tile) {
    return map.at(tile) == Surface::steel && !map.buried(tile);
}

/// A step along the wall, to the right or down. A tie goes to the right.
Tile run_of(const SurfaceMap& map, Tile tile) {
    const auto reach = [&](Tile step) {
        return stands(map, tile + step) ? 1 + static_cast<int>(stands(map, tile + step + step)) : 0;
    };
    return reach({0, 1}) + reach({0, -1}) > reach({1, 0}) + reach({-1, 0}) ? Tile{0, 1} : Tile{1, 0};
}

/// Places on the top of a wall, from 0 to 1 along it and across it.
struct WallTop {
    Rect area;
    bool upright = false;

    Vec2 at(float along, float across) const {
        const Vec2 share = upright ? Vec2{across, along} : Vec2{along, across};
        return area.top_left() + Vec2{share.x * area.width, share.y * area.height};
    }
    Rect part(float from, float to, float near, float far) const {
        return Rect::between(at(from, near), at(to, far));
    }
};

/// The same for every tile of one container.
struct Container {
    Tile run;
    Tile place; ///< its row, and its number in the row

    friend bool operator==(const Container&, const Container&) = default;
};

Container container_at(const SurfaceMap& map, Tile tile, bool buried) {
    const Tile run = buried ? Tile{1, 0} : run_of(map, tile);
    const Tile turned = run.x != 0 ? tile : Tile{tile.y, tile.x};
    // Each row starts at another place, as they are stacked.
    return {run, {turned.y, floor_divide(turned.x + turned.y, container_length)}};
}

Rect front_under(Rect top) {
    return {top.x, top.bottom(), 1, 1 - top.height};
}

} // namespace

void draw_girder(const BakeJob& job, Tile tile, Rect top) {
    Painter& painter = job.painter;
    Random dice = dice_for(tile, 33);
    const Colour iron = lightened(job.look.steel, dice.spread(0.02F));
    const Tile run = run_of(job.map, tile);
    const WallTop wall{top, run.y != 0};
    painter.set_clip(top);
    painter.rect(top, lightened(iron, -0.34F));
    for (const auto& [shift, colour] : {std::pair{0.04F, faded(ink, 0.5F)}, {0.0F, lightened(iron, 0.06F)}}) {
        const Vec2 fall{shift, shift};
        painter.line(wall.at(0, 0.2F) + fall, wall.at(1, 0.8F) + fall, 0.13F, colour);
        painter.line(wall.at(0, 0.8F) + fall, wall.at(1, 0.2F) + fall, 0.13F, colour);
    }
    painter.rounded_rect(Rect::around(top.centre(), {0.24F, 0.2F}), 0.04F, lightened(iron, 0.12F));
    job.put("terrain/rivet", {top.centre()});
    for (const float edge : {0.0F, 0.76F}) {
        painter.rect(wall.part(0, 1, edge + 0.24F, edge + 0.3F), faded(ink, 0.45F));
        painter.rect(wall.part(0, 1, edge, edge + 0.24F), lightened(iron, 0.09F));
        painter.rect(wall.part(0, 1, edge, edge + 0.04F), lightened(iron, 0.22F));
        for (const float along : {0.25F, 0.75F}) {
            job.put("terrain/rivet", {wall.at(along, edge + 0.13F), 0, 0.8F});
        }
    }
    for (const auto& [end, beyond] : {std::pair{0.0F, tile - run}, {0.82F, tile + run}}) {
        if (!stands(job.map, beyond) || run_of(job.map, beyond) != run) {
            painter.rect(wall.part(end, end + 0.18F, 0, 1), lightened(iron, 0.13F));
        }
    }
    painter.set_clip(rect_of(job.tiles));

    const Rect front = front_under(top);
    painter.gradient(front, mix(iron, ink, 0.46F), mix(iron, ink, 0.68F));
    if (front.height > 0 && dice.chance(0.3F)) {
        for (const float slot : {0.22F, 0.44F, 0.66F}) {
            painter.gradient({front.x + slot, front.y + 0.07F, 0.12F, front.height - 0.13F}, rgb(0x7a2c18),
                             rgb(0xd8782c));
        }
    }
}

void draw_container(const BakeJob& job, Tile tile, Rect top, bool buried) {
    constexpr int ribs = 5;
    Painter& painter = job.painter;
    const Container container = container_at(job.map, tile, buried);
    const std::vector<Colour>& paints = job.look.paints;
    Random dice = dice_for(container.place, 33 + container.run.y);
    const Colour fresh =
        paints.empty() ? job.look.steel : paints[dice.below(static_cast<int>(paints.size()))];
    const Colour paint = lightened(buried ? mix(fresh, rgb(0x141826), 0.66F) : fresh, dice.spread(0.02F));
    const float relief = buried ? 0.4F : 1;
    const WallTop roof{top, container.run.y != 0};

    const auto ends_at = [&](Tile beyond) {
        return job.map.at(beyond) != Surface::steel || job.map.buried(beyond) != buried ||
               container_at(job.map, beyond, buried) != container;
    };
    const bool first = ends_at(tile - container.run);
    const bool last = ends_at(tile + container.run);
    const float from = first ? 0.04F : 0;
    const float to = last ? 0.96F : 1;
    painter.rect(top, mix(paint, ink, 0.7F));
    painter.rect(roof.part(from, to, 0.04F, 0.96F), lightened(paint, 0.05F * relief));
    for (int rib = first ? 1 : 0; rib < (last ? ribs - 1 : ribs); ++rib) {
        const float along = (static_cast<float>(rib) + 0.15F) / ribs;
        painter.rect(roof.part(along, along + 0.09F, 0.17F, 0.83F), lightened(paint, -0.22F * relief));
        painter.rect(roof.part(along + 0.09F, along + 0.13F, 0.17F, 0.83F), lightened(paint, 0.16F * relief));
    }
    for (const auto& [is_end, along] : {std::pair{first, 0.04F}, {last, 0.84F}}) {
        if (is_end) {
            painter.rect(roof.part(along, along + 0.12F, 0.04F, 0.18F), lightened(paint, 0.34F * relief));
            painter.rect(roof.part(along, along + 0.12F, 0.82F, 0.96F), lightened(paint, 0.34F * relief));
        }
    }

    const Rect front = front_under(top);
    if (front.height == 0) {
        return;
    }
    painter.gradient(front, mix(paint, ink, 0.42F), mix(paint, ink, 0.64F));
    for (int rib = 0; rib < ribs; ++rib) {
        painter.rect({front.x + (static_cast<float>(rib) + 0.4F) / ribs, front.y, 0.05F, front.height},
                     roof.upright ? faded(white, 0.16F) : faded(ink, 0.3F));
    }
    if (!roof.upright && !first && !last) {
        painter.rect({front.x + 0.2F, front.y + 0.08F, 0.6F, 0.09F}, faded(white, 0.3F)); // its owner's name
    }
}

} // namespace ib::view
