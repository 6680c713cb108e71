#pragma once

#include "client/screens/shell/game.hpp"

namespace ib::screens::editing {

struct Answer {
    std::string_view key;
    std::function<void()> deed;
};
/// The safest first, and last the one that going back gives.
using Answers = std::vector<Answer>;

class Question final : public Screen {
public:
    /// `topic` names its phrases, and `subject` is the level or file that it is about.
    Question(Game& game, std::string topic, std::string subject, Answers answers)
        : Screen(game), topic_(std::move(topic)), subject_(std::move(subject)), answers_(std::move(answers)) {
    }

    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    std::string topic_;
    std::string subject_;
    Answers answers_;
};

} // namespace ib::screens::editing
