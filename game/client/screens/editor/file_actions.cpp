#include "client/screens/editor/file_actions.hpp"

#include "base/core/encoding.hpp"
#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "client/panels/mistakes.hpp"
#include "client/platform/input/clipboard.hpp"
#include "client/screens/editor/campaign_opening.hpp"
#include "client/shell/exports.hpp"
#include "client/shell/first_error.hpp"
#include "content/library/level_link.hpp"
#include "tools/editor/copies.hpp"

namespace ib::client::editing {
namespace {

namespace fs = std::filesystem;

/// A new level for an empty path. One with another mod needs an editor with that mod's data.
void open_file(EditorState& state, const fs::path& path) {
    const Screen& screen = state.screen;
    if (!path.empty() && screen.library().mod_holding(path) != screen.data().mod->folder) {
        screen.close();
        screen.go(to::Editor{path, state.over_campaign});
    } else if (const std::optional<editor::Document> document = read_document(screen.context(), path)) {
        state.take(*document, {screen.library().user_folder, path, document->bytes()});
        if (!path.empty()) {
            offer_unsaved_copy(state, path);
        }
    }
}

void ask_what_to_open(EditorState& state, to::LevelList::Purpose purpose) {
    const auto take = [&state](const to::LevelList::Choice& choice) {
        if (choice.is_campaign) {
            switch_to_campaign(state, choice.file);
            return true;
        }
        state.after_asking([&state, choice] {
            if (const auto file =
                    choice.as_a_copy ? make_copy(state.screen.context(), choice.file) : choice.file) {
                open_file(state, *file);
            }
        });
        return true;
    };
    state.screen.go(to::LevelList{purpose, take});
}

void resume(EditorState& state, const editor::UnsavedCopy& rescue, editor::Document document) {
    Diagnostics harmless;
    state.take(std::move(document), {state.screen.library().user_folder, rescue.file,
                                     read_file(rescue.file, harmless).value_or("")});
    state.file.adopt(rescue);
}

fs::path name_for_reading(const GameData& data, const fs::path& path) {
    return path.empty() ? fs::path(data.words("editor.untitled")) : path;
}

} // namespace

std::optional<editor::Document> read_document(const Context& context, const fs::path& path) {
    Diagnostics problems;
    std::optional<editor::Document> document =
        path.empty()
            ? editor::Document::open(editor::blank_level(), name_for_reading(*context.data, path).string(),
                                     context.data->rules, problems)
            : editor::open_document(context.library, path, *context.data, problems);
    if (!document) {
        context.tell(first_error(problems));
    }
    return document;
}

std::optional<fs::path> make_copy(const Context& context, const fs::path& level) {
    Diagnostics problems;
    std::optional<fs::path> copy = editor::copy_to_edit(
        context.library, level, problems, std::bind_front(name_of_copy, std::cref(context.data->words)));
    context.tell(copy ? context.data->words("editor.is_a_copy",
                                            {{"file", as_utf8(short_path(*copy, context.library))}})
                      : first_error(problems));
    return copy;
}

void leave(EditorState& state) {
    state.after_asking([&state] { state.screen.close(); });
}

void start_afresh(EditorState& state) {
    state.after_asking([&state] { open_file(state, {}); });
}

void choose_a_level(EditorState& state) {
    using enum to::LevelList::Purpose;
    ask_what_to_open(state, state.over_campaign ? open_level : open_any);
}

void go_to_a_campaign(EditorState& state) {
    state.over_campaign ? leave(state) : ask_what_to_open(state, to::LevelList::Purpose::open_campaign);
}

void save_as(EditorState& state, const Callback& then) {
    const Words& words = state.words;
    // Anywhere else, a mod's level would be without its mod.
    const bool stays = has_mod(state.draft().rules->sources) &&
                       !state.screen.library().mod_holding(state.file.path()).empty();
    const char* const help =
        state.screen.user().browser != nullptr ? "editor.save_in_browser_help" : "editor.save_help";
    state.screen.go(to::TextPrompt{
        words("editor_order.save_as"), words(stays ? "editor.save_in_mod_help" : help), state.level().name,
        [&state, then, stays](const std::string& name) {
            fs::path path = editor::level_path_for(state.screen.library().user_folder, name);
            path = stays ? state.file.path().parent_path() / path.filename() : path;
            const Callback write = [&state, name, path, then] {
                if (find(state.draft().file, "name") == nullptr && !trimmed(name).empty()) {
                    state.editor.edit(
                        [&](Draft& draft) { set(draft.file, "name", editor::text_node(trimmed(name))); });
                }
                state.write_to(path, then);
            };
            if (std::error_code error; fs::exists(path, error)) {
                state.screen.go(to::Question{"taken",
                                             as_utf8(path.filename().string()),
                                             {{"rename", [&state, then] { save_as(state, then); }},
                                              {"overwrite", write},
                                              {"cancel"}}});
            } else {
                write();
            }
        }});
}

void share(EditorState& state) {
    state.editor.interrupt();
    const std::optional<std::string> link = link_to(state.editor.document.bytes());
    const bool needs_mod = has_mod(state.draft().rules->sources);
    if (needs_mod || !link) {
        state.note = {state.words(needs_mod ? "link.needs_mod" : "link.will_not_fit"), colours::danger};
        return;
    }
    const Browser* const page = state.screen.user().browser;
    platform::set_clipboard_text((page != nullptr ? page->address() : "") + *link);
    state.note = {state.words(page != nullptr ? "link.copied" : "link.copied_bare")};
}

void export_level(EditorState& state) {
    state.editor.interrupt();
    export_file(state.screen.context(),
                fs::path("exports") / (editor::portable_name(state.level().name) + ".toml"),
                state.editor.document.bytes());
}

void make_a_pack(EditorState& state) {
    state.editor.interrupt();
    state.save([&state] { state.screen.go(to::PackForm{state.file.path(), state.level().name}); });
}

void offer_unsaved_copy(EditorState& state, const fs::path& path) {
    const std::optional<editor::UnsavedCopy> rescue =
        editor::find_unsaved_copy(state.screen.library().user_folder, path);
    Diagnostics harmless;
    const std::optional<editor::Document> document =
        rescue ? editor::Document::open(rescue->bytes,
                                        name_for_reading(state.screen.data(), rescue->file).string(),
                                        state.screen.data().rules, harmless)
               : std::nullopt;
    if (document) {
        state.offer_rescue(document->level()->name, *rescue,
                           [&state, rescue, document] { resume(state, *rescue, *document); });
    }
}

} // namespace ib::client::editing
