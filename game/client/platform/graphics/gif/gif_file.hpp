#pragma once

#include "client/platform/graphics/colour.hpp"
#include "client/platform/graphics/rect.hpp"

#include <memory>
#include <string>
#include <vector>

struct GifFileType;

namespace ib::platform {

/// A part of a GIF's picture, which is laid over what is there.
struct GifPatch {
    /// The index that leaves a pixel as it was.
    static constexpr std::uint8_t clear = 255;

    Box box;
    std::vector<Colour> palette; ///< at most `clear` of them
    std::vector<std::uint8_t> indices;
};

/// The bytes of a GIF that loops for ever. This is all that knows giflib.
class GifFile {
public:
    GifFile(int width, int height);
    GifFile(const GifFile&) = delete;
    GifFile& operator=(const GifFile&) = delete;

    /// It shows from `time`, in hundredths of a second, until the next does. Returns the bytes that it took.
    std::size_t add(GifPatch patch, int time);
    /// Nothing can be added afterwards.
    std::string finish(int time);

private:
    struct Close {
        void operator()(GifFileType* file) const;
    };

    void release_held(int until);

    std::string bytes_;
    /// The last patch. The file gives a patch's delay before it, and that is not known until the next.
    std::string held_;
    int held_since_ = 0;
    std::unique_ptr<GifFileType, Close> file_; ///< writes to `bytes_`
};

} // namespace ib::platform
