#include "base/core/escapes.hpp"
#include "base/core/json_line.hpp"
#include "base/core/text.hpp"
#include "cli/commands.hpp"
#include "client/shell/installing.hpp"
#include "client/shell/packing.hpp"
#include "content/library/zip_folder.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

// The commands that make a pack, and that install one.

namespace ib::cli {
namespace {

struct PackOptions {
    std::string folder;
    std::string zip;
    PackLabel label; ///< what the flags put in place of the folder's own
};

struct InstallOptions {
    std::string zip;
    bool replace = false;
    bool keep_both = false;
    bool json = false;
};

/// "Hornets, version 1.0, by Ann"
std::string label_in_words(const PackLabel& label) {
    return label.name + (label.version.empty() ? "" : ", version " + label.version) +
           (label.author.empty() ? "" : ", by " + label.author);
}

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
    label.name = label.name.empty() ? usual_pack_name(options.folder) : label.name;
    std::cout << printable(options.zip + ": " + label_in_words(label)) << '\n';
}

std::string installation_as_json(const std::string& zip, const client::Installation& done) {
    const auto label_as_json = [](const PackLabel& label) {
        return JsonValue{{"name", label.name}, {"author", label.author}, {"version", label.version}};
    };
    return json_line({{"file", zip},
                      {"outcome", name_of(done.outcome)},
                      {"pack", done.label.name.empty() ? JsonValue() : label_as_json(done.label)},
                      {"other", done.other ? label_as_json(*done.other) : JsonValue()},
                      {"place", done.place.empty() ? JsonValue() : JsonValue(done.place.string())}});
}

std::vector<std::string> levels_played_in(const std::filesystem::path& user_folder) {
    career::Career alone(user_folder);
    career::Career coop(user_folder / "coop", &alone);
    for (career::Career* saves : {&alone, &coop}) {
        for (const career::Notice& notice : saves->take_notices()) {
            std::cerr << notice.detail;
        }
    }
    return client::levels_played(alone, coop);
}

void install_named_zip(const InstallOptions& options, const CommonOptions& common) {
    using client::InDoubt;
    using enum client::Installation::Outcome;
    if (options.replace && options.keep_both) {
        throw UsageError("--replace and --keep-both cannot both be given");
    }
    const InDoubt in_doubt =
        options.replace ? InDoubt::replace : (options.keep_both ? InDoubt::keep_both : InDoubt::ask);
    Diagnostics diagnostics;
    client::Installation done;
    if (std::error_code ignored; !names_a_zip(options.zip) && std::filesystem::exists(options.zip, ignored)) {
        diagnostics.error(options.zip,
                          "this is not a zip; the command 'pack' makes one of a folder or a level");
    } else {
        done = client::install_zip(common.library, options.zip, levels_played_in(common.library.user_folder),
                                   in_doubt, diagnostics);
    }
    const std::string other = done.other ? label_in_words(*done.other) : "";
    if (done.outcome == older) {
        diagnostics.error(options.zip, "you have a newer version: " + other + "; give --replace to go back");
    } else if (done.outcome == lookalike) {
        diagnostics.error(options.zip, "this may be a version of a pack that you have: " + other +
                                           "; give --replace or --keep-both");
    }
    if (options.json) {
        std::cout << installation_as_json(options.zip, done) << '\n';
    }
    report(diagnostics);
    if (!options.json) {
        std::cout << printable(
                         fmt::format("{}: {}: {}", done.place.string(),
                                     done.outcome == present ? "installed already" : name_of(done.outcome),
                                     label_in_words(done.label)))
                  << '\n';
    }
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

void declare_install(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<InstallOptions>();
    Syntax install = program.command("install", "Check a pack, and install it or update its earlier version");
    install.text("PACK", "", options->zip, "The .zip");
    install.flag("--replace", options->replace,
                 "Replace a newer version, or a pack that is only named alike");
    install.flag("--keep-both", options->keep_both, "Install it beside a pack that is only named alike");
    install.flag("--json", options->json, "Say what came of it in a line of JSON");
    install.action([options, &common] { install_named_zip(*options, common); });
}

} // namespace ib::cli
