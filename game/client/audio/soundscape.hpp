#pragma once

#include "base/protocol/frame.hpp"
#include "client/audio/battle_sound.hpp"
#include "content/kinds/mod.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <string_view>

namespace ib::platform {
class SoundTape;
}

namespace ib::audio {

/// The positions of three sliders, each from 0 to 1.
struct Volumes {
    float master = 1;
    float effects = 1;
    float music = 1;
};

/// What the place of a battle adds to it. Each string is an effect's name.
struct Surroundings {
    std::string ambience; ///< a loop
    /// The effects that are played in place of others.
    std::map<std::string, std::string> swaps;
};

/// All that the game plays. Keep one for as long as the window is open, and call it from one thread.
/// No call waits for anything to load, and with no audio device every call quietly does nothing.
class Soundscape {
public:
    /// Starts SDL's audio itself. Mistakes in the sound and music files go to standard error.
    explicit Soundscape(const std::filesystem::path& data_folder);
    /// Plays onto `tape`, which must outlive it, and needs no device.
    Soundscape(const std::filesystem::path& data_folder, const Mod& mod, platform::SoundTape& tape);
    ~Soundscape();

    /// Reads every sound again. The music begins afresh, and the volumes stay.
    void reload(const std::filesystem::path& data_folder, const Mod& mod);

    /// Call once for each tick of a battle.
    void hear(const Frame& frame, Listener listener);
    /// They last until the battle is left.
    void set_surroundings(Surroundings surroundings);
    /// Holds the battle's sounds and muffles the music. Interface sounds still play.
    void set_paused(bool paused);
    /// Ends the battle's sounds, and any pause. Call it on a restart too. The music plays on.
    void leave_battle();

    /// An interface sound: "move", "confirm", "back", "denied", "toggle", "slider", "pause", "start",
    /// "tally", "medal", "record", "unlock", "split", "place", "erase" or "save".
    void play(std::string_view name);

    /// Fades to the piece of that name, or to silence if there is none. A piece that is already playing
    /// carries on, so a restart never interrupts it.
    void choose_music(std::string_view name);

    void set_volumes(Volumes volumes);

    /// False for the moment after start-up in which some effects are still being made, and would be skipped.
    bool ready() const;

private:
    struct Output;

    void open(const std::filesystem::path& data_folder, const Mod& mod, platform::SoundTape* tape = nullptr);

    std::unique_ptr<Output> output_; ///< null with no audio device
    Volumes volumes_;
    std::string music_;
    Surroundings surroundings_;
};

} // namespace ib::audio
