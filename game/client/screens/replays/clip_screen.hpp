#pragma once

#include "client/clips/clip_maker.hpp"
#include "client/clips/highlight.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// Makes a clip between frames, and shows it as it is made. It closes by itself, and says what came of it.
class ClipScreen final : public Screen {
public:
    ClipScreen(Context context, to::SaveClip clip);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool moving() const override { return true; }
    bool watched() const override { return true; }

private:
    const ClipFormat& format() const { return clip_.video ? mp4_format : gif_format; }
    /// These two are false once there is no more to do, for good or ill.
    bool work();
    bool begin(const Stretch& stretch);
    void deliver();
    std::string heading() const;

    to::SaveClip clip_;
    std::optional<HighlightFinder> finder_;
    std::optional<ClipMaker> maker_;
    std::filesystem::path file_; ///< under the user's folder
    platform::Texture preview_;
};

} // namespace ib::client
