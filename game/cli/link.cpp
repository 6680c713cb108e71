#include "cli/commands.hpp"
#include "content/library/level_link.hpp"

#include <fmt/format.h>

#include <iostream>

namespace ib::cli {
namespace {

void print_link(const std::string& file, const CommonOptions& common) {
    Diagnostics diagnostics;
    const match::Setup setup = required(read_battle(file, common, diagnostics), diagnostics);
    const std::optional<std::string> link = link_to(setup.level->source.bytes);
    if (has_mod(setup.rules->sources)) {
        diagnostics.error(file, "this level is played with its mod, which a link cannot hold; share the mod");
    } else if (!link) {
        diagnostics.error(file, fmt::format("this level is too large for a link: the limit is {} MB of TOML, "
                                            "and {} characters once packed; share its file",
                                            largest_linked_level / megabyte, longest_link));
    }
    report(diagnostics);
    std::cout << link.value() << '\n';
}

} // namespace

void declare_link(Syntax program, const CommonOptions& common) {
    const auto file = std::make_shared<std::string>();
    Syntax link = program.command("link", "Print a level as a link, to put after the browser game's address");
    link.text("LEVEL", "", *file, "The level file");
    link.action([file, &common] { print_link(*file, common); });
}

} // namespace ib::cli
