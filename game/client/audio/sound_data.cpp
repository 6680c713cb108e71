#include "client/audio/sound_data.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "client/audio/effects/effect.hpp"
#include "client/audio/music/score.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/rules.hpp"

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

std::vector<Effect> read_effects(const fs::path& folder, const Mod& mod, Diagnostics& diagnostics) {
    std::vector<Effect> effects;
    const auto read_one = [&](const std::string& name, DataTable& table) {
        const int errors_before = diagnostics.error_count();
        const auto earlier = std::ranges::find(effects, name, &Effect::name);
        Effect effect = read_effect(earlier != effects.end() ? *earlier : Effect{.name = name}, table);
        if (diagnostics.error_count() == errors_before) {
            (earlier != effects.end() ? *earlier : effects.emplace_back()) = std::move(effect);
        }
    };
    const auto read_all = [&](DataTable& file) { file.each_table(read_one); };
    for (const fs::path& path : files_in(folder, ".toml")) {
        read_data_file(path, formats::data, diagnostics, read_all);
    }
    const auto own = static_cast<std::ptrdiff_t>(effects.size());
    for (const SourceFile& file : sources_under(mod.files, "sounds/")) {
        parse_data(file.bytes, mod.path_of("sounds/" + file.name), formats::data, diagnostics, read_all);
    }
    // Of two effects that fit an event equally well, the first is played.
    std::rotate(effects.begin(), effects.begin() + own, effects.end());
    return effects;
}

} // namespace

SoundData read_sound_data(const fs::path& data_folder, Diagnostics& diagnostics, const Mod& mod) {
    constexpr std::string_view instruments_file = "instruments.toml";
    SoundData sound_data{.effects = read_effects(data_folder / "sounds", mod, diagnostics)};

    std::vector<Instrument> instruments;
    const auto add_instruments = [&](DataTable& file) {
        for (Instrument& instrument : read_instruments(file)) {
            const auto earlier = std::ranges::find(instruments, instrument.name, &Instrument::name);
            (earlier != instruments.end() ? *earlier : instruments.emplace_back()) = std::move(instrument);
        }
    };
    const auto add_score = [&](const fs::path& path, std::string_view bytes) {
        Score score;
        const auto read = [&](DataTable& file) { score = read_score(file, instruments); };
        if (path.filename() != instruments_file &&
            parse_data(bytes, path.string(), formats::data, diagnostics, read) == ReadResult::good) {
            sound_data.scores.insert_or_assign(path.stem().string(), std::move(score));
        }
    };
    const std::vector<SourceFile> mod_music = sources_under(mod.files, "music/");
    read_data_file(data_folder / "music" / instruments_file, formats::data, diagnostics, add_instruments);
    if (const SourceFile* file = find_named(mod_music, instruments_file)) {
        parse_data(file->bytes, mod.path_of("music/" + file->name), formats::data, diagnostics,
                   add_instruments);
    }
    for (const fs::path& path : files_in(data_folder / "music", ".toml")) {
        if (const auto bytes = read_file(path, diagnostics)) {
            add_score(path, *bytes);
        }
    }
    for (const SourceFile& file : mod_music) {
        add_score(mod.path_of("music/" + file.name), file.bytes);
    }
    return sound_data;
}

std::optional<Recording> recording_of(std::string_view name, const fs::path& folder, Diagnostics& diagnostics,
                                      const Mod& mod) {
    constexpr std::size_t largest_own_recording = 512 * megabyte;
    const std::string wanted = lower_case((folder.filename() / name).generic_string());
    for (const std::string& file : mod.recordings) {
        const bool is_it = lower_case(file.substr(0, file.rfind('.'))) == wanted;
        if (auto bytes = is_it ? mod.read_recording(file, diagnostics) : std::nullopt) {
            return Recording{mod.path_of(file), std::move(*bytes)};
        }
    }
    for (const std::string_view extension : {".ogg", ".wav"}) {
        for (const fs::path& path : files_in(folder, extension)) {
            const bool is_it = lower_case(path.stem().string()) == lower_case(name);
            if (auto bytes = is_it ? read_file(path, diagnostics, largest_own_recording) : std::nullopt) {
                return Recording{path.string(), std::move(*bytes)};
            }
        }
    }
    return std::nullopt;
}

} // namespace ib::audio
