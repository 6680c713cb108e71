#include "content/tiled/format/tile_ids.hpp"

#include "base/core/base64.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace ib::tiled {
namespace {

constexpr std::size_t bytes_in_id = 4;

using Bytes = std::vector<unsigned char>;
using Ids = std::vector<std::uint32_t>;

/// Stops once it has more than `most`.
Ids ids_from_csv(std::string_view text, std::size_t most, FileOffset where) {
    Ids ids;
    for (text = trimmed(text); !text.empty() && ids.size() <= most;) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const std::string_view word = text.substr(0, comma);
        const auto id = number_in(word);
        if (!id || *id < 0 || *id > UINT32_MAX || *id != std::floor(*id)) {
            throw Refusal(where, fmt::format("tile {} of this data is {}, which is not a tile's id",
                                             ids.size() + 1, in_quotes(trimmed(word))));
        }
        ids.push_back(static_cast<std::uint32_t>(*id));
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return ids;
}

std::optional<std::size_t> inflate_into(const Bytes& packed, Bytes& bytes) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(bytes.size())};
    const bool whole =
        inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole ? std::optional(stream.total_out) : std::nullopt;
}

/// Never makes more than `most` bytes, whatever the data claims.
Bytes unpacked(const Bytes& packed, std::string_view compression, std::size_t most, FileOffset where) {
    Bytes bytes(most);
    std::optional<std::size_t> size;
    if (compression == "zlib" || compression == "gzip") {
        size = inflate_into(packed, bytes);
    } else if (compression == "zstd") {
        const std::size_t result = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
        size = ZSTD_isError(result) != 0 ? std::nullopt : std::optional(result);
    } else {
        throw Refusal(where, "unknown compression " + in_quotes(compression) + "; use zlib, gzip or zstd");
    }
    if (!size) {
        throw Refusal(where, fmt::format("the {} tile data is damaged, or holds more tiles than its layer",
                                         compression));
    }
    bytes.resize(*size);
    return bytes;
}

Ids ids_from_bytes(const Bytes& bytes, FileOffset where) {
    if (bytes.size() % bytes_in_id != 0) {
        throw Refusal(where, "the tile data is damaged: it ends in the middle of a tile");
    }
    Ids ids(bytes.size() / bytes_in_id);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        ids[index / bytes_in_id] |= std::uint32_t{bytes[index]} << (8 * (index % bytes_in_id));
    }
    return ids;
}

Ids ids_in(const Element& data, const Element& holder, std::size_t count) {
    const std::string_view encoding = data.attribute("encoding");
    if (encoding.empty() || encoding == "csv") {
        return ids_from_csv(holder.text, count, holder.where);
    }
    if (encoding != "base64") {
        throw Refusal(data.where, "unknown encoding " + in_quotes(encoding) + "; use csv or base64");
    }
    const std::optional<std::string> decoded = from_base64(holder.text);
    if (!decoded) {
        throw Refusal(holder.where, "the tile data is damaged: it holds a character that is not base64");
    }
    Bytes bytes(decoded->begin(), decoded->end());
    if (const std::string_view compression = data.attribute("compression"); !compression.empty()) {
        bytes = unpacked(bytes, compression, (count + 1) * bytes_in_id, holder.where);
    }
    return ids_from_bytes(bytes, holder.where);
}

} // namespace

TileMap<Gid> decode_tiles(const Element& data, const Element& holder, int width, int height) {
    const std::size_t count = static_cast<std::size_t>(width) * height;
    const Ids ids = ids_in(data, holder, count);
    if (ids.size() != count) {
        throw Refusal(holder.where,
                      fmt::format("{} by {} tiles make {}, but this data holds {}", width, height, count,
                                  ids.size() > count ? "more" : std::to_string(ids.size())));
    }
    TileMap<Gid> gids(width, height);
    auto next = ids.begin();
    gids.for_each_tile([&](Tile tile) { gids[tile] = without_flips(*next++); });
    return gids;
}

} // namespace ib::tiled
