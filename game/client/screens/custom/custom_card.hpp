#pragma once

#include "client/screens/custom/mistakes.hpp"
#include "content/library/custom.hpp"

namespace ib::screens {

/// What the Custom screen has found out about one entry by reading it.
struct CustomCard {
    career::CustomEntry entry;
    std::string title;
    std::optional<MistakeNote> mistake;
    /// The rest is there only if there is no mistake.
    std::shared_ptr<const GameData> data;
    /// For a campaign, the one that the player has come to.
    std::shared_ptr<const Level> level;
    /// For a single level, what its times are kept under.
    std::string record;

    bool is_level() const { return entry.kind == career::CustomEntry::Kind::level; }
    Venue venue() const;
};

/// Reads each mod and campaign once, however many cards need it.
class CardReader {
public:
    explicit CardReader(const Game& game) : game_(game) {}

    CustomCard read(const career::CustomEntry& entry);
    /// Call when files have changed.
    void forget() { readings_.clear(); }

private:
    struct Reading {
        std::shared_ptr<const GameData> data;
        Diagnostics mistakes;
    };
    const Reading& reading_of(const Venue& venue);

    const Game& game_;
    std::map<std::pair<std::filesystem::path, std::filesystem::path>, Reading> readings_;
};

} // namespace ib::screens
