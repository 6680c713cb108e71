#pragma once

#include "client/panels/page.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

class JoinScreen final : public Screen {
public:
    JoinScreen(Context context, to::Join join, const career::Rewards& /*rewards*/)
        : Screen(std::move(context)), join_(std::move(join)), forms_(!user().together()) {}
    ~JoinScreen() override {
        if (forms_) {
            user().disband();
        }
    }

    void show(ui::Gui& gui) override {
        const Page parts = page(gui, data().words("join.title"));
        if (ui::button(gui, parts.body, data().words("join.start"))) {
            Party party = party_at_hand(2, {}, std::string(standard_hull));
            party.versus = join_.versus;
            forms_ ? user().set_party(party) : close();
            if (join_.then) {
                join_.then();
            }
        } else if (page_footer(gui, prompts(), parts.footer)) {
            close();
        }
    }

private:
    to::Join join_;
    bool forms_;
};

} // namespace ib::client
