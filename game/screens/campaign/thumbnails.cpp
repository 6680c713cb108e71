#include "screens/campaign/thumbnails.hpp"

#include "screens/shell/game.hpp"
#include "view/thumbnail.hpp"

namespace ib::screens {

void Thumbnails::draw(ui::Pen& pen, ui::Rect box, std::size_t level, ui::Colour tint) {
    if (std::exchange(scale_, pen.scale()) != pen.scale()) {
        plans_.clear();
    }
    const auto width = static_cast<int>(box.width * scale_);
    const auto [plan, fresh] = plans_.try_emplace({level, width});
    if (const std::shared_ptr<const Level> ground = fresh ? game_.campaign_level(level) : nullptr) {
        const match::Match start(game_.setup_for(ground));
        std::vector<view::Pin> pins;
        for (const TankState& tank : start.frame().tanks) {
            pins.push_back({tank.position, tank.team});
        }
        plan->second = platform::Texture(
            view::thumbnail(game_.looks, start.scene(), width, static_cast<int>(box.height * scale_), pins));
    }
    pen.painter().sprite(whole(plan->second), box, tint);
}

} // namespace ib::screens
