#pragma once

#include "base/core/diagnostics.hpp"
#include "tools/editor/toml/node.hpp"

#include <functional>

namespace ib::editor {

/// Where a level stands in a campaign, or is to stand.
struct LevelSlot {
    std::size_t world = 0;
    std::size_t index = 0;

    friend bool operator==(LevelSlot, LevelSlot) = default;
};

/// A campaign's list, being edited. As with a level, its text is the truth and each change is written into
/// that. Unlike a level it may have mistakes, such as a world with no levels yet, so long as it is TOML.
///
/// Each change is one step of undo.
class CampaignDocument {
public:
    /// A world's number, or none for the campaign as a whole.
    using Owner = std::optional<std::size_t>;

    /// Nothing, and errors, if `bytes` are not TOML, are of a later version, or have no room for worlds.
    static std::optional<CampaignDocument> open(std::string bytes, const std::string& file_name,
                                                Diagnostics& diagnostics);

    /// In the file's own encoding.
    const std::string& bytes() const { return versions_[present_]; }
    /// Empty if it is left out.
    std::string text(Owner owner, std::string_view key) const;
    std::size_t world_count() const { return listed(file_, "world").size(); }
    /// As the list spells them.
    std::vector<std::string> levels_of(std::size_t world) const;

    /// Empty text leaves the key out.
    void set_text(Owner owner, std::string_view key, std::string_view text);
    /// It goes last, and has no levels.
    void add_world(std::string_view name, std::string_view look);
    void move_world(std::size_t from, std::size_t to);
    void remove_world(std::size_t world);
    /// It goes last in that world.
    void add_level(std::size_t world, std::string_view path);
    /// `to` is where it will stand afterwards.
    void move_level(LevelSlot from, LevelSlot to);
    void remove_level(LevelSlot slot);
    /// Takes a whole other file. False if that would not `open`.
    bool replace(std::string bytes, Diagnostics& diagnostics);

    bool can_undo() const { return present_ > 0; }
    bool can_redo() const { return present_ + 1 < versions_.size(); }
    void undo() { turn_to(present_ - (can_undo() ? 1 : 0)); }
    void redo() { turn_to(present_ + (can_redo() ? 1 : 0)); }

private:
    CampaignDocument(std::string bytes, std::string file_name);

    void edit(const std::function<void(Node&)>& change);
    void turn_to(std::size_t version);

    std::string file_name_;
    std::vector<std::string> versions_;
    std::size_t present_ = 0;
    std::string text_; ///< in UTF-8
    Node file_;
};

/// The list of a campaign with one world, which has no levels yet.
std::string blank_campaign(std::string_view name, std::string_view first_world);

} // namespace ib::editor
