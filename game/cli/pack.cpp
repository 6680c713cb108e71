#include "base/core/escapes.hpp"
#include "base/core/text.hpp"
#include "cli/commands.hpp"
#include "client/shell/packing.hpp"

#include <fmt/format.h>

#include <iostream>

namespace ib::cli {
namespace {

struct PackOptions {
    std::string folder;
    std::string zip;
    PackLabel label; ///< what the flags put in place of the folder's own
};

void write_pack(const PackOptions& options, const CommonOptions& common) {
    if (file_ending(options.zip) != ".zip") {
        throw UsageError("a pack's name must end in .zip, and " + in_quotes(options.zip) + " does not");
    }
    protect_inputs(options.zip, {options.folder});
    Diagnostics diagnostics;
    PackLabel label = required(read_pack_label(options.folder, diagnostics), diagnostics);
    for (const LabelKey& key : label_keys) {
        if (const std::string& given = options.label.*key.member; !given.empty()) {
            label.*key.member = given;
        }
    }
    write_file(options.zip,
               required(client::make_pack(common.library, options.folder, label, diagnostics), diagnostics),
               diagnostics);
    report(diagnostics);
    std::cout << printable(fmt::format("{}: {}{}{}", options.zip,
                                       label.name.empty() ? usual_pack_name(options.folder) : label.name,
                                       label.version.empty() ? "" : ", version " + label.version,
                                       label.author.empty() ? "" : ", by " + label.author))
              << '\n';
}

} // namespace

void declare_pack(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<PackOptions>();
    Syntax pack = program.command("pack", "Check a mod or a campaign's folder, and make one file of it");
    pack.text("FOLDER", "", options->folder,
              "A mod's or a campaign's folder; or a level, or a campaign's list");
    pack.text("OUT", "", options->zip, "The .zip to write");
    for (const LabelKey& key : label_keys) {
        const std::string flag = fmt::format("--{}", key.name);
        const auto read = [options, key, flag](const std::string& text) {
            const std::string why =
                trimmed(text).empty() ? " cannot be empty" : why_not_on_a_label(key, text);
            if (!why.empty()) {
                throw UsageError(flag + why);
            }
            options->label.*key.member = trimmed(text);
        };
        pack.custom(flag, "TEXT", read,
                    fmt::format("The pack's {}, in place of that in its pack.toml", key.name));
    }
    pack.action([options, &common] { write_pack(*options, common); });
}

} // namespace ib::cli
