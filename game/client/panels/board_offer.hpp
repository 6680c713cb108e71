#pragma once

#include "client/shell/screen.hpp"
#include "records/board/ranking.hpp"

namespace ib::client {

/// What the board says of a win in a race that began there.
struct BoardOffer {
    board::Place place;
    /// Puts it on the board, and then calls `shared`, unless that fails or the player goes back.
    std::function<void(const std::function<void()>& shared)> share;
};

/// One row of a result: the place that its time would take, and a button that shares it.
class BoardOfferRow {
public:
    static constexpr float height = 44;

    BoardOfferRow(const Screen& screen, std::optional<BoardOffer> offer)
        : screen_(screen), offer_(std::move(offer)) {}

    bool empty() const { return !offer_; }
    void show(ui::Gui& gui, ui::Rect row);

private:
    const Screen& screen_;
    std::optional<BoardOffer> offer_;
    bool shared_ = false;
};

} // namespace ib::client
