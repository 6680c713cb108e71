#include "client/panels/player_name.hpp"

namespace ib::client {

void ask_for_name(const Screen& screen, std::function<void()> then) {
    User& user = screen.user();
    user.settings.name_asked = true;
    user.settings_changed();
    const auto take = [&user, then = std::move(then)](const std::string& typed) {
        user.name_for_now.reset();
        user.settings.name = replay::player_name_from(typed);
        user.settings_changed();
        if (then) {
            then();
        }
    };
    const ui::Words& words = screen.data().words;
    screen.go(to::TextPrompt{words("options.name"), words("options.name_help"), user.name(), take});
}

void with_a_name(const Screen& screen, const std::function<void()>& then) {
    if (screen.user().name().empty() && !screen.user().settings.name_asked) {
        ask_for_name(screen, then);
    } else if (then) {
        then();
    }
}

} // namespace ib::client
