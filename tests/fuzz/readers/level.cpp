#include "content/formats/data_writer.hpp"
#include "content/levels/flaws.hpp"
#include "content/levels/read_level.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"

namespace ib::fuzz {
namespace {

bool try_level(std::string_view bytes) {
    Diagnostics diagnostics;
    std::optional<Level> level = parse_level(bytes, "level.toml", *own_rules(), diagnostics);
    if (level) {
        find_flaws(*level, *own_rules());
        test::play_briefly(setup_of(own_rules(), *level, bytes.size()));
    }
    return verdict(level.has_value(), diagnostics);
}

/// A duel in which every number of one tank is spelt out, so that each is there to be changed.
std::string duel_spelling_out(TankKind kind, bool is_player) {
    const std::string map = "map = '''\nP..%....\n..~.....\n........\n........\n.g......\n'''\n";
    DataWriter writer;
    writer.table(is_player ? "player" : "enemy", kind);
    std::string text = writer.toml();
    if (is_player) {
        for (const std::string_view line : {"parts = []\n", "next_phase = \"\"\n"}) {
            text.erase(text.find(line), line.size());
        }
    } else {
        text.replace(0, text.find(']') + 1,
                     "[[enemy]]\nkind = '" + kind.name + "'\nat = [4, 1]\nalert = true");
    }
    return map + text;
}

std::vector<std::string> level_seeds() {
    std::vector<std::string> seeds{duel_spelling_out(own_rules()->player, true),
                                   test::level_with_everything(*own_rules())};
    for (const TankKind& kind : own_rules()->enemies) {
        seeds.push_back(duel_spelling_out(kind, false));
    }
    for (SourceFile& file : project_files("levels/campaign", ".toml")) {
        seeds.push_back(std::move(file.bytes));
    }
    return seeds;
}

} // namespace

Reader level_reader() {
    return {"level", try_level, level_seeds};
}

} // namespace ib::fuzz
