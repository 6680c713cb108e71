#include "client/platform/graphics/gif/gif_file.hpp"

#include <gif_lib.h>

#include <array>
#include <stdexcept>

namespace ib::platform {
namespace {

constexpr int gif_colour_bits = 8;

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

/// In memory, it can fail only for want of more.
void check_gif(int status) {
    if (status != GIF_OK) {
        throw std::runtime_error("cannot make the GIF");
    }
}

} // namespace

void GifFile::Close::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifFile::GifFile(int width, int height) : file_(EGifOpen(&bytes_, append_gif_bytes, nullptr)) {
    check_gif(file_ ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(file_.get(), true);
    check_gif(EGifPutScreenDesc(file_.get(), width, height, gif_colour_bits, 0, nullptr));
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    check_gif(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check_gif(EGifPutExtensionBlock(file_.get(), looping.size(), looping.data()));
    check_gif(EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()));
    check_gif(EGifPutExtensionTrailer(file_.get()));
}

std::size_t GifFile::add(GifPatch patch, int time) {
    const std::size_t before = bytes_.size() + held_.size();
    release_held(time);
    std::array<GifColorType, 1U << gif_colour_bits> colours{};
    std::ranges::transform(patch.palette, colours.begin(),
                           [](Colour colour) { return GifColorType{colour.r, colour.g, colour.b}; });
    const ColorMapObject map{colours.size(), gif_colour_bits, false, colours.data()};

    const std::size_t start = bytes_.size();
    const Box box = patch.box;
    check_gif(EGifPutImageDesc(file_.get(), box.left, box.top, box.width(), box.height(), false, &map));
    check_gif(EGifPutLine(file_.get(), patch.indices.data(), static_cast<int>(patch.indices.size())));
    held_ = bytes_.substr(start);
    held_since_ = time;
    bytes_.resize(start);
    return start + held_.size() - before;
}

void GifFile::release_held(int until) {
    if (held_.empty()) {
        return;
    }
    constexpr int least_delay = 2; // browsers take anything shorter for a tenth of a second
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, std::max(until - held_since_, least_delay),
                                       GifPatch::clear};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    check_gif(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));
    bytes_ += held_;
}

std::string GifFile::finish(int time) {
    release_held(time);
    file_.reset();
    return std::move(bytes_);
}

} // namespace ib::platform
