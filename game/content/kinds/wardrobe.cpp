#include "content/kinds/wardrobe.hpp"

#include "base/core/files.hpp"
#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_table.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/kinds/rules.hpp"

#include <algorithm>

namespace ib {
namespace {

void add_name(const std::string& name, std::vector<std::string>& names) {
    if (std::ranges::count(names, name) == 0) {
        names.push_back(name);
    }
}

void add_names_under(const DataValue* heading, std::vector<std::string>& names) {
    for (const DataValue& table : heading != nullptr ? heading->items : std::span<const DataValue>()) {
        if (table.type == DataValue::Type::table) {
            add_name(table.key, names);
        }
    }
}

/// False if it is not TOML. Whoever reads the file in earnest says why.
bool skim(std::string_view text, const std::function<void(const DataValue&)>& visit) {
    Diagnostics ignored;
    Source source("", text, ignored);
    const std::optional<DataValue> file = parse_toml(source);
    if (file) {
        visit(*file);
    }
    return file.has_value();
}

} // namespace

std::optional<Wardrobe> read_wardrobe(const std::filesystem::path& data_folder, const Mod& mod) {
    Wardrobe wardrobe{.music = music_names(data_folder, mod)};
    const auto add_from = [&](const DataValue& file) {
        add_names_under(file.find("worlds"), wardrobe.worlds);
        for (const Facet facet : all_facets) {
            add_names_under(file.find(heading_of(facet)), wardrobe.choices[facet]);
        }
        add_names_under(file.find("landmarks"), wardrobe.landmarks);
    };
    Diagnostics ignored;
    const std::optional<std::string> own = read_file(data_folder / "looks.toml", ignored);
    const SourceFile* added = find_named(mod.files, "looks.toml");
    const bool good = own && skim(*own, add_from) && (added == nullptr || skim(added->bytes, add_from));
    return good && !wardrobe.worlds.empty() ? std::optional(std::move(wardrobe)) : std::nullopt;
}

std::vector<std::string> music_names(const std::filesystem::path& data_folder, const Mod& mod) {
    std::vector<std::string> names{"none"};
    const auto add = [&](const std::filesystem::path& file) {
        const std::string ending = lower_case(file.extension().string());
        if (file.filename() != "instruments.toml" &&
            (ending == ".toml" || ending == ".ogg" || ending == ".wav")) {
            add_name(lower_case(file.stem().string()), names);
        }
    };
    std::ranges::for_each(entries_in(data_folder / "music"), add);
    for (const SourceFile& score : sources_under(mod.files, "music/")) {
        add(score.name);
    }
    for (const std::string& recording : mod.recordings) {
        if (recording.starts_with("music/")) {
            add(recording);
        }
    }
    return names;
}

std::vector<std::string> effect_names(const std::filesystem::path& data_folder, const Mod& mod) {
    std::vector<std::string> names{"none"};
    const auto add_from = [&](const DataValue& file) { add_names_under(&file, names); };
    for (const std::filesystem::path& file : entries_in(data_folder / "sounds")) {
        if (Diagnostics ignored; file.extension() == ".toml") {
            skim(read_file(file, ignored).value_or(""), add_from);
        }
    }
    for (const SourceFile& file : sources_under(mod.files, "sounds/")) {
        skim(file.bytes, add_from);
    }
    return names;
}

std::string read_look_name(DataTable& table, std::string_view key, const std::vector<std::string>* known) {
    const DataValue* given = table.find(key);
    std::string name = given != nullptr ? given->text : "";
    if (known != nullptr) {
        std::size_t index = 0;
        table.one_of(key, index, std::vector<std::string_view>(known->begin(), known->end()));
    } else {
        table.text(key, name);
    }
    return lower_case(trimmed(name));
}

std::string read_world_name(DataTable& table, std::string_view key, const std::optional<Wardrobe>& wardrobe) {
    const std::string name = read_look_name(table, key, wardrobe ? &wardrobe->worlds : nullptr);
    return wardrobe && std::ranges::count(wardrobe->worlds, name) == 0 ? wardrobe->worlds.front() : name;
}

} // namespace ib
