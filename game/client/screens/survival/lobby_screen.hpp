#pragma once

#include "client/panels/portraits.hpp"
#include "client/platform/graphics/texture.hpp"
#include "client/shell/screen.hpp"
#include "rules/survival/plan.hpp"

namespace ib::client {

/// Survival's front page: the choice of seed, loadout and mod, a plan of its arena, and the tables of bests.
class LobbyScreen final : public Screen {
public:
    LobbyScreen(Context context, const career::Career& career, std::shared_ptr<const survival::Plan> plan,
                std::uint64_t seed);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;

private:
    /// Of the run that would start now.
    career::Category next_category() const;
    /// False, and the player is told, if it has a mistake.
    bool take_mod(const std::filesystem::path& mod);
    void paste_seed();
    void show_mods(ui::Gui& gui, ui::Rect box);
    void show_arena(ui::Pen& pen, ui::Rect box);
    void show_seed(ui::Gui& gui, ui::Rect box);
    void show_bests(ui::Gui& gui, ui::Rect area);

    const career::Career& career_;
    std::shared_ptr<const survival::Plan> plan_;
    std::uint64_t seed_;
    std::vector<std::filesystem::path> mods_ =
        std::vector<std::filesystem::path>(1); ///< the first is empty, for none
    std::optional<std::filesystem::path> wanted_mod_;
    bool on_seed_ = false;
    bool seed_begun_ = false; ///< a digit now adds to the seed, instead of replacing it
    career::Category shown_category_;
    std::optional<std::uint64_t> arena_seed_;
    Level arena_;
    Thumbnails plans_;
};

} // namespace ib::client
