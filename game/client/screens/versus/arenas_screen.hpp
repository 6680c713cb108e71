#pragma once

#include "client/panels/portraits.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// Versus's front page: where the party will fight, to what score, and with which modifiers. All are open,
/// since playing together earns no stars to open them with.
class ArenasScreen final : public Screen {
public:
    /// `arenas` is not empty, and all are under the screen's rules.
    ArenasScreen(Context context, std::vector<LoadedLevel> arenas);

    void show(ui::Gui& gui) override;
    void came_to_top() override { sound().choose_music("title"); }

private:
    void start() const;
    void show_terms(ui::Gui& gui, ui::Rect row);
    void show_arena(ui::Gui& gui, ui::Rect box, std::size_t index);
    void show_modifiers(ui::Gui& gui, ui::Rect row);
    void explain(const ui::Gui& gui, std::string help);

    std::vector<LoadedLevel> arenas_;
    /// With none chosen, all are played.
    std::vector<std::size_t> chosen_;
    int target_index_;
    std::vector<std::string> modifiers_;
    int page_ = 0;
    std::string help_;
    Thumbnails plans_;
};

/// The game's own, and then those in the player's `levels/`. Any that has a mistake is left out.
std::vector<LoadedLevel> arenas_on_offer(const Library& library, const Ruleset& ruleset,
                                         Diagnostics& mistakes);

} // namespace ib::client
