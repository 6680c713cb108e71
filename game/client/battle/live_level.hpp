#pragma once

#include "client/panels/mistakes.hpp"

namespace ib::client {

/// A level's file, and all the data that it is played with, while somebody may be editing them.
class LiveLevel {
public:
    struct Version {
        std::shared_ptr<GameData> data;
        LoadedLevel level;
    };

    /// `campaign` is what `Library::campaign` takes.
    LiveLevel(const Context& context, std::filesystem::path campaign, std::filesystem::path file);

    /// See `Watch::changed`.
    bool changed() { return watch_.changed(); }
    /// Nothing if any file has a mistake. They are all printed.
    std::optional<Version> read();

    /// That the last reading found.
    const std::optional<MistakeNote>& mistake() const { return mistake_; }

private:
    const Library* library_;
    const User* user_;
    std::filesystem::path campaign_;
    std::filesystem::path file_;
    Watch watch_;
    std::optional<MistakeNote> mistake_;
};

} // namespace ib::client
