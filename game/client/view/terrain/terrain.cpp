#include "client/view/terrain/terrain.hpp"

#include "client/platform/graphics/canvas.hpp"
#include "client/view/terrain/workings.hpp"

#include <utility>

namespace ib::view {
namespace {

constexpr int cell_tiles = 2;
constexpr int influence = 5; // how far one tile can change the look of others

Box cells_over(Box tiles) {
    return {floor_divide(tiles.left, cell_tiles), floor_divide(tiles.top, cell_tiles),
            floor_divide(tiles.right - 1, cell_tiles) + 1, floor_divide(tiles.bottom - 1, cell_tiles) + 1};
}

Box tiles_of(Tile cell) {
    return {cell.x * cell_tiles, cell.y * cell_tiles, (cell.x + 1) * cell_tiles, (cell.y + 1) * cell_tiles};
}

} // namespace

bool Terrain::catch_up(const std::vector<TileChange>& changes) {
    const std::vector<SurfaceMap::Touch> touched = map_.catch_up(changes);
    for (const auto& [tile, only_worn, relaid] : touched) {
        // Shadows fall right and down, so they reach further that way.
        invalidate(only_worn ? box_of(tile) : Box{tile.x - 1, tile.y - 1, tile.x + 3, tile.y + 3});
        if (relaid) {
            for_each_in(cells_over(grown(box_of(tile), influence)), [&](Tile cell) {
                if (holds(cell)) {
                    slots_[slot_of(cell)].stale = true;
                }
            });
        }
    }
    return !touched.empty();
}

void Terrain::change_map(const Scene& scene) {
    SurfaceMap changed(scene);
    scene.surfaces.for_each_tile([&](Tile tile) {
        const TerrainSign* const was = map_.sign(tile);
        const TerrainSign* const is = changed.sign(tile);
        if (scene.surfaces[tile] != map_.originally(tile) ||
            (was != nullptr && is != nullptr ? *was != *is : was != is)) {
            invalidate(grown(box_of(tile), influence));
        }
    });
    map_ = std::move(changed);
}

void Terrain::add(const Decal& decal) {
    for_each_in(cells_over(box_round(decal.bounds())), [&](Tile cell) {
        marks_.try_emplace(cell, tiles_of(cell)).first->second.add(decal, epoch_);
    });
}

void Terrain::forget_decals() {
    for (const auto& [cell, marks] : std::exchange(marks_, {})) {
        if (holds(cell)) {
            const Box pixels = pixels_of(cell);
            texture_.edit(pixels).paste(slots_[slot_of(cell)].clean, pixels.left, pixels.top);
        }
    }
}

void Terrain::draw(const DrawPass& pass, float settled_scale, float least_scale) {
    if (!unplaced_.empty()) {
        landmarks_ = place_landmarks(pass.looks, std::exchange(unplaced_, {}), pass.painter.atlas());
    }
    fit_texture(pass, settled_scale * pass.painter.sharpness(), least_scale * pass.painter.sharpness());
    int chores_left = 2; // fadings and stale cells, so that no one frame pays for them all
    const Box cells = cells_over(box_round(pass.visible));
    for_each_in(cells, [&](Tile cell) { bring_up_to_date(pass, cell, chores_left); });

    // At most four pieces: the view is cut where it wraps round the texture.
    pass.painter.set_blend(Blend::opaque);
    const Tile first = slot_of({cells.left, cells.top});
    const int cut_x = std::min(cells.right, cells.left + slots_.width() - first.x);
    const int cut_y = std::min(cells.bottom, cells.top + slots_.height() - first.y);
    for (const Box piece :
         {Box{cells.left, cells.top, cut_x, cut_y}, Box{cut_x, cells.top, cells.right, cut_y},
          Box{cells.left, cut_y, cut_x, cells.bottom}, Box{cut_x, cut_y, cells.right, cells.bottom}}) {
        if (!piece.empty()) {
            const Vec2 size = rect_of(piece).size() * cell_tiles;
            const Vec2 source = rect_of(pixels_of({piece.left, piece.top})).top_left();
            const Vec2 place = rect_of(piece).top_left() * cell_tiles;
            pass.painter.sprite(
                {&texture_, Rect::between(source, source + size * static_cast<float>(pixels_per_tile_))},
                Rect::between(place, place + size));
        }
    }
    pass.painter.set_blend(Blend::normal);
}

void Terrain::fit_texture(const DrawPass& pass, float settled_scale, float least_scale) {
    // While the zoom is moving, the coarser of its two ends is stretched, so each notch bakes once.
    const float scale = pass.painter.transform().scale * pass.painter.sharpness();
    const bool stretch =
        pixels_per_tile_ > 0 && scale < settled_scale && static_cast<float>(pixels_per_tile_) <= scale;
    const bool shrinks = least_scale < settled_scale;
    const int sharp = std::max(1, static_cast<int>(shrinks ? settled_scale : std::min(scale, settled_scale)));
    const int wanted = stretch && !shrinks ? pixels_per_tile_ : sharp;
    const int cell_pixels = wanted * cell_tiles;
    const float reach = shrinks ? settled_scale / std::min(least_scale, scale) : 1;
    const Vec2 window = pass.painter.size() * (pass.painter.sharpness() * reach);
    const int columns = static_cast<int>(window.x) / cell_pixels + 2;
    const int rows = static_cast<int>(window.y) / cell_pixels + 2;
    if (wanted != pixels_per_tile_ || columns != slots_.width() || rows != slots_.height()) {
        pass.painter.flush();
        pixels_per_tile_ = wanted;
        slots_ = TileMap<Slot>(columns, rows);
        for (auto& [cell, marks] : marks_) {
            marks.forget_picture();
        }
        texture_ = platform::Texture(platform::Image(columns * cell_pixels, rows * cell_pixels, ink));
    }
}

Tile Terrain::slot_of(Tile cell) const {
    return {cell.x - floor_divide(cell.x, slots_.width()) * slots_.width(),
            cell.y - floor_divide(cell.y, slots_.height()) * slots_.height()};
}

Box Terrain::pixels_of(Tile cell) const {
    const Tile slot = slot_of(cell);
    const int side = pixels_per_tile_ * cell_tiles;
    return {slot.x * side, slot.y * side, (slot.x + 1) * side, (slot.y + 1) * side};
}

void Terrain::invalidate(Box tiles) {
    for_each_in(cells_over(tiles), [&](Tile cell) {
        if (holds(cell)) {
            slots_[slot_of(cell)] = {cell};
        }
    });
}

void Terrain::bake(const DrawPass& pass, Tile cell) {
    ++cells_baked_;
    const Box pixels = pixels_of(cell);
    const Box tiles = tiles_of(cell);
    platform::Canvas canvas(texture_.edit(pixels));
    Painter painter(canvas, pass.painter.atlas());
    const auto scale = static_cast<float>(pixels_per_tile_);
    painter.set_transform({rect_of(pixels).top_left() - rect_of(tiles).top_left() * scale, scale});
    painter.set_clip(rect_of(tiles));
    const BakeJob job{map_, pass.look, landmarks_, tiles, canvas.image(), pixels, painter};
    bake_ground(job);
    bake_ground_details(job);
    bake_walls(job);
    bake_workings(job, pass.looks, Glowing::no);
    bake_bushes(job);
    painter.flush();
    bake_light(job, Lighting(pass.look, map_, landmarks_, tiles));
    bake_workings(job, pass.looks, Glowing::yes);
}

void Terrain::bring_up_to_date(const DrawPass& pass, Tile cell, int& chores_left) {
    Slot& slot = slots_[slot_of(cell)];
    if (slot.stale && slot.cell == cell && (!slot.baked || chores_left-- > 0)) {
        slot = {cell};
    }
    if (slot.cell != cell) {
        if (const auto left = slot.cell ? marks_.find(*slot.cell) : marks_.end(); left != marks_.end()) {
            left->second.forget_picture();
        }
        slot = {cell};
    }
    const bool fresh = !std::exchange(slot.baked, true);
    if (fresh) {
        bake(pass, cell);
    }

    const auto found = marks_.find(cell);
    if (found == marks_.end()) {
        return;
    }
    Marks& marks = found->second;
    const int behind = marks.epochs_behind(epoch_);
    if (!fresh && !marks.has_news() && (behind == 0 || (behind == 1 && chores_left-- <= 0))) {
        return;
    }
    const Box pixels = pixels_of(cell);
    platform::Image& image = texture_.edit(pixels);
    if (slot.clean.empty()) {
        slot.clean = platform::Image(pixels.width(), pixels.height());
        slot.clean.paste(image, -pixels.left, -pixels.top);
    }
    const Box changed = marks.update(pass.painter.atlas(), pixels_per_tile_, epoch_);
    marks.lay_over(slot.clean, map_, fresh ? slot.clean.box() : changed, image, {pixels.left, pixels.top});
}

} // namespace ib::view
