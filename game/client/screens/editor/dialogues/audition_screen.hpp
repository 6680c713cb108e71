#pragma once

#include "client/screens/editor/desk.hpp"
#include "tools/editor/audition.hpp"

namespace ib::screens::editing {

void open_audition(Desk& desk);

/// The bot's tries as they come in, and the medal times that they suggest.
class AuditionScreen final : public Screen {
public:
    AuditionScreen(Game& game, Desk& desk, std::vector<bot::Skill> skills);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(Gui& gui) override;
    bool see_through() const override { return true; }
    bool moving() const override { return !audition_.finished(); }

private:
    void show_series(Pen& pen, Rect row, std::string_view who, const balance::Series& series,
                     bool under_way) const;
    void show_verdict(Pen& pen, Rect area) const;

    Desk& desk_;
    editor::Audition audition_;
    Seconds age_ = 0;
};

} // namespace ib::screens::editing
