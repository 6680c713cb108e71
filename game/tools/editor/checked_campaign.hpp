#pragma once

#include "base/core/folders.hpp"
#include "content/library/library.hpp"
#include "tools/editor/campaign_document.hpp"

namespace ib::editor {

/// A level that a campaign's list names, as its file is now.
struct ListedLevel {
    std::filesystem::path file;
    std::shared_ptr<const Level> level; ///< null if it is missing, or cannot be read
    std::vector<Diagnostic> problems;
    Stamp stamp = 0;
    std::size_t serial = 0; ///< no other reading has the same
};

struct CampaignProblem {
    Diagnostic diagnostic;
    std::optional<LevelSlot> slot; ///< none if it is about the list itself
};

/// What `check` says of a campaign as it is being edited. A level is read again only once it has changed.
class CheckedCampaign {
public:
    /// Gives all that `check` says of a level's file.
    using LevelChecker = std::function<std::vector<Diagnostic>(const std::filesystem::path&)>;

    CheckedCampaign(const Library& library, Ruleset ruleset, std::filesystem::path list, LevelChecker check)
        : library_(library), ruleset_(std::move(ruleset)), list_(std::move(list)), check_(std::move(check)) {}

    void update(const CampaignDocument& document);

    /// By world.
    const std::vector<std::vector<ListedLevel>>& levels() const { return levels_; }
    const ListedLevel& at(LevelSlot slot) const { return levels_.at(slot.world).at(slot.index); }
    bool lists(const std::filesystem::path& file) const;
    /// Every world begins so, which `check` refuses, but is not among the `problems`.
    std::vector<std::size_t> empty_worlds() const;
    /// Errors first.
    const std::vector<CampaignProblem>& problems() const { return problems_; }

private:
    const ListedLevel& read(const std::filesystem::path& file);

    const Library& library_;
    Ruleset ruleset_;
    std::filesystem::path list_;
    LevelChecker check_;
    std::map<std::filesystem::path, ListedLevel> known_;
    std::size_t readings_ = 0;
    std::vector<std::vector<ListedLevel>> levels_;
    std::vector<CampaignProblem> problems_;
};

} // namespace ib::editor
