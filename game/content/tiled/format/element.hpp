#pragma once

#include "content/tiled/format/map_files.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace ib::tiled {

// Each throws a `Refusal` past its limit. `count` is of the values in one file, attributes included.
void limit_nesting(std::size_t depth, FileOffset where);
void limit_values(int count, FileOffset where);

/// A piece of a Tiled file, in the shape that the XML format gives it. JSON is brought to the same
/// shape, so that one reader serves both. A list of tile ids, however it was written, is CSV in `text`.
struct Element {
    using Attribute = std::pair<std::string, std::string>;

    std::string tag;
    FileOffset where;
    std::vector<Attribute> attributes;
    std::string text;
    std::vector<Element> children;

    /// The first of that tag, or null.
    const Element* child(std::string_view child_tag) const;
    bool has(std::string_view name) const;
    /// Empty if it is left out.
    std::string_view attribute(std::string_view name) const;
    /// These throw a `Refusal` for a bad value, or for a missing one that has no `fallback`.
    double number(std::string_view name, std::optional<double> fallback = {}) const;
    std::int64_t whole(std::string_view name, std::int64_t low, std::int64_t high,
                       std::optional<std::int64_t> fallback = {}) const;
};

/// Nothing unless the whole text is one number, of a size that a map could hold.
std::optional<double> number_in(std::string_view text);

/// The top element of the file that begins at `start`. Throws a `Refusal` if it is not JSON.
Element parse_json(const std::string& text, FileOffset start);
/// The same for XML or JSON, whatever the file is called. The top element must be a `tag`.
Element parse_file(const MapFiles& files, FileOffset start, std::string_view tag);

} // namespace ib::tiled
