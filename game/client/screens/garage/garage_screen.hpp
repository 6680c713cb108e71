#pragma once

#include "client/panels/page.hpp"
#include "client/shell/campaigns.hpp"
#include "client/shell/screen.hpp"
#include "records/career/rewards.hpp"

namespace ib::client {

/// All that there is to earn, and the choice among what has been.
class GarageScreen final : public Screen {
public:
    GarageScreen(Context context, const career::Career& career, const career::Rewards& rewards,
                 const Campaigns& campaigns, to::Garage::Tab tab)
        : Screen(std::move(context)), career_(career), rewards_(rewards), campaigns_(campaigns),
          tab_(static_cast<int>(tab)) {}

    void show(ui::Gui& gui) override;

private:
    using Prize = career::Prize;

    /// All of that kind that the rules have, in the order in which they open.
    std::vector<Prize> stock(Prize::Kind kind) const;
    bool is_open(const Prize& prize) const;
    /// Those of `all` that are on this page.
    template <class Thing>
    std::span<const Thing> on_page(const std::vector<Thing>& all, std::size_t to_a_page) {
        pages_ = pages_for(all.size(), to_a_page);
        const std::size_t first = std::min(static_cast<std::size_t>(page_) * to_a_page, all.size());
        return std::span(all).subspan(first, std::min(to_a_page, all.size() - first));
    }

    // In garage_screen_choices.cpp.
    /// The face of a card, which equips that when it is pressed.
    ui::Touch show_choice(ui::Gui& gui, ui::Rect card, const Prize& prize);
    /// That it is in use, or the stars that it needs. It is cut off the right of `row`.
    void draw_state(ui::Pen& pen, ui::Rect& row, const Prize& prize) const;
    void show_hulls(ui::Gui& gui, ui::Rect body);
    void draw_hull_sheet(ui::Gui& gui, ui::Rect box, const Prize& hull) const;
    void show_modifiers(ui::Gui& gui, ui::Rect body);
    void show_trails(ui::Gui& gui, ui::Rect body);

    // In garage_screen_achievements.cpp.
    void show_track(ui::Gui& gui, ui::Rect body);
    void show_track_stop(ui::Gui& gui, ui::Rect cell, const Prize& prize);
    void draw_feats(ui::Pen& pen, ui::Rect body);
    int feats_earned() const;
    void draw_career(ui::Pen& pen, ui::Rect body) const;

    void turn_to(int tab);
    void draw_stars(ui::Pen& pen, ui::Rect box) const;

    const career::Career& career_;
    const career::Rewards& rewards_;
    const Campaigns& campaigns_;
    int tab_;
    int page_ = 0;
    int pages_ = 1;
    std::string help_;
    /// The hull whose sheet is shown, and the screen's age when it was brought in.
    std::string viewed_;
    Seconds viewed_at_ = 0;
};

} // namespace ib::client
