#include "client/audio/effects/effect.hpp"
#include "client/audio/music/score.hpp"
#include "client/audio/music/score_player.hpp"
#include "client/shell/credits.hpp"
#include "client/shell/modes.hpp"
#include "client/ui/words.hpp"
#include "client/view/looks.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/read_rules.hpp"
#include "content/levels/read_level.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "records/career/rewards.hpp"
#include "rules/survival/plan.hpp"
#include "rules/survival/run.hpp"
#include "support/folders.hpp"
#include "tools/bot/bot.hpp"
#include "tools/range/firing_range.hpp"

// One file of data/, or of a mod, at a time, with the game's own for the rest.

namespace ib::fuzz {
namespace {

void try_rules(const SourceFile& file, Diagnostics& diagnostics) {
    std::vector<SourceFile> sources = own_rules()->sources;
    std::erase_if(sources, [&](const SourceFile& own) { return own.name == file.name; });
    sources.push_back(file);
    std::optional<Rules> rules = parse_rules(std::move(sources), diagnostics);
    static const std::string level_text = test::level_with_everything(*own_rules());
    Diagnostics ignored; // good rules may lack what the level names
    if (auto level = rules ? parse_level(level_text, "level.toml", *rules, ignored) : std::nullopt) {
        match::Setup setup = setup_of(std::make_shared<const Rules>(std::move(*rules)), std::move(*level));
        if (file.name.ends_with(hulls_file)) {
            setup.loadout.hull = setup.rules->hulls[file.bytes.size() % setup.rules->hulls.size()].name;
        }
        for (const Modifier& modifier : setup.rules->modifiers) {
            setup.loadout.set(modifier.name, file.name.ends_with(modifiers_file));
        }
        test::play_briefly(setup);
    }
}

void try_survival(const SourceFile& file, Diagnostics& diagnostics) {
    if (auto plan = survival::parse_plan(file, *own_rules(), diagnostics)) {
        test::play_briefly(survival::run_setup(setup_of(own_rules(), {}),
                                               std::make_shared<const survival::Plan>(std::move(*plan))));
    }
}

void try_range(const SourceFile& file, Diagnostics& diagnostics) {
    if (const auto plan = range::parse_plan(file, *own_rules(), diagnostics)) {
        std::ranges::for_each(range::fly(*own_rules(), *plan, plan->first_shot).frames, test::insist_finite);
    }
}

void try_bots(const std::filesystem::path& folder, Diagnostics& diagnostics) {
    if (const auto skills = bot::read_skills(folder, diagnostics)) {
        const Level level = parse_level("map = 'P..%.g'", "level.toml", *own_rules(), diagnostics).value();
        match::Match battle(setup_of(own_rules(), level));
        bot::Bot bot(*own_rules(), battle.scene(), level.player, skills->back(), 1);
        for (Ticks tick = 0; tick < ticks_per_second; ++tick) {
            battle.tick(bot.act(battle.frame()));
        }
    }
}

void try_sounds(const SourceFile& file, Diagnostics& diagnostics) {
    std::optional<audio::Effect> last;
    parse_data(file.bytes, file.name, formats::data, diagnostics, [&](DataTable& top) {
        top.each_table([&](const std::string& name, DataTable& table) {
            last = audio::read_effect({.name = name}, table);
        });
    });
    if (last && !diagnostics.has_errors()) {
        audio::render(*last, 0);
    }
}

void try_music(const SourceFile& file, Diagnostics& diagnostics) {
    static const std::vector<SourceFile> own_music = project_files("data/music", ".toml");
    const bool is_instruments = file.name.ends_with("instruments.toml");
    std::vector<audio::Instrument> instruments;
    audio::Score score;
    parse_data((is_instruments ? file : *find_named(own_music, "instruments.toml")).bytes, "instruments.toml",
               formats::data, diagnostics,
               [&](DataTable& top) { instruments = audio::read_instruments(top); });
    parse_data((is_instruments ? own_music.front() : file).bytes, "score.toml", formats::data, diagnostics,
               [&](DataTable& top) { score = audio::read_score(top, instruments); });
    if (diagnostics.has_errors()) {
        return;
    }
    audio::ScorePlayer band;
    band.begin(score);
    for (int block = 0; block < 100; ++block) {
        const audio::Stereo sample = band.next(1).back();
        insist(std::isfinite(sample.left + sample.right), "music is finite");
    }
}

/// For the readers that open their files themselves. False if none has that name.
bool try_on_disk(const SourceFile& file, Diagnostics& diagnostics) {
    const test::ScratchFolder folder;
    if (file.name == "bots.toml") {
        try_bots(folder.write(file.name, file.bytes).parent_path(), diagnostics);
    } else if (file.name == "looks.toml") {
        view::read_looks(folder.write(file.name, file.bytes).parent_path(), diagnostics);
    } else if (file.name.starts_with("text/")) {
        ui::Words(folder.write("en.toml", file.bytes).parent_path(), diagnostics)("menu.back", {{"n", 1}});
    } else {
        return false;
    }
    return true;
}

bool try_data(std::string_view bytes) {
    const SourceFile file = parted(bytes);
    Diagnostics diagnostics;
    if (find_named(own_rules()->sources, file.name) != nullptr || file.name.starts_with(mod_prefix)) {
        try_rules(file, diagnostics);
    } else if (file.name == "survival.toml") {
        try_survival(file, diagnostics);
    } else if (file.name == "track.toml") {
        career::parse_track(file, *own_rules(), diagnostics);
    } else if (file.name == "feats.toml") {
        career::parse_feats(file, *own_rules(), diagnostics);
    } else if (file.name == "range.toml") {
        try_range(file, diagnostics);
    } else if (file.name == "modes.toml") {
        client::parse_modes(file, diagnostics);
    } else if (file.name == "credits.toml") {
        client::parse_credits(file, diagnostics);
    } else if (file.name == "practice.toml") {
        parse_level(file.bytes, file.name, *own_rules(), diagnostics); // the level reader plays levels
    } else if (file.name.starts_with("sounds/")) {
        try_sounds(file, diagnostics);
    } else if (file.name.starts_with("music/")) {
        try_music(file, diagnostics);
    } else if (!try_on_disk(file, diagnostics)) {
        return false;
    }
    return !diagnostics.has_errors();
}

std::vector<std::string> data_seeds() {
    std::vector<std::string> seeds{joined({std::string(mod_prefix) + "enemies.toml",
                                           "[gunner]\nspeed = 2\n[hornet]\nbase = 'scout'\nletter = 'y'\n"}),
                                   joined({std::string(mod_prefix) + "modifiers.toml",
                                           "[odd]\nenemies.scale.gun.speed = 2\nterrain.floor.carry = 1\n"})};
    for (const SourceFile& file : project_files("data", ".toml")) {
        seeds.push_back(joined(file));
    }
    return seeds;
}

} // namespace

Reader data_reader() {
    return {"data", try_data, data_seeds};
}

} // namespace ib::fuzz
