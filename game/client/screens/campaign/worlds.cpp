#include "client/screens/campaign/worlds.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"

namespace ib::client {

using namespace ui;

Colour glow_of(const GameData& data, std::size_t world) {
    return data.looks.world(data.campaign.worlds[world].look).banner;
}

void draw_world_title(Pen& pen, Rect area, const GameData& data, std::size_t world, bool closing) {
    const Words& words = data.words;
    const CampaignWorld& place = data.campaign.worlds[world];
    const std::string name = words.level_text(place.name);
    const std::string number =
        words(closing ? "world.complete" : "world.number", {{"number", static_cast<int>(world) + 1}});
    // The editor names a new world by its number.
    pen.text(cut_top(area, 24), number == name ? words.level_text(data.campaign.name) : number,
             type::caption.sized(17).in(glow_of(data, world)).centred().elided());
    pen.text(cut_top(area, 76), name, type::banner.sized(58).centred().elided());
    const view::WorldLook& look = data.looks.world(place.look);
    const std::string& own = closing ? place.closing : place.opening;
    const std::string& usual = closing ? look.closing : look.opening;
    pen.text(cut_top(area, 28), on_one_line(words.level_text(own.empty() ? usual : own)),
             type::body.sized(19).in(colours::muted).centred().elided());
}

void draw_world_opening(Pen& pen, const GameData& data, std::size_t world, Seconds age) {
    platform::Painter& painter = pen.painter();
    const Colour glow = glow_of(data, world);
    const Rect band = Rect::around(pen.screen().centre(), {pen.screen().width, 250 * eased(age, 0.4F)});
    const float presence = eased(world_opening_time - age, 0.5F);
    painter.set_opacity(presence);
    painter.rect(band, faded(mix(colours::night, glow, 0.08F), 0.93F));
    painter.line(band.top_left(), {band.right(), band.y}, 3, glow);
    painter.line({band.x, band.bottom()}, band.bottom_right(), 3, glow);
    draw_weaving_missile(painter, padded(band, -30, 22), 3, std::min(age / 1.5F, 1.0F), faded(glow, 0.25F));
    const float arrived = eased(age - 0.25F, 0.6F);
    painter.set_opacity(presence * arrived);
    draw_world_title(pen, Rect::around(band.centre() + Vec2{40 * (1 - arrived), 0}, {page_size.x, 128}), data,
                     world, false);
    painter.set_opacity(1);
}

void draw_weaving_missile(platform::Painter& painter, Rect area, float turns, float share, Colour colour) {
    constexpr int steps = 240;
    std::vector<platform::StrokePoint> trail;
    for (int step = 0; step <= steps; ++step) {
        const float newness = static_cast<float>(step) / steps;
        const float along = newness * share;
        const Vec2 at{area.x + area.width * along,
                      area.centre().y - area.height / 2 * direction(180 * turns * along).y};
        trail.push_back({at, mix(7, 3, newness), faded(colour, mix(0.25F, 1, newness)), 2});
    }
    if (share > 0) {
        painter.stroke(trail);
        painter.disc(trail.back().at, 7, platform::white, 8);
    }
}

} // namespace ib::client
