#include "client/input/newcomers.hpp"

#include <algorithm>

namespace ib::client {
namespace {

/// The two devices may disagree about which of the four face buttons it was.
bool could_be_one_press(platform::Control one, platform::Control other) {
    const platform::Control last_face_button = *platform::control_named("pad_y");
    return one == other || (one <= last_face_button && other <= last_face_button);
}

/// And not a stick, which may only be drifting.
bool is_pad_button(platform::Control control) {
    return control.device == platform::Device::pad &&
           platform::control_name(control).find("_stick_") == std::string::npos;
}

} // namespace

std::optional<platform::Source> Newcomers::update(const platform::Input& input,
                                                  std::span<const platform::PadId> seated, Seconds elapsed) {
    // One slow frame must not part a press from its echo.
    for (Press& press : recent_) {
        press.age += std::min(elapsed, platform::echo_time / 3);
    }
    for (const platform::Source source : input.every_press()) {
        if (!is_pad_button(source.control)) {
            continue;
        }
        const bool has_seat = std::ranges::count(seated, source.pad) > 0;
        bool echoes = false;
        for (Press& earlier : recent_) {
            if (earlier.source.pad != source.pad &&
                could_be_one_press(earlier.source.control, source.control)) {
                echoes = true;
                earlier.asks = earlier.asks && !has_seat;
            }
        }
        recent_.push_back({.source = source, .asks = !has_seat && !echoes});
    }
    while (!recent_.empty() && recent_.front().age > platform::echo_time) {
        const Press press = recent_.front();
        recent_.erase(recent_.begin());
        if (press.asks && std::ranges::count(seated, press.source.pad) == 0) {
            return press.source;
        }
    }
    return std::nullopt;
}

} // namespace ib::client
