#include "client/clips/mp4_file.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "client/audio/synth/signal.hpp"

#include <fmt/format.h>

#include <bit>

namespace ib::client {
namespace {

constexpr std::string_view scratch_sound = "sound.raw";
constexpr std::string_view scratch_log = "ffmpeg.log";
constexpr std::string_view scratch_video = "video.mp4";

// "h264" is whichever encoder of it that ffmpeg has. The colours are labelled, or each player would guess.
constexpr std::string_view mp4_encoding =
    "-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc "
    "bt709 "
    "-c:v h264 -preset veryfast -crf 20 -c:a aac -b:a 192k -movflags +faststart -f mp4";

static_assert(std::endian::native == std::endian::little, "ffmpeg is told that the samples are");

TemporaryFolder scratch_for_ffmpeg() {
    try {
        return {};
    } catch (const std::system_error& error) {
        throw ClipFailure(error.what());
    }
}

} // namespace

std::filesystem::path find_ffmpeg() {
    return find_program("ffmpeg");
}

Mp4File::Mp4File(std::filesystem::path file)
    : file_(std::move(file)), program_(find_ffmpeg()), scratch_(scratch_for_ffmpeg()),
      sound_(scratch_.path() / scratch_sound, std::ios::binary) {
    if (program_.empty()) {
        throw ClipFailure("an MP4 needs ffmpeg, which is not on the PATH; install it, or make a GIF");
    }
}

void Mp4File::add_sound(std::span<const float> samples) {
    std::vector<std::int16_t> whole(samples.size());
    std::ranges::transform(samples, whole.begin(), [](float sample) {
        return static_cast<std::int16_t>(std::lround(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX));
    });
    sound_.write(reinterpret_cast<const char*>(whole.data()),
                 static_cast<std::streamsize>(std::span(whole).size_bytes()));
}

void Mp4File::start_ffmpeg(const platform::Image& first) {
    sound_.close();
    if (!sound_) {
        throw ClipFailure("cannot write the sound to the temporary folder; is its disk full?");
    }
    std::vector<std::string> arguments;
    const auto add_words = [&](std::string_view words) {
        for (const std::string_view word : split(words, ' ')) {
            arguments.emplace_back(word);
        }
    };
    const auto add_file = [&](std::string_view name) {
        arguments.push_back("file:" + (scratch_.path() / name).string());
    };
    add_words(
        fmt::format("-nostdin -loglevel error -f rawvideo -pixel_format rgb0 -video_size {}x{} -framerate {} "
                    "-i pipe:0 -f s16le -ar {} -ac 2 -i",
                    first.width(), first.height(), rate, audio::sample_rate));
    add_file(scratch_sound);
    add_words(mp4_encoding);
    add_file(scratch_video);
    try {
        ffmpeg_.emplace(program_, arguments, scratch_.path() / scratch_log);
    } catch (const std::system_error& error) {
        throw ClipFailure(fmt::format("cannot start {}: {}", program_.string(), error.code().message()));
    }
}

void Mp4File::add_picture(const platform::Image& picture) {
    if (!ffmpeg_) {
        start_ffmpeg(picture);
    }
    unsent_ = {reinterpret_cast<const char*>(picture.pixels().data()), picture.pixels().size_bytes()};
}

bool Mp4File::catch_up() {
    if (unsent_.empty()) {
        return true;
    }
    if (const std::optional<std::size_t> sent = ffmpeg_->feed(unsent_)) {
        unsent_.remove_prefix(*sent);
    } else if (const std::optional<int> status = ffmpeg_->exit_status()) {
        report_ffmpeg_failure(*status);
    }
    return unsent_.empty();
}

/// Its first complaint is the cause, and the rest follow from that.
void Mp4File::report_ffmpeg_failure(int status) const {
    constexpr std::size_t longest_complaint = 300;
    std::string start(longest_complaint, '\n');
    std::ifstream(scratch_.path() / scratch_log).read(start.data(), longest_complaint);
    const std::string_view complaint =
        trimmed(std::string_view(start).substr(0, start.find_first_of("\r\n")));
    throw ClipFailure(complaint.empty()
                          ? fmt::format("ffmpeg made no video, and ended with status {}", status)
                          : fmt::format("ffmpeg failed: {}", complaint));
}

bool Mp4File::finish() {
    if (draft_) {
        return copy_some();
    }
    ffmpeg_->end_input();
    if (const std::optional<int> status = ffmpeg_->exit_status()) {
        made_.open(scratch_.path() / scratch_video, std::ios::binary);
        if (*status != 0 || made_.peek() == std::ifstream::traits_type::eof()) {
            report_ffmpeg_failure(*status);
        }
        std::error_code told_by_the_draft;
        std::filesystem::create_directories(file_.parent_path(), told_by_the_draft);
        draft_.emplace(file_);
    }
    return false;
}

bool Mp4File::copy_some() {
    std::string block(megabyte, '\0');
    made_.read(block.data(), megabyte);
    draft_->write(std::string_view(block).substr(0, static_cast<std::size_t>(made_.gcount())));
    if (made_.bad()) {
        throw ClipFailure("cannot read the video back from the temporary folder");
    }
    if (made_.eof()) {
        draft_->commit();
    }
    if (draft_->problem()) {
        throw ClipFailure("cannot write the file: " + draft_->problem().message());
    }
    return made_.eof();
}

} // namespace ib::client
