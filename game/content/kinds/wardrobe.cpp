#include "content/kinds/wardrobe.hpp"

#include "base/core/files.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/kinds/rules.hpp"

#include <algorithm>

namespace ib {
namespace {

void add_names_under(const DataValue* heading, std::vector<std::string>& names) {
    for (const DataValue& table : heading != nullptr ? heading->items : std::span<const DataValue>()) {
        if (std::ranges::count(names, table.key) == 0) {
            names.push_back(table.key);
        }
    }
}

} // namespace

std::optional<Wardrobe> read_wardrobe(const std::filesystem::path& data_folder, const Mod& mod) {
    Wardrobe wardrobe;
    Diagnostics ignored;
    const auto add_from = [&](std::string_view text) {
        Source source("looks.toml", text, ignored);
        const std::optional<DataValue> file = parse_toml(source);
        if (file) {
            for (const Facet facet : all_facets) {
                add_names_under(file->find(heading_of(facet)), wardrobe.choices[facet]);
            }
            add_names_under(file->find("landmarks"), wardrobe.landmarks);
        }
        return file.has_value();
    };
    const std::optional<std::string> own = read_file(data_folder / "looks.toml", ignored);
    const SourceFile* added = find_named(mod.files, "looks.toml");
    const bool good = own && add_from(*own) && (added == nullptr || add_from(added->bytes));
    return good ? std::optional(std::move(wardrobe)) : std::nullopt;
}

} // namespace ib
