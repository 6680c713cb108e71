#include "client/screens/campaign/opening_screen.hpp"

#include "client/panels/page.hpp"
#include "client/screens/campaign/worlds.hpp"
#include "client/shell/campaigns.hpp"

namespace ib::client {

using namespace ui;

void OpeningScreen::show(Gui& gui) {
    const Words& words = data().words;
    const Campaign& campaign = data().campaign;
    const Colour glow = glow_of(data(), 0);
    Pen& pen = gui.pen();
    backdrop(pen, glow);
    Rect area = padded(pen.page(), 140, 40);
    const Rect last_row = padded(cut_bottom(area, 52, space::large), 220);

    pen.painter().set_opacity(gui.entrance(0, 0.5F));
    pen.text(cut_top(area, 110), campaign_title(campaign.name, words),
             type::banner.sized(64).centred().elided());
    draw_weaving_missile(pen.painter(), padded(cut_top(area, 44, 44), 120), 3, gui.entrance(0, 1.4F), glow);
    pen.painter().set_opacity(gui.entrance(0.4F, 0.6F));
    pen.paragraph(area, words.level_text(campaign.opening), type::body.sized(21).centred().elided());
    pen.painter().set_opacity(1);
    if (button(gui, last_row, words("world.begin"), {.primary = true, .sound = "start"})) {
        close();
    } else if (gui.input().back) {
        gui.cue("back");
        (battle_ != nullptr ? battle_ : this)->close();
    }
}

} // namespace ib::client
