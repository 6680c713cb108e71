#include "content/library/level_link.hpp"

#include "base/core/base64.hpp"

#include <zlib.h>

namespace ib {

std::optional<std::string> link_to(std::string_view level_bytes) {
    if (level_bytes.size() > largest_linked_level) {
        return std::nullopt;
    }
    const auto plain_size = static_cast<uLong>(level_bytes.size());
    uLongf size = compressBound(plain_size);
    std::string packed(size, '\0');
    const int result =
        compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(level_bytes.data()), plain_size, Z_BEST_COMPRESSION);
    std::string digits = to_base64(packed.substr(0, size), base64_url_digits);
    std::erase(digits, '=');
    if (result != Z_OK || digits.size() > longest_link) {
        return std::nullopt;
    }
    return std::string(link_mark) + digits;
}

std::variant<std::string, LinkFault> level_in_link(std::string_view text) {
    if (!holds_a_link(text)) {
        return LinkFault::missing;
    }
    text.remove_prefix(text.find(link_mark) + link_mark.size());
    text = text.substr(0, text.find_first_not_of(std::string(base64_url_digits) + "\r\n"));
    if (text.size() > longest_link) {
        return LinkFault::too_large;
    }
    // zlib knows where its data ends, so whatever follows the link on a later line does no harm.
    const std::string packed = from_base64(text, base64_url_digits).value_or("");
    std::string level(largest_linked_level + 1, '\0');
    auto size = static_cast<uLongf>(level.size());
    const int result =
        uncompress(reinterpret_cast<Bytef*>(level.data()), &size,
                   reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
    if (size > largest_linked_level) {
        return LinkFault::too_large;
    }
    if (result != Z_OK) {
        return LinkFault::damaged;
    }
    return level.substr(0, size);
}

} // namespace ib
