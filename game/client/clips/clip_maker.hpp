#pragma once

#include "client/clips/clip_pictures.hpp"
#include "client/clips/clip_sound.hpp"
#include "client/clips/mp4_file.hpp"
#include "client/platform/graphics/gif/gif_encoder.hpp"

namespace ib::client {

struct ClipFormat {
    std::string_view ending;
    Ticks longest = 0; ///< of the replay, with no aftermath
    int width = 0;     ///< unless another size is asked for
    int height = 0;
    int most_pixels = 0;
};

/// A GIF is held in memory until it is whole.
inline constexpr ClipFormat gif_format{".gif", 3 * 60 * ticks_per_second, 640, 360,
                                       platform::GifEncoder::most_pixels};
inline constexpr ClipFormat mp4_format{".mp4", 3600 * ticks_per_second, 1280, 720, 3840 * 2160};

struct ClipOrder {
    /// It holds at least one tick, and is within its format's limits, as the size is.
    Stretch stretch;
    int width = 0;
    int height = 0;
    /// Where an MP4 is to go. Empty for a GIF, which is handed back.
    std::filesystem::path video_file;
};

/// Makes a clip a little at a time, so that a window can show its progress with no thread. To cancel it,
/// destroy it: nothing is left behind.
class ClipMaker {
public:
    /// `replay` must outlive it. This and `step` throw `ClipFailure` and `Damaged`.
    ClipMaker(const replay::Replay& replay, ClipKit kit, const ClipOrder& order);
    ClipMaker(const ClipMaker&) = delete;
    ClipMaker& operator=(const ClipMaker&) = delete;

    /// Draws one picture at most. False once the clip is whole.
    bool step();
    /// From 0 to 1.
    float progress() const;
    /// The last that was drawn. Null before the first.
    const platform::Image* picture() const { return pictures_.drawn() > 0 ? &pictures_.latest() : nullptr; }
    /// Call once, when a GIF is whole.
    std::string take_gif();

private:
    void plan_some();
    bool step_gif();
    bool step_video();

    Storyboard board_;
    std::optional<Seat> star_;
    std::optional<TakeReader> reader_; ///< these two are of the take whose camera is being planned
    std::optional<ActionSurvey> survey_;
    ClipPictures pictures_;
    std::optional<platform::GifEncoder> gif_;
    std::optional<Mp4File> video_;
    std::optional<ClipSound> sound_;
};

} // namespace ib::client
