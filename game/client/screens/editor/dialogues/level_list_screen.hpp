#pragma once

#include "client/panels/portraits.hpp"
#include "client/shell/screen.hpp"
#include "tools/editor/collections.hpp"

#include <map>

namespace ib::client {

/// Asks which level or campaign to take, by their pictures. For a campaign's sake, it stays open for more.
class LevelListScreen final : public Screen {
public:
    LevelListScreen(Context context, to::LevelList list);

    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    struct Card {
        std::string title;
        std::shared_ptr<const GameData> data;
        std::shared_ptr<const Level> level; ///< a campaign's first; null if there is none to show
        std::string mistake;
        std::size_t number = 0; ///< of its picture
    };

    const editor::Collection& collection() const { return collections_[chosen_]; }
    bool of_campaigns() const { return collection().kind == editor::Collection::Kind::own_campaigns; }
    bool adding() const { return list_.purpose == to::LevelList::Purpose::add_to_campaign; }
    bool copies(const std::filesystem::path& file) const;
    std::string title_of(const editor::Collection& collection) const;
    std::string remark() const;
    std::shared_ptr<const GameData> data_for(const std::filesystem::path& mod, Diagnostics& mistakes);
    const Card& card_for(const std::filesystem::path& file);
    bool is_added(const std::filesystem::path& file);
    void take(const std::filesystem::path& file);

    void show_collections(ui::Gui& gui, ui::Rect area);
    void show_foot(ui::Gui& gui, ui::Rect area);
    /// Returns what there is to say of it, if it has the focus.
    std::string show_card(ui::Gui& gui, ui::Rect box, const std::filesystem::path& file);

    to::LevelList list_;
    std::vector<editor::Collection> collections_;
    std::size_t chosen_ = 0;
    int page_ = 0;
    bool as_a_copy_ = false;
    /// What `has` has answered since the last choice, as each asks the disk.
    std::map<std::filesystem::path, bool> added_;
    std::map<std::filesystem::path, Card> cards_;
    std::map<std::filesystem::path, std::shared_ptr<const GameData>> data_by_mod_;
    Thumbnails pictures_;
};

} // namespace ib::client
