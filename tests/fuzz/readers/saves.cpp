#include "base/core/files.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "records/career/earned.hpp"
#include "records/career/settings.hpp"
#include "records/speedrun/splits.hpp"
#include "support/folders.hpp"

namespace ib::fuzz {
namespace {

void add_to(career::Settings& settings) {
    settings.hints = !settings.hints;
}

void add_to(career::Progress& progress) {
    progress.levels_won.add("campaign/one.toml");
    progress.enemies_met.add("gunner");
}

void add_to(career::Records& records) {
    enter(records, career::LevelRecord{"campaign/one.toml", {}, 600, career::Medal::gold});
    enter(records, career::SurvivalRun{1200, 3, 7, "2026-12-25", {"hard", true}});
}

void add_to(career::Earned& earned) {
    enter(earned, {"campaign/one.toml", career::Medal::gold, {true}, "hard"}, {});
    earned.feats.add("full_circle");
    earned.figures.add({{1, 1, 30}});
}

void add_to(speedrun::SplitBook& book) {
    const speedrun::Course course{.legs = {{0, "campaign/one.toml", "One"}}};
    const speedrun::Time time = speedrun::time_of(600);
    merge(book.entry(course, {}), {{}, 1, {{"campaign/one.toml", time, time}}});
    for (const speedrun::Splits& splits : book.all) {
        speedrun::time_text(splits.sum_of_best());
    }
}

/// Opens the file, changes it and saves it. False if it was damaged.
template <class Saved>
bool open_and_save(const std::filesystem::path& file) {
    career::Store<Saved> store(file);
    const bool was_good = store.take_notices().empty();
    store.update([](Saved& value) { add_to(value); });
    const auto notices = career::Store<Saved>(file).take_notices();
    insist(notices.empty() || (!was_good && notices.front().kind == career::Notice::Kind::too_new),
           "what the game has saved can be read");
    return was_good;
}

struct SaveKind {
    std::string_view name;
    bool (*open_and_save)(const std::filesystem::path& file);
};
constexpr std::array save_kinds{SaveKind{"settings", open_and_save<career::Settings>},
                                SaveKind{"progress", open_and_save<career::Progress>},
                                SaveKind{"records", open_and_save<career::Records>},
                                SaveKind{"earned", open_and_save<career::Earned>},
                                SaveKind{"splits", open_and_save<speedrun::SplitBook>}};

bool try_save(std::string_view bytes) {
    const SourceFile file = parted(bytes);
    const auto* kind = std::ranges::find(save_kinds, file.name, &SaveKind::name);
    return kind != save_kinds.end() &&
           kind->open_and_save(test::ScratchFolder().write(file.name, file.bytes));
}

std::vector<std::string> save_seeds() {
    const test::ScratchFolder folder;
    std::vector<std::string> seeds;
    Diagnostics ignored;
    for (const SaveKind& kind : save_kinds) {
        kind.open_and_save(folder.path() / kind.name);
        seeds.push_back(
            joined({std::string(kind.name), read_file(folder.path() / kind.name, ignored).value()}));
    }
    return seeds;
}

} // namespace

Reader saves_reader() {
    return {"saves", try_save, save_seeds};
}

} // namespace ib::fuzz
