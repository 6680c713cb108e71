#pragma once

#include "base/core/source.hpp"

// What lss_xml.cpp, which spells LiveSplit's files, shares with lss.cpp, which fits them to a course.

namespace ib::speedrun {

/// XML has no way to spell a control character, nor the two that are no characters at all.
std::string without_controls(std::string_view bytes);

/// An offset outside the text is taken for its nearer end.
Place place_at(const Source& source, std::ptrdiff_t offset);

} // namespace ib::speedrun
