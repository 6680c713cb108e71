#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

class QuestionScreen final : public Screen {
public:
    QuestionScreen(Context context, to::Question question)
        : Screen(std::move(context)), question_(std::move(question)) {}

    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    to::Question question_;
};

} // namespace ib::client
