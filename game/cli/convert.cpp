#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "cli/commands.hpp"
#include "cli/tile_pictures.hpp"
#include "client/hud/battle_picture.hpp"
#include "content/formats/proofread.hpp"
#include "content/tiled/tiled.hpp"

namespace ib::cli {
namespace {

struct ConvertOptions {
    std::string in;
    std::string out;
};

/// Only from TOML to TOML is the text itself copied.
void warn_of_lost_comments(const ConvertOptions& options, const Level& level, Diagnostics& diagnostics) {
    Diagnostics ignored;
    std::optional<Place> comment;
    if (tiled::format_of(options.in) == tiled::LevelFormat::tmx) {
        const Source map(options.in, read_file(options.in, ignored).value_or(""), ignored);
        if (const std::size_t offset = map.text().find("<!--"); offset != std::string::npos) {
            comment = map.place_of(offset);
        }
    } else if (!tiled::is_tiled_map(options.in) && tiled::is_tiled_map(options.out)) {
        Source text(options.in, level.source.bytes, ignored);
        comment = proofread_toml(text).value_or(Proofread{}).first_comment;
    }
    if (comment) {
        diagnostics.add(
            {Severity::warning, options.in, *comment,
             "comments are dropped from " + in_quotes(options.out) + "; keep this file if you need them"});
    }
}

void convert_level(const ConvertOptions& options, const CommonOptions& common) {
    if (!tiled::format_of(options.out)) {
        throw UsageError("cannot tell the format of " + in_quotes(options.out) +
                         "; end its name with .toml, .tmx, .tmj or .json");
    }
    protect_inputs(options.out, {options.in});
    Diagnostics diagnostics;
    const match::Setup setup = required(read_battle(options.in, common, diagnostics), diagnostics);
    // Whatever is wrong with a mod's looks is for `check` to tell, and costs only a picture here.
    Diagnostics harmless;
    const Library& library = common.library;
    const Ruleset ruleset =
        library.rules(library.mod_holding(options.in), harmless).value_or(Ruleset{setup.rules});
    const view::Looks looks = view::read_looks(library.data, harmless, *ruleset.mod).value_or(view::Looks{});
    platform::Atlas atlas = client::atlas_for(library.data, *setup.rules);
    const auto portray = [&](const tiled::Meaning& thing) {
        return tile_picture(thing, *setup.rules, looks, atlas);
    };
    if (tiled::save_level(*setup.level, *setup.rules, options.out, library.data, diagnostics, portray)) {
        warn_of_lost_comments(options, *setup.level, diagnostics);
    }
    report(diagnostics);
}

} // namespace

void declare_convert(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<ConvertOptions>();
    Syntax convert = program.command("convert", "Convert a level between TOML and Tiled's formats");
    convert.text("IN", "", options->in, "The level file");
    convert.text("OUT", "", options->out, "The file to write: .toml, .tmx, .tmj or .json");
    convert.action([options, &common] { convert_level(*options, common); });
}

} // namespace ib::cli
