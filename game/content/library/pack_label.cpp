#include "content/library/pack_label.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/library/file_roles.hpp"
#include "content/library/level_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view lone_label_ending = ".pack.toml";

void read_label_key(DataTable& table, const LabelKey& key, std::string& text) {
    const DataValue* given = table.find(key.name);
    if (given != nullptr && given->type == DataValue::Type::date) {
        text = table.take(key.name)->text;
    } else if (given != nullptr && given->type == DataValue::Type::number) {
        // As it is spelt, since version 1.10 is not 1.1.
        const std::string_view rest = table.source().text_at(table.take(key.name)->place);
        text = rest.substr(0, rest.find_first_of(" \t#"));
    } else {
        table.text(key.name, text);
    }
    text = std::string(trimmed(text));
    if (const std::string why = why_not_on_a_label(key, text); !why.empty()) {
        table.error(key.name, in_quotes(key.name) + why);
    }
}

/// A number or a word in a version. Any word comes before any number, and the default is 0.
struct VersionPart {
    bool is_number = true;
    std::size_t digits = 0;
    std::string text;

    friend auto operator<=>(const VersionPart& one, const VersionPart& other) = default;
};

std::vector<VersionPart> parts_of_version(std::string_view version) {
    constexpr std::string_view digits = "0123456789";
    const std::string text = lower_case(version);
    std::vector<VersionPart> parts;
    std::size_t at = text.find_first_of(digits);
    while (at < text.size()) {
        const bool is_number = digits.find(text[at]) != std::string_view::npos;
        const std::size_t end = std::min(is_number ? text.find_first_not_of(digits, at)
                                                   : text.find_first_of("0123456789.-_+ ", at + 1),
                                         text.size());
        at = is_number ? std::min(text.find_first_not_of('0', at), end) : at;
        parts.push_back({is_number, is_number ? end - at : 0, text.substr(at, end - at)});
        at = text.find_first_not_of(".-_+ ", end);
    }
    return parts;
}

} // namespace

std::string why_not_on_a_label(const LabelKey& key, std::string_view text) {
    const bool has_lines = key.member == &PackLabel::description;
    const auto is_control = [&](unsigned char byte) {
        return (byte < ' ' || byte == 0x7f) && !(has_lines && (byte == '\n' || byte == '\t'));
    };
    if (as_utf8(text) != text) {
        return " is not UTF-8 text";
    }
    if (count_characters(text) > key.longest) {
        return fmt::format(" is too long: the limit is {} characters", key.longest);
    }
    if (std::ranges::any_of(text, is_control)) {
        return has_lines ? " has a control character; remove it" : " must be one line of plain text";
    }
    return "";
}

bool is_pack_label(const fs::path& file, const Folder& folder) {
    const std::string name = lower_case(file.filename().string());
    return (is_among(name, label_names) || name.ends_with(lone_label_ending)) &&
           !looks_like_a_level(file, folder) && !is_campaign(file, folder);
}

fs::path pack_root(const fs::path& home, const Folder& folder) {
    Diagnostics told_when_listed;
    const std::vector<fs::path> files = folder.list(home, told_when_listed);
    fs::path root = home;
    if (files.empty()) {
        return root;
    }
    // They are in order, so what the first and the last share, all do.
    const fs::path first = files.front().parent_path().lexically_relative(home);
    const fs::path last = files.back().parent_path().lexically_relative(home);
    for (auto one = first.begin(), other = last.begin();
         one != first.end() && other != last.end() && *one == *other &&
         !is_among(lower_case(one->string()), name_list(".", "levels", "data"));
         ++one, ++other) {
        root /= *one;
    }
    return root;
}

fs::path label_file(const fs::path& root, const Folder& folder) {
    if (folder.has(root)) {
        return fs::path(root).replace_extension(lone_label_ending);
    }
    Diagnostics told_when_listed;
    for (const fs::path& file : folder.list(root, told_when_listed)) {
        if (is_among(lower_case(file.lexically_relative(root).string()), label_names) &&
            is_pack_label(file, folder)) {
            return file;
        }
    }
    return root / label_names[folder.has(root / label_names[0]) ? 1 : 0];
}

std::optional<PackLabel> read_pack_label(const fs::path& home, Diagnostics& diagnostics,
                                         const Folder& folder) {
    const fs::path file = label_file(pack_root(home, folder), folder);
    if (!folder.has(file) || !is_pack_label(file, folder)) {
        return PackLabel{};
    }
    const std::optional<std::string> bytes = folder.read_text(file, diagnostics);
    return bytes ? parse_pack_label(*bytes, file.string(), diagnostics) : std::nullopt;
}

std::optional<PackLabel> parse_pack_label(std::string_view bytes, std::string file_name,
                                          Diagnostics& diagnostics) {
    PackLabel label;
    const auto read = [&](DataTable& table) {
        for (const LabelKey& key : label_keys) {
            read_label_key(table, key, label.*key.member);
        }
    };
    return parse_data(bytes, std::move(file_name), formats::pack, diagnostics, read) == ReadResult::good
               ? std::optional(label)
               : std::nullopt;
}

std::string label_as_toml(const PackLabel& label) {
    std::string toml = fmt::format("format = {}\n", formats::pack.newest());
    for (const LabelKey& key : label_keys) {
        if (const std::string_view text = trimmed(label.*key.member); !text.empty()) {
            toml += fmt::format("{} = {}\n", key.name, string_literal(text));
        }
    }
    return toml;
}

bool write_pack_label(const fs::path& home, const PackLabel& label, Diagnostics& diagnostics) {
    const DiskFolder disk;
    const fs::path file = label_file(pack_root(home, disk), disk);
    const std::string toml = label_as_toml(label);
    return parse_pack_label(toml, file.string(), diagnostics) && write_file(file, toml, diagnostics);
}

std::weak_ordering compare_versions(std::string_view one, std::string_view other) {
    std::vector<VersionPart> first = parts_of_version(one);
    std::vector<VersionPart> second = parts_of_version(other);
    const std::size_t length = std::max(first.size(), second.size());
    first.resize(length);
    second.resize(length);
    return first <=> second;
}

} // namespace ib
