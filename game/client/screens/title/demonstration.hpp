#pragma once

#include "base/core/ticks.hpp"
#include "client/shell/screen.hpp"
#include "client/ui/pen.hpp"

#include <memory>

namespace ib::client {

/// Where a menu begins that stands beside a demonstration.
inline float menu_margin(const ui::Pen& pen) {
    return std::max(pen.page().x - 70, 40.0F);
}

/// The silent battles behind the title: the bot plays through the levels that the player has reached.
class Demonstration {
public:
    Demonstration(const Context& context, const career::Career& career);
    ~Demonstration();
    Demonstration(const Demonstration&) = delete;
    Demonstration& operator=(const Demonstration&) = delete;

    /// Starts afresh with these, close up, and only on levels that have been passed.
    void show_off(Loadout loadout, std::vector<std::uint32_t> trail);
    /// The one that is being played, in the campaign.
    std::size_t level() const { return level_; }

    void run(Seconds elapsed);
    /// It is fading from one battle to the next.
    bool cutting() const;
    /// Covers the screen. It is darkened to the left of `menu_edge`, and keeps the action to the right of
    /// that, and above any `footing` that something else covers.
    void draw(ui::Pen& pen, float menu_edge, float footing = 0);

private:
    struct DemoBattle;

    struct Exhibit {
        Loadout loadout;
        std::vector<std::uint32_t> trail;
    };

    void begin_next();

    const Context& context_;
    const career::Career& career_;
    std::optional<Exhibit> exhibit_;
    std::size_t level_ = 0;
    std::size_t battles_begun_ = 0;
    std::unique_ptr<DemoBattle> battle_;
};

} // namespace ib::client
