#include "audio/repertoire.hpp"

#include "audio/effects/read_effect.hpp"
#include "audio/music/read_score.hpp"
#include "content/data_file.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace ib::audio {
namespace {

namespace fs = std::filesystem;

/// In order of name. Hidden files, such as editors leave about, are passed over.
std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        const std::string name = lower_case(entry.path().filename().string());
        if (name.ends_with(extension) && !name.starts_with('.')) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::vector<Effect> read_effects(const fs::path& folder, Diagnostics& diagnostics) {
    std::vector<Effect> effects;
    const auto read_one = [&](const std::string& name, DataTable& table) {
        const int errors_before = diagnostics.error_count();
        Effect effect = read_effect(name, table);
        if (diagnostics.error_count() == errors_before) {
            std::erase_if(effects, [&](const Effect& earlier) { return earlier.name == name; });
            effects.push_back(std::move(effect));
        }
    };
    for (const fs::path& path : files_in(folder, ".toml")) {
        read_data_file(path, diagnostics, [&](DataTable& file) { file.each_table(read_one); });
    }
    return effects;
}

} // namespace

Repertoire read_repertoire(const fs::path& data_folder, Diagnostics& diagnostics) {
    Repertoire repertoire{.effects = read_effects(data_folder / "sounds", diagnostics)};

    const fs::path instruments_file = data_folder / "music" / "instruments.toml";
    std::vector<Instrument> instruments;
    read_data_file(instruments_file, diagnostics,
                   [&](DataTable& file) { instruments = read_instruments(file); });
    for (const fs::path& path : files_in(data_folder / "music", ".toml")) {
        Score score;
        const auto read = [&](DataTable& file) { score = read_score(file, instruments); };
        if (path != instruments_file && read_data_file(path, diagnostics, read)) {
            repertoire.scores.emplace(path.stem().string(), std::move(score));
        }
    }
    return repertoire;
}

std::optional<fs::path> recording_of(std::string_view name, const fs::path& folder) {
    for (const std::string_view extension : {".ogg", ".wav"}) {
        for (const fs::path& path : files_in(folder, extension)) {
            if (lower_case(path.stem().string()) == lower_case(name)) {
                return path;
            }
        }
    }
    return std::nullopt;
}

} // namespace ib::audio
