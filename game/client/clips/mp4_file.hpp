#pragma once

#include "base/core/child_program.hpp"
#include "base/core/system.hpp"
#include "base/core/temporary_folder.hpp"
#include "client/platform/graphics/image.hpp"

#include <fstream>
#include <stdexcept>

namespace ib::client {

/// Why a clip could not be made, in plain words.
struct ClipFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Empty if it is not installed.
std::filesystem::path find_ffmpeg();

/// An MP4 that any player takes, H.264 and AAC, on its way through ffmpeg. Give it all the sound, and then
/// the pictures. ffmpeg works in a temporary folder, and never learns the file's name: so any name will do,
/// and the file appears only once it is whole. Any call may throw a `ClipFailure`, and none waits long.
class Mp4File {
public:
    /// In pictures a second.
    static constexpr int rate = 60;

    explicit Mp4File(std::filesystem::path file);

    /// Left and right in turn, at `audio::sample_rate`.
    void add_sound(std::span<const float> samples);
    /// Its sides are even. It must stay as it is until `catch_up` has given true.
    void add_picture(const platform::Image& picture);
    /// True once ffmpeg has taken the last picture that was added.
    bool catch_up();
    /// Call until it gives true. The file is then there.
    bool finish();

private:
    void start_ffmpeg(const platform::Image& first);
    [[noreturn]] void report_ffmpeg_failure(int status) const;
    bool copy_some();

    std::filesystem::path file_;
    std::filesystem::path program_;
    TemporaryFolder scratch_; ///< before all that holds its files open
    std::ofstream sound_;
    std::optional<ChildProgram> ffmpeg_;
    std::string_view unsent_;
    std::ifstream made_;
    std::optional<DraftFile> draft_;
};

} // namespace ib::client
