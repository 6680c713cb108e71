#include "content/library/pack.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "content/library/homes.hpp"
#include "content/library/spelling.hpp"
#include "content/tiled/tiled.hpp"

#include <algorithm>

namespace ib {

namespace fs = std::filesystem;

Pack read_pack(const Library& library, const fs::path& zip, Diagnostics& diagnostics) {
    Pack pack{.zip = zip, .label = label_in_file_name(zip)};
    const std::shared_ptr<const Folder> folder = open_home(library, zip, diagnostics);
    if (!folder) {
        return pack;
    }
    if (auto label = read_pack_label(zip, diagnostics, *folder); label && *label != PackLabel{}) {
        label->name = label->name.empty() ? pack.label.name : label->name;
        pack.label = std::move(*label);
        pack.is_labelled = true;
    }
    const fs::path root = pack_root(zip, *folder);
    pack.top = root == zip ? "" : root.lexically_relative(zip).generic_string() + '/';
    for (const fs::path& file : folder->list(root, diagnostics)) {
        const fs::path name = file.lexically_relative(root);
        if (tiled::format_of(file) && lower_case(name.begin()->string()) != "data" &&
            !is_pack_label(file, *folder)) {
            pack.levels.insert(name.generic_string());
        }
    }
    return pack;
}

PackLabel label_in_file_name(const fs::path& zip) {
    constexpr std::string_view digits = "0123456789";
    const std::string stem = as_utf8(zip.stem().string());
    std::string_view name = stem;
    // A browser numbers a second download.
    if (const std::size_t open = name.rfind('(');
        name.ends_with(')') && open != 0 && open != std::string_view::npos &&
        name.find_first_not_of(digits, open + 1) == name.size() - 1) {
        name = trimmed(name.substr(0, open));
    }
    const std::size_t gap = name.find_last_of("-_ ");
    const std::string_view last = gap == 0 || gap == std::string_view::npos ? "" : name.substr(gap + 1);
    const bool has_mark = last.starts_with('v') || last.starts_with('V');
    const std::string_view number = last.substr(has_mark ? 1 : 0);
    // A bare number, as in "episode-2", is more likely part of the name.
    if (number.find_first_of(digits) == 0 &&
        number.find_first_not_of("0123456789.") == std::string_view::npos &&
        (has_mark || number.find('.') != std::string_view::npos)) {
        return {.name = std::string(name.substr(0, gap)), .version = std::string(number)};
    }
    return {.name = std::string(name)};
}

bool is_named_alike(const Pack& pack, const std::string& name, const fs::path& zip) {
    return same_words(pack.label.name, name) ||
           same_words(label_in_file_name(pack.zip).name, label_in_file_name(zip).name);
}

Kinship kinship_by_labels(const Pack& incoming, const Pack& installed) {
    const PackLabel& fresh = incoming.label;
    const PackLabel& known = installed.label;
    if (!incoming.is_labelled || !installed.is_labelled) {
        return is_named_alike(incoming, known.name, installed.zip) ? Kinship::lookalike : Kinship::stranger;
    }
    if (!same_words(fresh.name, known.name)) {
        return Kinship::stranger;
    }
    if (!same_words(fresh.author, known.author)) {
        return fresh.author.empty() || known.author.empty() ? Kinship::lookalike : Kinship::namesake;
    }
    // With no author to go by, it must have all the other's levels.
    if (fresh.author.empty() && !std::ranges::includes(incoming.levels, installed.levels)) {
        return Kinship::lookalike;
    }
    return std::is_lt(compare_versions(fresh.version, known.version)) ? Kinship::older : Kinship::update;
}

} // namespace ib
