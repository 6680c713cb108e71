#pragma once

#include "client/shell/screen.hpp"
#include "records/career/settings.hpp"

namespace ib::client {

/// Waits for the control that is to fill one slot of a binding. Any control might be meant, so the way
/// out with a mouse or a pad alone is to wait.
class RebindScreen final : public Screen {
public:
    RebindScreen(Context context, to::Rebind rebind)
        : Screen(std::move(context)), action_(rebind.action), slot_(rebind.slot),
          in_cluster_(rebind.in_cluster) {}

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool moving() const override { return true; }

private:
    bool for_pad() const { return slot_ == career::Binding::pad_slot; }

    void bind_in_cluster(platform::Control key) const;

    career::Action action_;
    std::size_t slot_;
    bool in_cluster_;
    Seconds waited_ = 0;
};

} // namespace ib::client
