#include "cli/commands.hpp"
#include "cli/windowed.hpp"
#include "tools/editor/document.hpp"

namespace ib::cli {
namespace {

Status edit_level(const std::string& path, const CommonOptions& common) {
    if (!path.empty()) {
        const auto rules = load_rules(common.library.mod_holding(path));
        Diagnostics diagnostics;
        const bool opens = rules && editor::open_document(path, rules, diagnostics).has_value();
        report(diagnostics);
        if (!opens) {
            return Status::failure;
        }
    }
    return run_in_window(common, {screens::to::Editor{path}});
}

} // namespace

void declare_edit(Syntax program, const CommonOptions& common) {
    const auto path = std::make_shared<std::string>();
    Syntax edit = program.command("edit", "Open the level editor");
    edit.optional_text("LEVEL", *path, "The level file. If there is none there yet, a new level is begun");
    edit.action([path, &common] { return edit_level(*path, common); });
}

} // namespace ib::cli
