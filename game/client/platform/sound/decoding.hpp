#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ib::platform {

/// A whole WAV or Ogg file, in mono. If it cannot be read, `last_sound_error` says why.
std::optional<std::vector<float>> decode_sound(std::string_view bytes, int sample_rate);

/// Of the calling thread.
std::string last_sound_error();

} // namespace ib::platform
