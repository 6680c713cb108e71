#pragma once

#include "client/battle/battle_mode.hpp"

namespace ib::client {

/// A puzzle's stored solution, played with the whole arc showing. It earns nothing, and any key ends it.
class AnswerScreen final : public BattleMode {
public:
    AnswerScreen(const Context& context, results::Scorekeeper& scorekeeper, to::Answer answer);

    void update(const platform::Input& input, Seconds elapsed) override;
    bool playing() const override { return false; }
    bool watched() const override { return true; }

private:
    void ticked(const Command& command) override;
    void concluded() override { close(); }
    void show_on_field(ui::Pen& pen) const override;

    to::Answer answer_;
    std::optional<Vec2> aim_;
};

} // namespace ib::client
