#include "client/panels/seat_badges.hpp"

#include "client/view/liveries.hpp"

namespace ib::client {

ui::Colour livery_colour(const Screen& screen, LiveryId livery) {
    return screen.data().looks.livery(livery).colour(screen.user().view_options().palette);
}

std::string livery_text(const Screen& screen, LiveryId livery) {
    const std::string& name = screen.data().looks.livery(livery).name;
    return screen.data().words.phrase_or("livery." + name, name);
}

void draw_livery_badge(platform::Painter& painter, ui::Rect box, const Screen& screen, LiveryId livery) {
    view::draw_badge(painter, box, screen.data().looks.livery(livery), screen.user().view_options().palette);
}

std::string livery_tank(const Screen& screen, LiveryId livery, const std::string& sprite) {
    return view::in_livery("tanks/" + sprite, screen.data().looks.livery(livery),
                           screen.user().view_options().palette);
}

} // namespace ib::client
