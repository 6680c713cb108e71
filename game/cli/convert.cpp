#include "base/core/text.hpp"
#include "cli/commands.hpp"
#include "content/tiled/tiled.hpp"

namespace ib::cli {
namespace {

struct ConvertOptions {
    std::string in;
    std::string out;
};

void convert_level(const ConvertOptions& options, const CommonOptions& common) {
    if (!tiled::format_of(options.out)) {
        throw UsageError("cannot tell the format of " + in_quotes(options.out) +
                         "; end its name with .toml, .tmx, .tmj or .json");
    }
    protect_inputs(options.out, {options.in});
    Diagnostics diagnostics;
    const match::Setup setup = required(read_battle(options.in, common, diagnostics), diagnostics);
    tiled::save_level(*setup.level, *setup.rules, options.out, common.library.data, diagnostics);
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
