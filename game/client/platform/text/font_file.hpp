#pragma once

#include "client/platform/owned.hpp"

#include <freetype/freetype.h>

#include <string>

namespace ib::platform {

struct FontFile {
    std::string path;
    int index = 0; ///< of the face, in a collection
    bool bold = false;

    friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

using FreeTypeHandle = Owned<FT_LibraryRec_, FT_Done_FreeType>;
using FaceHandle = Owned<FT_FaceRec, FT_Done_Face>;

FreeTypeHandle start_freetype();

/// Null if it cannot be read.
FaceHandle open_face(FT_Library library, const FontFile& file);

} // namespace ib::platform
