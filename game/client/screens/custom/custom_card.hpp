#pragma once

#include "client/panels/mistakes.hpp"

namespace ib::client {

/// What the Custom screen has found out about one entry by reading it.
struct CustomCard {
    CustomEntry entry;
    std::string title;
    std::optional<MistakeNote> mistake;
    /// The rest is there only if it can be played.
    std::shared_ptr<const GameData> data;
    /// For a campaign, the one that the player has come to.
    LoadedLevel level;

    bool is_level() const { return entry.kind == CustomEntry::Kind::level; }
    bool is_unused() const { return entry.kind == CustomEntry::Kind::unused; }
    bool is_playable() const { return data != nullptr; }
};

/// Reads each mod and campaign once, however many cards need it.
class CardReader {
public:
    CustomCard read(const CustomEntry& entry, const Context& context, const career::Progress& progress);
    /// Call when files have changed.
    void forget() { readings_.clear(); }

private:
    struct Reading {
        std::shared_ptr<const GameData> data;
        Diagnostics mistakes;
    };
    const Reading& reading_of(const std::filesystem::path& campaign, const Context& context);

    std::map<std::filesystem::path, Reading> readings_;
};

} // namespace ib::client
