#include "client/panels/portraits.hpp"

#include "client/view/thumbnail.hpp"
#include "rules/sim/snapshot.hpp"

namespace ib::client {

void draw_sprite_portrait(platform::Painter& painter, ui::Rect box, const std::string& sprite, Degrees angle,
                          bool met) {
    painter.icon(sprite, box, angle, met ? platform::white : ui::colours::night,
                 met ? platform::Finish::plain : platform::Finish::silhouette);
}

bool stands_alone(const TankKind& kind, const Rules& rules) {
    const auto is_like_it = [&](const Part& part) {
        return find_named(rules.enemies, part.kind)->sprite == kind.sprite;
    };
    return kind.letter != 0 || std::ranges::none_of(rules.enemies, [&](const TankKind& boss) {
               return boss.next_phase == kind.name || std::ranges::any_of(boss.parts, is_like_it);
           });
}

std::string sprite_for(const view::KindLook& look, const std::string& own, const view::KindSprite& stand_in,
                       platform::Atlas& atlas) {
    if (!look.sprite.name.empty()) {
        return look.sprite.name;
    }
    return atlas.has(own) ? own : stand_in.name;
}

void draw_tank_portrait(platform::Painter& painter, ui::Rect box, const std::string& sprite, bool met) {
    const std::string hull = "tanks/" + sprite + "_hull";
    const float tile = std::min(box.width, box.height) / std::max(painter.atlas().size_of(hull).x, 0.5F);
    for (const std::string& part : {hull, "tanks/" + sprite + "_turret"}) {
        draw_sprite_portrait(painter, ui::Rect::around(box.centre(), painter.atlas().size_of(part) * tile),
                             part, portrait_pose, met);
    }
}

void draw_posed_tank(platform::Painter& painter, ui::Rect box, const std::string& sprite,
                     const TankPosture& posture) {
    platform::Atlas& atlas = painter.atlas();
    const float side = std::min(box.width, box.height);
    const float tile = side / std::max(atlas.size_of(sprite + "_hull").x, 0.5F);
    const ui::Colour shade = faded(platform::black, 0.35F * static_cast<float>(posture.tint.a) / 255);
    for (const auto& [part, angle] :
         {std::pair{sprite + "_hull", posture.heading}, {sprite + "_turret", posture.aim}}) {
        const ui::Rect place = ui::Rect::around(box.centre(), atlas.size_of(part) * tile);
        painter.icon(part, place.moved(Vec2{0.02F, 0.03F} * side), angle, shade,
                     platform::Finish::silhouette);
        painter.icon(part, place, angle, posture.tint);
    }
}

namespace {

platform::Texture plan_of(const GameData& data, const Level& level, platform::Atlas& atlas, Vec2 pixels) {
    std::vector<view::TankMarker> pins{{centre_of(level.start), Team::friendly}};
    for (const Start& start : level.is_arena() ? level.later_starts : std::vector<Start>()) {
        pins.push_back({centre_of(start.at), Team::friendly});
    }
    if (site_of(level.objective.goal) == Site::base) {
        pins.push_back({centre_of(level.objective.at), Team::friendly});
    }
    for (const EnemyPlacement& enemy : level.enemies) {
        pins.push_back({centre_of(enemy.at), Team::enemy});
    }
    for (const EnemyPlacement& ally : level.allies) {
        pins.push_back({centre_of(ally.at), Team::friendly});
    }
    return platform::Texture(view::thumbnail(data.looks, sim::scene_of(*data.rules, level), atlas,
                                             static_cast<int>(pixels.x), static_cast<int>(pixels.y), pins));
}

} // namespace

void Thumbnails::draw(ui::Pen& pen, ui::Rect box, std::size_t number, const GameData& data,
                      const Level& level, ui::Colour tint) {
    const float scale = pen.scale() * pen.painter().sharpness();
    if (std::exchange(scale_, scale) != scale) {
        plans_.clear();
    }
    const auto width = static_cast<int>(box.width * scale_);
    const auto [plan, fresh] = plans_.try_emplace({number, width});
    if (fresh) {
        plan->second = plan_of(data, level, pen.painter().atlas(), box.size() * scale_);
    }
    pen.painter().sprite(whole(plan->second), box, tint);
}

} // namespace ib::client
