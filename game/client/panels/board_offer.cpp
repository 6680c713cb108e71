#include "client/panels/board_offer.hpp"

#include "client/ui/widgets.hpp"

namespace ib::client {

using namespace ui;

void BoardOfferRow::show(Gui& gui, Rect row) {
    if (!offer_) {
        return;
    }
    const Words& words = screen_.data().words;
    Pen& pen = gui.pen();
    const auto [rank, runs] = offer_->place;
    pen.painter().rounded_rect(row, 8, faded(colours::gold, 0.12F));
    row = padded(row, 5, 5);

    const std::string_view verb = screen_.user().browser != nullptr ? "board.download" : "board.share";
    const std::string label = words(shared_ ? "board.is_shared" : verb);
    const Rect end =
        cut_right(row, std::max(pen.width(label, type::label) + 2 * space::medium + 2, 112.0F), space::small);
    if (shared_) {
        pen.text(end, label, type::label.in(colours::good).centred());
    } else if (button(gui, end, label)) {
        offer_->share([this] { shared_ = true; });
    }
    cut_left(row, 6);
    const Colour ink = rank == 1 ? colours::gold : colours::text;
    pen.painter().icon("ui/trophy", Rect::around(cut_left(row, 24, space::small).centre(), {24, 24}), 0, ink);
    pen.text(row,
             runs == 1 ? words("board.would_open")
                       : words("board.would_place", {{"rank", rank}, {"all", runs}}),
             type::label.sized(16).in(ink).elided());
}

} // namespace ib::client
