#pragma once

#include "base/core/folders.hpp"
#include "content/library/library.hpp"
#include "tools/editor/campaign_document.hpp"

namespace ib::editor {

/// A level that a campaign's list names, as its file is now.
struct ListedLevel {
    std::filesystem::path file;
    std::shared_ptr<const Level> level; ///< null if it is missing, or cannot be read
    std::vector<Diagnostic> findings;
    Stamp stamp = 0;
    std::size_t serial = 0; ///< no other reading has the same
};

struct Finding {
    Diagnostic diagnostic;
    std::optional<LevelSlot> slot; ///< none if it is about the list itself
};

/// What `check` says of a campaign as it is being edited. A level is read again only once it has changed.
class CampaignSurvey {
public:
    /// Gives all that `check` says of a level's file.
    using LevelChecker = std::function<std::vector<Diagnostic>(const std::filesystem::path&)>;

    CampaignSurvey(const Library& library, Ruleset ruleset, std::filesystem::path list, LevelChecker check)
        : library_(library), ruleset_(std::move(ruleset)), list_(std::move(list)), check_(std::move(check)) {}

    void update(const CampaignDocument& document);

    /// By world.
    const std::vector<std::vector<ListedLevel>>& levels() const { return levels_; }
    const ListedLevel& at(LevelSlot slot) const { return levels_.at(slot.world).at(slot.index); }
    bool lists(const std::filesystem::path& file) const;
    /// Errors first.
    const std::vector<Finding>& findings() const { return findings_; }

private:
    const ListedLevel& read(const std::filesystem::path& file);

    const Library& library_;
    Ruleset ruleset_;
    std::filesystem::path list_;
    LevelChecker check_;
    std::map<std::filesystem::path, ListedLevel> known_;
    std::size_t readings_ = 0;
    std::vector<std::vector<ListedLevel>> levels_;
    std::vector<Finding> findings_;
};

} // namespace ib::editor
