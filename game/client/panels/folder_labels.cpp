#include "client/panels/folder_labels.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"

namespace ib::client {

std::filesystem::path in_full(const std::filesystem::path& folder) {
    std::error_code ignored;
    return (std::filesystem::absolute(folder, ignored) / "").lexically_normal().parent_path();
}

std::string folder_name(const std::filesystem::path& folder) {
    const std::filesystem::path whole = in_full(folder);
    return on_one_line(as_utf8((whole.has_filename() ? whole.filename() : whole).string()));
}

void draw_folder_sign(platform::Painter& painter, Vec2 at, ui::Colour colour) {
    painter.rounded_rect({at.x - 10, at.y - 8, 10, 6}, 2, colour);
    painter.rounded_rect({at.x - 10, at.y - 5, 20, 13}, 2.5F, colour);
}

} // namespace ib::client
