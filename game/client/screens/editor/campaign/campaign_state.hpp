#pragma once

#include "client/screens/editor/open_work.hpp"
#include "client/shell/checker.hpp"
#include "tools/editor/checked_campaign.hpp"

namespace ib::client::editing {

using editor::CampaignDocument;
using editor::LevelSlot;

/// A world, or a level in one.
struct Pick {
    std::size_t world = 0;
    std::optional<std::size_t> level;

    friend bool operator==(const Pick&, const Pick&) = default;
};

/// All that the parts of the campaign editor share, and the changes that they make.
class CampaignState final : public OpenWork {
public:
    CampaignState(const Screen& owner, CampaignDocument document, const std::filesystem::path& list);

    const CampaignDocument& document() const { return document_; }
    const editor::CheckedCampaign& checked() const { return checked_; }
    /// As its map will show it.
    std::string title() const override;
    std::size_t levels_in(std::size_t world) const { return checked_.levels()[world].size(); }
    /// Its own name, or else its path as the list has it.
    std::string name_of(LevelSlot slot) const;
    /// One of the wardrobe's worlds.
    std::string look_of(std::size_t world) const;
    std::vector<std::string> looks() const;

    /// Keeps a copy of the work afterwards, and checks it again.
    void change(const std::function<void(CampaignDocument&)>& change);
    /// After the files have changed.
    void look_again() override;
    /// True if there was anything to do.
    bool catch_up() { return do_pending(); }
    /// If an editor was stopped with unsaved work on this list.
    void offer_unsaved_copy();

    void add_world();
    void move_world(std::size_t to);
    void remove_world();
    /// Asks which, for the end of that world.
    void add_levels(std::size_t world);
    void move_level(LevelSlot to);
    void remove_level();
    void edit_level();

    /// Its world is there, unless the list has none.
    Pick picked;
    /// For the widget that has the focus.
    std::vector<Span> help;

private:
    std::string_view bytes() const override { return document_.bytes(); }
    bool replace(const std::string& new_bytes, Diagnostics& diagnostics) override {
        return document_.replace(new_bytes, diagnostics);
    }

    std::vector<Diagnostic> check_level(const std::filesystem::path& level);
    /// Where new levels go: beside the list, and named as it is.
    std::filesystem::path level_folder() const;
    /// Takes it off instead, if it is on the list.
    bool add_level(std::size_t world, const to::LevelList::Choice& choice);
    void add_new_level(std::size_t world, const std::string& name);
    void unlist_level(const std::filesystem::path& level);
    void list_level(std::size_t world, const std::filesystem::path& level);

    CampaignDocument document_;
    std::vector<Diagnostic> found_; ///< by the checker, in the level that it has in hand
    Checker checker_;
    editor::CheckedCampaign checked_;
    /// Of the levels that were copied to be added, by their originals.
    std::map<std::filesystem::path, std::filesystem::path> copies_;
};

} // namespace ib::client::editing
