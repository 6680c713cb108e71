#pragma once

#include "client/panels/portraits.hpp"
#include "client/screens/editor/campaign/campaign_state.hpp"

namespace ib::client::editing {

/// A campaign's worlds, each a heading over the pictures of its levels. Both are dragged into order.
///
/// Here a `Pick` one past a world's last level is the card that adds more, and one past the last world is the
/// row that adds another.
class CampaignGrid {
public:
    explicit CampaignGrid(CampaignState& state) : state_(state) {}

    /// Its widgets must be the screen's last.
    void show(Gui& gui, GuiMemory& memory, Rect area);

    /// The world or the level that had the focus when it was last shown.
    std::optional<Pick> focused() const;
    void focus_on_picked() { wanted_ = state_.picked; }
    /// False if nothing was held.
    bool drop_drag() { return std::exchange(hold_, {}).has_value(); }

private:
    using Row = std::vector<Pick>;
    struct Placed {
        Pick cell;
        Rect box;
    };
    /// A press that has yet to be let go.
    struct Hold {
        Pick cell;
        Vec2 from;
        bool was_picked = false;
        bool moved = false;
        Seconds scrolled = 0; ///< when, by the screen's age
    };
    struct Landing {
        LevelSlot slot; ///< as things stand; only its world, if a world is being dragged
        Rect mark;
    };

    void lay_out(Rect area);
    float height_of(const Row& row) const;
    int row_holding(Pick cell) const;
    int first_row_to_show(int last_row, float height) const;
    bool adds(Pick cell) const;
    void scroll(Gui& gui, Rect area);
    void show_cell(Gui& gui, const Placed& placed);
    void draw_world(Pen& pen, Rect box, std::size_t world) const;
    void draw_level(Pen& pen, Rect box, LevelSlot slot);
    void activate(Pick cell, bool was_picked);
    Landing landing_at(Vec2 pointer) const;
    void follow_hold(Gui& gui, Rect area);

    CampaignState& state_;
    std::vector<Row> rows_;
    int columns_ = 1;
    Vec2 card_size_;
    int first_row_ = 0;
    std::vector<Placed> in_sight_;
    int first_widget_ = 0;
    std::optional<Pick> focused_;
    std::optional<Pick> wanted_ = Pick{0, 0};
    Pick last_picked_;
    std::optional<Hold> hold_;
    Thumbnails pictures_;
};

} // namespace ib::client::editing
