#pragma once

#include "client/panels/portraits.hpp"
#include "client/platform/graphics/texture.hpp"
#include "client/shell/screen.hpp"
#include "rules/survival/plan.hpp"

namespace ib::client {

/// Survival's front page: the choice of seed, a plan of its arena, and the tables of bests.
class LobbyScreen final : public Screen {
public:
    LobbyScreen(Context context, const career::Career& career, std::shared_ptr<const survival::Plan> plan,
                std::uint64_t seed);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;

private:
    void paste_seed();
    void show_arena(ui::Pen& pen, ui::Rect box);
    void show_seed(ui::Gui& gui, ui::Rect box);
    void show_bests(ui::Gui& gui, ui::Rect area);

    const career::Career& career_;
    std::shared_ptr<const survival::Plan> plan_;
    std::uint64_t seed_;
    bool on_seed_ = false;
    bool seed_begun_ = false; ///< a digit now adds to the seed, instead of replacing it
    career::Category shown_category_;
    std::optional<std::uint64_t> arena_seed_;
    Level arena_;
    Thumbnails plans_;
};

} // namespace ib::client
