#pragma once

#include "client/panels/portraits.hpp"
#include "client/shell/modes.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// What a mode looks like: a scene from data/modes.toml, or a campaign's worlds with their bosses.
class ModePictures {
public:
    explicit ModePictures(const Context& context) : context_(context) {}

    /// Fills `box`, and loses its sides if that is narrow.
    void draw(ui::Pen& pen, ui::Rect box, const Mode& mode, ui::Colour tint = platform::white);
    /// For a small square.
    void draw_badge(ui::Pen& pen, ui::Rect box, const Mode& mode);

private:
    void draw_world(ui::Pen& pen, ui::Rect box, const Mode& mode, const CampaignWorld& world,
                    ui::Colour tint);

    const Context& context_;
    std::map<const Mode*, Thumbnails> thumbnails_;
};

} // namespace ib::client
