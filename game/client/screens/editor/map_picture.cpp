#include "client/screens/editor/map_picture.hpp"

#include "client/view/thumbnail.hpp"
#include "rules/sim/snapshot.hpp"

namespace ib::client::editing {

Frame first_frame(Level level, const Rules& rules, int wave) {
    if (wave > 0) {
        level.enemies = level.waves[wave - 1].enemies;
        std::ranges::copy(level.waves[wave - 1].pickups, std::back_inserter(level.pickups));
    }
    // Nothing is going to move, so the world is spared its walls and routes, which are slow to make.
    const TileMap<TerrainId> ground = std::exchange(level.terrain, {1, 1, terrain_id(rules, "floor")});
    // The first rules leave each tank where the level puts it, be that in a wall.
    const sim::Conditions conditions{.difficulty = *find_named(rules.difficulties, "normal"),
                                     .rules_version = 1};
    Frame frame = sim::frame_of(sim::World(rules, level, conditions));
    for (TankState& tank : frame.tanks) {
        const Tile tile = tile_at(tank.position);
        tank.concealed = ground.contains(tile) && rules.terrain[ground[tile]].conceals;
        tank.obscurity = 0;
    }
    frame.darkness *= 0.6F; // enough to judge the lamps by
    return frame;
}

void MapPicture::stage(const GameData& data, const Rules& rules) {
    const Scene scene = sim::scene_of(rules, *subject_.level);
    frame_ = first_frame(*subject_.level, rules, subject_.wave);
    if (subject_.far) {
        plan_ = platform::Texture(view::tile_plan(data.looks, scene));
        return;
    }
    const Vec2 size = corner_of({scene.surfaces.width(), scene.surfaces.height()});
    const std::pair look{scene.world, scene.dressing};
    if (std::exchange(view_look_, look) == look && view_->camera().map() == size) {
        view_->restart_on(scene);
    } else {
        view_.emplace(data.looks, scene);
    }
    view_->advance(frame_);
}

void MapPicture::draw(platform::Painter& painter, const EditorState& state) {
    const editor::Document& document = state.editor.document;
    const Subject subject{document.level(), state.editor.wave(), state.viewpoint.far()};
    if (std::exchange(subject_, subject) != subject) {
        stage(state.screen.data(), *document.rules());
    }
    if (subject.far) {
        draw_plan(painter, state);
        return;
    }
    view::Options options = state.screen.user().view_options();
    options.instruments = false;
    view_->set_options(options);
    view_->camera().pin(state.viewpoint.transform());
    view_->draw(painter);
}

void MapPicture::draw_plan(platform::Painter& painter, const EditorState& state) const {
    const platform::Transform place = state.viewpoint.transform();
    const view::SignalColours& signals =
        state.screen.data().looks.signals(state.screen.user().view_options().palette);
    const auto pin = [&](Vec2 point, float radius, Colour colour) {
        painter.disc(place.to_pixels(point), radius + 1, colours::night);
        painter.disc(place.to_pixels(point), radius, colour);
    };
    painter.set_transform({});
    painter.clear(colours::night);
    painter.sprite(whole(plan_), place.to_pixels(Rect::between({}, plan_.image().size())));
    for (const PropState& prop : frame_.props) {
        pin(prop.position, 1, colours::muted);
    }
    for (const PickupState& pickup : frame_.pickups) {
        pin(pickup.position, 1.5F, signals.good);
    }
    for (const TankState& tank : frame_.tanks) {
        pin(tank.position, 2.5F, signals.of(tank.team));
    }
    if (frame_.objective.exit) {
        painter.ring(place.to_pixels(*frame_.objective.exit), 4, 2, signals.good);
    }
    painter.flush();
}

} // namespace ib::client::editing
