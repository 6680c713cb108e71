#include "tools/editor/copies.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/named_path.hpp"
#include "content/library/spelling.hpp"
#include "content/tiled/tiled.hpp"
#include "tools/editor/document.hpp"
#include "tools/editor/level_file.hpp"

#include <fmt/format.h>

#include <set>

namespace ib::editor {
namespace {

namespace fs = std::filesystem;

std::optional<LoadedLevel> read_original(const Library& library, const fs::path& file,
                                         Diagnostics& diagnostics) {
    const std::optional<Ruleset> ruleset = library.rules(library.mod_holding(file), diagnostics);
    return ruleset ? library.level(file, *ruleset, diagnostics, LevelCheck::editable) : std::nullopt;
}

bool changes_the_game(const Mod& mod) {
    return !mod.files.empty() || !mod.recordings.empty();
}

/// All else in the file stays as it was typed.
std::string bytes_under_name(const LoadedLevel& original, const std::string& name) {
    const SourceFile& source = original.level->source;
    Diagnostics told_already;
    std::optional<Document> document =
        Document::open(source.bytes, source.name, original.rules, told_already);
    if (document) {
        document->edit([&](Draft& draft) { set(draft.file, "name", text_node(name)); });
    }
    return document ? document->bytes() : source.bytes;
}

std::optional<fs::path> write_copy(const Library& library, const LoadedLevel& original,
                                   const fs::path& folder, const CopyNamer& namer, Diagnostics& diagnostics) {
    const std::string called =
        trimmed(original.level->name).empty() ? original.file.stem().string() : original.level->name;
    const std::string name = namer ? namer(called) : called;
    fs::path copy = free_file(folder, name);
    const std::string number = copy.stem().string().substr(portable_name(name).size());
    if (!write_file(copy, namer ? bytes_under_name(original, name + number) : original.level->source.bytes,
                    diagnostics)) {
        return std::nullopt;
    }
    // Without its answer a trick shot still plays, and `check` says what it lacks.
    Diagnostics harmless;
    if (const auto answer =
            original.level->puzzle ? library.solution(original.file, harmless) : std::nullopt) {
        write_file(solution_file(copy), answer->bytes, harmless);
    }
    return copy;
}

} // namespace

fs::path free_file(const fs::path& folder, std::string_view name) {
    std::set<std::string> taken;
    for (const fs::path& entry : entries_in(folder)) {
        if (const std::string ending = file_ending(entry); ending == ".toml" || ending == ".txt") {
            taken.insert(folded(entry.stem()));
        }
    }
    const std::string wanted = portable_name(name);
    std::string stem = wanted;
    for (int number = 2; taken.contains(folded(stem)); ++number) {
        stem = fmt::format("{} {}", wanted, number);
    }
    return free_name(folder / (stem + ".toml"));
}

std::optional<fs::path> copy_to_edit(const Library& library, const fs::path& level, Diagnostics& diagnostics,
                                     const CopyNamer& namer) {
    const std::optional<LoadedLevel> original = read_original(library, level, diagnostics);
    if (!original) {
        return std::nullopt;
    }
    if (!changes_the_game(*original->mod)) {
        return write_copy(library, *original, library.user_folder / "levels", namer, diagnostics);
    }
    std::optional<fs::path> in_mod = out_of_its_zip(library, original->file, diagnostics);
    if (!in_mod || (in_mod != original->file && !tiled::is_tiled_map(*in_mod))) {
        return in_mod;
    }
    return write_copy(library, *original, in_mod->has_parent_path() ? in_mod->parent_path() : ".", namer,
                      diagnostics);
}

std::optional<fs::path> copy_into(const Library& library, const fs::path& level, const fs::path& folder,
                                  const Ruleset& there, Diagnostics& diagnostics, const CopyNamer& namer) {
    const std::optional<LoadedLevel> original = read_original(library, level, diagnostics);
    if (!original) {
        return std::nullopt;
    }
    const bool leaves_mod = changes_the_game(*original->mod) && original->mod->folder != there.mod->folder;
    const std::string mod = in_quotes(original->mod->folder.filename().string());
    const SourceFile& source = original->level->source;
    if (Diagnostics lacks;
        !parse_level(source.bytes, source.name, *there.rules, lacks, LevelCheck::editable)) {
        const std::string& why = lacks.gravest().message;
        diagnostics.error(
            level.string(),
            leaves_mod ? fmt::format("it needs the mod {}, which this campaign is not in: {}", mod, why)
                       : "this campaign's mod cannot play it: " + why);
        return std::nullopt;
    }
    if (leaves_mod) {
        diagnostics.warning(level.string(),
                            "the copy is without the mod " + mod + ", so it may play differently");
    }
    return write_copy(library, *original, folder, namer, diagnostics);
}

std::optional<fs::path> create_level(const fs::path& folder, std::string_view name, std::string_view world,
                                     Diagnostics& diagnostics) {
    std::string text = blank_level();
    text.insert(text.find("map"),
                fmt::format("name = {}\nworld = {}\n", string_literal(name), string_literal(world)));
    const fs::path file = free_file(folder, name);
    return write_file(file, text, diagnostics) ? std::optional(file) : std::nullopt;
}

} // namespace ib::editor
