#include "client/platform/text/font_file.hpp"

#include <filesystem>
#include <fstream>

namespace ib::platform {
namespace {

/// On Windows, FreeType's own files can have only the local code page's letters in their paths.
struct FontStream {
    FT_StreamRec stream{};
    std::ifstream file;
};

/// A count of 0 only seeks, and then 0 means success.
unsigned long read_font(FT_Stream stream, unsigned long offset, unsigned char* bytes, unsigned long count) {
    std::ifstream& file = static_cast<FontStream*>(stream->descriptor.pointer)->file;
    if (count == 0) {
        return offset > stream->size ? 1 : 0;
    }
    file.clear();
    file.seekg(static_cast<std::streamoff>(offset));
    file.read(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count));
    return static_cast<unsigned long>(file.gcount());
}

void close_font(FT_Stream stream) {
    const std::unique_ptr<FontStream> closed(static_cast<FontStream*>(stream->descriptor.pointer));
}

} // namespace

FreeTypeHandle start_freetype() {
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    return FreeTypeHandle(library);
}

FaceHandle open_face(FT_Library library, const FontFile& file) {
    auto font = std::make_unique<FontStream>();
    font->file.open(std::filesystem::path(file.path), std::ios::binary | std::ios::ate);
    if (!font->file) {
        return nullptr;
    }
    font->stream = {.size = static_cast<unsigned long>(font->file.tellg()),
                    .descriptor = {.pointer = font.get()},
                    .read = read_font,
                    .close = close_font};
    // FreeType closes the stream, even if it finds no font there.
    const FT_Open_Args source{.flags = FT_OPEN_STREAM, .stream = &font.release()->stream};
    FT_Face face = nullptr;
    FT_Open_Face(library, &source, file.index, &face);
    return FaceHandle(face);
}

} // namespace ib::platform
