#include "content/tiled/save_level.hpp"

#include "base/core/encoding.hpp"
#include "base/core/files.hpp"
#include "content/tiled/export/draw_map.hpp"
#include "content/tiled/export/write_map.hpp"

namespace ib::tiled {
namespace {

bool xml_can_hold(const Properties& properties) {
    return std::all_of(properties.begin(), properties.end(), [](const Property& property) {
        const std::string& text = property.value;
        return text.find("\uffff") == std::string::npos && text.find("\ufffe") == std::string::npos &&
               std::none_of(text.begin(), text.end(), [](unsigned char byte) {
                   return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
               });
    });
}

bool xml_can_hold(const Map& map) {
    return xml_can_hold(map.properties) &&
           std::all_of(map.layers.begin(), map.layers.end(), [](const Layer& layer) {
               return std::all_of(layer.objects.begin(), layer.objects.end(),
                                  [](const Object& object) { return xml_can_hold(object.properties); });
           });
}

} // namespace

bool save_level(const Level& level, const Rules& rules, const std::filesystem::path& path,
                const std::filesystem::path& data_folder, Diagnostics& diagnostics) {
    if (!is_tiled_map(path)) {
        return write_file(path, decode_text(level.source.bytes).text, diagnostics);
    }
    const FileReader from_disk = [](const auto& file, auto& problems) { return read_file(file, problems); };
    MapFiles files(from_disk, diagnostics);
    try {
        const Spot start = files.add(path, "");
        const Map map = draw_map(level, rules,
                                 Palette(data_folder / "tiled/ironbearing.tsx",
                                         std::filesystem::absolute(path).parent_path(), level.world, files));
        const bool xml = format_of(path) == LevelFormat::tmx;
        if (xml && !xml_can_hold(map)) {
            throw Refusal(start, "a text in the level has a control character, which XML cannot hold; remove "
                                 "it, or convert to .tmj");
        }
        const std::string text = xml ? write_tmx(map) : write_tmj(map);
        // A level can be within its own limits and beyond a map's.
        Diagnostics problems;
        if (text.size() > largest_text_file) {
            throw Refusal(start, "this level is too large for a Tiled map: the limit is 8 MB");
        }
        if (!parse_tiled_level(text, path, rules, problems, LevelCheck::runnable, from_disk)) {
            throw Refusal(start, "this level does not fit in a Tiled map: " + problems.all().back().message);
        }
        return write_file(path, text, diagnostics);
    } catch (const Refusal& refusal) {
        files.error(refusal.spot, refusal.what());
        return false;
    }
}

} // namespace ib::tiled
