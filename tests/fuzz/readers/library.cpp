#include "content/library/library.hpp"

#include "base/core/encoding.hpp"
#include "content/library/pack_label.hpp"
#include "content/library/pack_register.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "support/zips.hpp"
#include "tools/editor/campaign_document.hpp"

namespace ib::fuzz {
namespace {

const std::string two_worlds = R"(format = 1
name = "Tour"
[[world]]
name = "Out"
look = "marsh"
levels = ["one.toml", 'Act\Two.toml']
[[world]]
name = "Back"
levels = ["./act/../three.toml"]
)";

const test::Files toured_levels{
    {"one.toml", "map = 'P.d'"}, {"act/two.toml", "map = 'P.g'"}, {"three.toml", "map = 'P%d'"}};

Library library_in(const test::ScratchFolder& user) {
    return {.user_folder = user.path(),
            .data = test::source_folder() / "data",
            .own_campaign = test::source_folder() / "levels/campaign.toml"};
}

bool opens_whole(const Library& library, const std::filesystem::path& list, const Ruleset& ruleset,
                 Diagnostics& diagnostics) {
    const std::optional<LoadedCampaign> loaded = library.campaign(list, ruleset, diagnostics);
    bool good = loaded.has_value();
    for (std::size_t index = 0; good && index < loaded->campaign.levels.size(); ++index) {
        const CampaignLevel& level = loaded->campaign.levels[index];
        insist(level.id.find("/../") == std::string::npos, "a campaign's levels lie in its home");
        insist(find_level(loaded->campaign, level.file) == index, "no level is listed twice");
        good = library.level(*loaded, index, diagnostics).has_value();
    }
    return good;
}

/// The editor opens any list that is TOML, however wrong.
void try_editing_a_list(std::string_view bytes) {
    Diagnostics diagnostics;
    auto list = editor::CampaignDocument::open(std::string(bytes), "list.toml", diagnostics);
    verdict(list.has_value(), diagnostics);
    if (!list) {
        return;
    }
    list->add_world("New", "marsh");
    if (const std::size_t worlds = list->world_count(); worlds > 0 && !list->levels_of(0).empty()) {
        list->move_level({0, 0}, {worlds - 1, 0});
        list->move_world(0, list->world_count() - 1);
    }
    list->set_text({}, "opening", "Once");
    while (list->can_undo()) {
        list->undo();
    }
    insist(list->bytes() == bytes, "undoing every edit of a list gives the same bytes");
}

bool try_campaign(std::string_view bytes) {
    try_editing_a_list(bytes);
    const test::ScratchFolder user;
    test::write_all(user, test::within("levels/", toured_levels));
    const std::filesystem::path list = user.write("levels/tour.toml", bytes);
    const Library library = library_in(user);
    library.list_custom();
    Diagnostics diagnostics;
    return verdict(opens_whole(library, list, {own_rules()}, diagnostics), diagnostics);
}

std::vector<std::string> campaign_seeds() {
    return {two_worlds, recoded("\ufeff" + two_worlds, Encoding::utf8, Encoding::utf16_little),
            "world = [{ name = 'W', levels = ['ONE.toml'] }]"};
}

bool try_zip(std::string_view bytes) {
    const test::ScratchFolder user;
    const std::filesystem::path zip = user.write("mods/pack.zip", bytes);
    const Library library = library_in(user);
    Diagnostics diagnostics;
    const std::optional<Ruleset> ruleset = library.rules(zip, diagnostics);
    if (!ruleset) {
        return verdict(false, diagnostics);
    }
    bool good = true;
    for (const std::string& name : ruleset->mod->recordings) {
        good = ruleset->mod->read_recording(name, diagnostics) && good;
    }
    for (const CustomEntry& entry : library.list_custom()) {
        insist(entry.file.lexically_normal().string().starts_with(zip.string()), "no name leads outside");
        if (entry.kind == CustomEntry::Kind::level) {
            good = library.level(entry.file, *ruleset, diagnostics) && good;
        } else if (entry.kind == CustomEntry::Kind::campaign) {
            good = opens_whole(library, entry.file, *ruleset, diagnostics) && good;
        }
    }
    return verdict(good, diagnostics);
}

std::vector<std::string> zip_seeds() {
    test::Files mod = test::within("levels/", toured_levels);
    mod.insert({{"levels/tour.toml", two_worlds},
                {"Data/player.toml", "player.health = 9"},
                {"Data/sounds/cannon.wav", "RIFF"},
                {"__MACOSX/._levels", ""}});
    const test::ScratchFolder folder;
    std::vector<std::string> seeds;
    Diagnostics ignored;
    for (const test::Files& files : {toured_levels, mod, test::within("pack\\", mod)}) {
        seeds.push_back(read_file(test::write_zip(folder, "seed.zip", files), ignored).value());
    }
    return seeds;
}

/// As a pack's label, and as the register of installed ones.
bool try_pack_file(std::string_view bytes) {
    Diagnostics diagnostics;
    if (const std::optional<PackLabel> label = parse_pack_label(bytes, "pack.toml", diagnostics)) {
        insist(parse_pack_label(label_as_toml(*label), "pack.toml", diagnostics) == label,
               "a label is written as it was read");
        insist(std::is_eq(compare_versions(label->version, label->version)), "a version equals itself");
        return verdict(true, diagnostics);
    }
    const test::ScratchFolder user;
    user.write("packs.toml", bytes);
    const Library library = library_in(user);
    diagnostics = {};
    const std::optional<PackRegister> packs = read_pack_register(library, diagnostics);
    insist(!packs || (write_pack_register(library, *packs, diagnostics) &&
                      read_pack_register(library, diagnostics)),
           "a register is read as it was written");
    return verdict(packs.has_value(), diagnostics);
}

std::vector<std::string> pack_file_seeds() {
    return {"name = 'Wasps'\nauthor = \"Zo\u00eb\"\nversion = 1.10 # new\ndescription = '''\nTwo\nlines'''",
            "[[pack]]\nname = 'Wasps'\nfile = 'mods/w.zip'\ntop = 'w/'\nrecords = 'w.zip/'"};
}

} // namespace

Reader pack_reader() {
    return {"pack", try_pack_file, pack_file_seeds};
}

Reader campaign_reader() {
    return {"campaign", try_campaign, campaign_seeds};
}

Reader zip_reader() {
    return {"zip", try_zip, zip_seeds};
}

} // namespace ib::fuzz
