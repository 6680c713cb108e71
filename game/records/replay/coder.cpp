#include "records/replay/coder.hpp"

#include <bit>
#include <cmath>

namespace ib::replay {

/// The bits of such floats rise with their values.
void Coder::exact(float& value) {
    auto bits = std::bit_cast<std::uint32_t>(std::abs(value));
    whole(bits, std::bit_cast<std::uint32_t>(1e6F));
    value = std::bit_cast<float>(bits);
}

void Coder::real_time(RealTime& time) {
    RealTime::rep count = time.count();
    whole(count, longest_real_time.count());
    time = RealTime(count);
}

void Coder::text(std::string& value, std::size_t most_bytes) {
    if (!reading_) {
        put_text(written_, value);
        return;
    }
    const std::string_view stored = take_text(unread_);
    if (stored.size() > most_bytes) {
        throw Damaged("a text in it is past its limit of " + std::to_string(most_bytes) + " bytes");
    }
    value = stored;
}

} // namespace ib::replay
