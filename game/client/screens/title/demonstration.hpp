#pragma once

#include "base/core/ticks.hpp"
#include "client/shell/screen.hpp"
#include "client/ui/pen.hpp"

#include <memory>

namespace ib::client {

/// The silent battles behind the title: the bot plays through the levels that the player has reached.
class Demonstration {
public:
    Demonstration(const Context& context, const career::Career& career);
    ~Demonstration();
    Demonstration(const Demonstration&) = delete;
    Demonstration& operator=(const Demonstration&) = delete;

    void run(Seconds elapsed);
    /// It is fading from one battle to the next.
    bool cutting() const;
    /// Covers the screen, and keeps the action to the right of `menu_edge`.
    void draw(ui::Pen& pen, float menu_edge);

private:
    struct DemoBattle;

    void begin_next();

    const Context& context_;
    const career::Career& career_;
    std::size_t battles_begun_ = 0;
    std::unique_ptr<DemoBattle> battle_;
};

} // namespace ib::client
