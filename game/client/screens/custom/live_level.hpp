#pragma once

#include "client/screens/custom/mistakes.hpp"

namespace ib::screens {

/// A level's file, and all the data that it is played with, while somebody may be editing them.
class LiveLevel {
public:
    struct Version {
        GameData data;
        std::shared_ptr<const Level> level;
    };

    LiveLevel(Launch launch, Venue venue, std::filesystem::path file);

    /// See `Watch::changed`.
    bool changed() { return watch_.changed(); }
    /// Nothing if any file has a mistake. They are all printed.
    std::optional<Version> read();

    /// That the last reading found.
    const std::optional<MistakeNote>& mistake() const { return mistake_; }
    const std::filesystem::path& file() const { return file_; }

private:
    Launch launch_;
    Venue venue_;
    std::filesystem::path file_;
    Watch watch_;
    std::optional<MistakeNote> mistake_;
};

} // namespace ib::screens
