#pragma once

#include "client/shell/campaigns.hpp"
#include "client/shell/destinations.hpp"
#include "records/career/settings.hpp"

namespace ib::client {

/// One card on the title's pages: a campaign, or an entry of data/modes.toml.
struct Mode {
    enum class Kind : std::uint8_t {
        puzzles,
        survival,
        speedrun,
        editor,
        custom,
        range,
        replays,
        board,
        guide,
        coop,
        versus
    };

    /// A sprite on its picture. A tank's is named without "_hull".
    struct Figure {
        std::string sprite;
        Vec2 at;
        float size = 0;
        Degrees heading = 0;
        Degrees aim = 0;
        float opacity = 1;
        std::string livery; ///< for a tank, if it wears one
    };

    /// What saves, phrases and its picture know it by.
    std::string name;
    Kind kind{};
    /// Null unless it is one. Its `kind` then means nothing.
    std::shared_ptr<GameData> campaign;
    to::Hub::Page page{};
    bool wide = false;
    std::string opens_after; ///< a `CampaignLevel::id`
    bool was_open = false;
    std::vector<Figure> figures;

    std::string title(const ui::Words& words) const;
    /// A line on what it is.
    std::string about(const ui::Words& words) const;
    Destination destination() const;
    /// Its card stands apart, at the right of its page.
    bool is_for_several() const { return !campaign && (kind == Kind::coop || kind == Kind::versus); }
    /// It has a card on co-op's page too.
    bool suits_coop() const { return campaign || kind == Kind::survival || kind == Kind::custom; }
};
constexpr auto names_of(Mode::Kind /*tag*/) {
    return name_list("puzzles", "survival", "speedrun", "editor", "custom", "range", "replays", "board",
                     "guide", "coop", "versus");
}

/// If the file has a mistake, those that could be read.
std::vector<Mode> parse_modes(const SourceFile& file, Diagnostics& diagnostics);

/// The game's modes, and which of them the player is ready for. This governs only the cards: a command, a
/// dropped file or a link needs nothing to be open.
class Modes {
public:
    /// The level that opens a mode.
    struct Gate {
        const Campaign* campaign = nullptr;
        std::size_t level = 0;
    };

    Modes(const Campaigns& campaigns, career::Career& career, const career::Settings& settings)
        : campaigns_(campaigns), career_(career), settings_(settings) {}

    /// Call once the campaigns are read.
    void read(const Library& library, Diagnostics& diagnostics);

    const std::vector<Mode>& all() const { return all_; }
    /// Nothing for a mode that this player has always had.
    std::optional<Gate> gate_of(const Mode& mode) const;
    bool is_open(const Mode& mode) const;
    /// It was earned, and has not been visited since.
    bool is_new(const Mode& mode) const;
    std::vector<const Mode*> unannounced() const;

    void announce(const Mode& mode) { career_.announce_mode(mode.name); }
    /// Returns where it is.
    Destination visit(const Mode& mode);

private:
    bool is_earned(const Mode& mode) const;

    const Campaigns& campaigns_;
    career::Career& career_;
    const career::Settings& settings_;
    std::vector<Mode> all_;
};

} // namespace ib::client
