#include "records/replay/bytes.hpp"

#include <zstd.h>

namespace ib::replay {

void put_number(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes += static_cast<char>(number | 0x80U);
    }
    bytes += static_cast<char>(number);
}

void put_signed(std::string& bytes, std::int64_t number) {
    const std::uint64_t doubled = static_cast<std::uint64_t>(number) << 1U;
    put_number(bytes, number < 0 ? ~doubled : doubled);
}

void put_text(std::string& bytes, std::string_view text) {
    put_number(bytes, text.size());
    bytes += text;
}

std::uint64_t take_number(std::string_view& bytes, std::uint64_t most) {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) {
            if (number > most) {
                throw Damaged("a number in it is past its limit of " + std::to_string(most));
            }
            return number;
        }
    }
    throw Damaged("a part of it ends too soon");
}

std::int64_t take_signed(std::string_view& bytes) {
    const std::uint64_t folded = take_number(bytes);
    return static_cast<std::int64_t>(folded % 2 == 0 ? folded >> 1U : ~(folded >> 1U));
}

std::string_view take_text(std::string_view& bytes) {
    const std::uint64_t size = take_number(bytes);
    if (size > bytes.size()) {
        throw Damaged("a part of it ends too soon");
    }
    const std::string_view text = bytes.substr(0, static_cast<std::size_t>(size));
    bytes.remove_prefix(text.size());
    return text;
}

std::string compressed(std::string_view bytes, int level) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), level);
    if (ZSTD_isError(size) != 0) {
        throw std::runtime_error(std::string("cannot compress a replay: ") + ZSTD_getErrorName(size));
    }
    return packed.substr(0, size); // a copy, to give back the room that was not needed
}

std::string decompressed(std::string_view bytes, std::size_t most_bytes) {
    const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size()); // huge if it is unknown
    if (size > most_bytes) {
        throw Damaged("a part of it does not unpack within " + std::to_string(most_bytes) + " bytes");
    }
    std::string plain(static_cast<std::size_t>(size), '\0');
    if (ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) != size) {
        throw Damaged("a part of it cannot be unpacked");
    }
    return plain;
}

std::uint64_t checksum_of(std::string_view bytes) {
    std::uint64_t sum = 0xcbf29ce484222325U;
    for (const char byte : bytes) {
        sum = (sum ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3U;
    }
    return sum;
}

} // namespace ib::replay
