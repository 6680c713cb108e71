#pragma once

#include "client/hud/hud.hpp"

namespace ib::client {

/// The game's sprites, and over them those of the mod that `rules` were read with.
platform::Atlas atlas_for(const std::filesystem::path& data_folder, const Rules& rules);

/// A battle as its players see it, the view with the HUD over it, made from frames alone.
class BattlePicture {
public:
    BattlePicture(const view::Looks& looks, const Scene& scene, const view::Options& options);

    /// Forgets the battle so far. The scene and the zoom are kept.
    void restart(std::vector<Hint> hints);
    /// Call once a tick, and once for the frame before the first. One player's camera leads towards `aim`.
    void advance(Frame frame, std::optional<Vec2> aim = std::nullopt);

    /// Fits the camera to the window. `draw_field` does this itself.
    void fit(const ui::Pen& pen);
    /// `blend` runs from 0, the frame before last, to 1, the last.
    void draw_field(ui::Pen& pen, float blend);
    void draw_hud(ui::Pen& pen, const Prompts& prompts);

    const Frame& frame() const { return frame_; }
    /// Where that player's tank is drawn.
    Vec2 player_position(float blend, Seat seat = 0) const {
        return mix(players_before_[seat], frame_.player(seat).position, blend);
    }
    const HintTrack& hints() const { return hud_.hints(); }
    view::BattleView& view() { return view_; }
    const view::BattleView& view() const { return view_; }

    Captions captions;

private:
    view::BattleView view_;
    Hud hud_;
    Frame frame_;
    std::vector<Vec2> players_before_;
};

} // namespace ib::client
