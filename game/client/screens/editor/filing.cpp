#include "client/screens/editor/filing.hpp"

#include "base/core/encoding.hpp"
#include "base/core/files.hpp"
#include "base/core/text.hpp"

namespace ib::screens::editing {
namespace {

namespace fs = std::filesystem;

std::string file_name_of(const fs::path& path) {
    return as_utf8(path.filename().string());
}

bool write_to(Desk& desk, const fs::path& path) {
    Diagnostics problems;
    if (!desk.file.save(path, desk.bench.document.bytes(), problems)) {
        desk.note = {file_name_of(path) + ": " + problems.all().front().message, colours::danger};
        return false;
    }
    desk.note = {desk.screen.data().words("editor.saved", {{"file", as_utf8(desk.file.path().string())}})};
    return true;
}

Deed writing(Desk& desk, const fs::path& path, const Deed& then) {
    return [&desk, path, then] {
        if (write_to(desk, path) && then) {
            then();
        }
    };
}

void reload(Desk& desk) {
    Diagnostics problems;
    const std::optional<std::string> bytes = read_file(desk.file.path(), problems);
    desk.bench.interrupt();
    if (bytes && desk.bench.document.replace(*bytes)) {
        desk.file.reloaded(*bytes);
        desk.note = {desk.screen.data().words("editor.reloaded")};
    }
}

void open_file(Desk& desk, const fs::path& path, bool as_a_copy) {
    const std::optional<editor::Document> document = read_document(desk.screen.context(), path);
    if (!document) {
        return;
    }
    after_asking(desk, [&desk, document, home = as_a_copy ? fs::path() : path] {
        desk.take(*document, {desk.screen.library().user_folder, home, document->bytes()});
        if (!home.empty()) {
            offer_rescue(desk, home);
        }
    });
}

void resume(Desk& desk, const editor::Rescue& rescue, editor::Document document) {
    Diagnostics harmless;
    desk.take(std::move(document), {desk.screen.library().user_folder, rescue.file,
                                    read_file(rescue.file, harmless).value_or("")});
    desk.file.adopt(rescue);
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
            : editor::open_document(path, context.data->rules, problems);
    if (!document) {
        Diagnostic first = *std::ranges::find(problems.all(), Severity::error, &Diagnostic::severity);
        first.file = file_name_of(path);
        context.tell(headline_of(first));
    }
    return document;
}

void after_asking(Desk& desk, const Deed& deed) {
    desk.bench.interrupt();
    if (!desk.unsaved()) {
        deed();
        return;
    }
    const Deed discard = [&desk, deed] {
        desk.file.discard_copy();
        deed();
    };
    desk.screen.go(
        to::Question{"unsaved",
                     desk.level().name,
                     {{"save", [&desk, deed] { save(desk, deed); }}, {"discard", discard}, {"cancel"}}});
}

void leave(Desk& desk) {
    after_asking(desk, [&desk] { desk.screen.close(); });
}

void start_afresh(Desk& desk) {
    open_file(desk, {}, true);
}

void choose_a_level(Desk& desk) {
    desk.screen.go(
        to::LevelList{[&desk](const fs::path& path, bool shipped) { open_file(desk, path, shipped); }});
}

void save(Desk& desk, const Deed& then) {
    const Deed write = writing(desk, desk.file.path(), then);
    if (desk.file.path().empty()) {
        save_as(desk, then);
    } else if (desk.file.changed_on_disk()) {
        desk.screen.go(to::Question{"changed",
                                    file_name_of(desk.file.path()),
                                    {{"save_as", [&desk, then] { save_as(desk, then); }},
                                     {"overwrite", write},
                                     {"reload", [&desk] { reload(desk); }},
                                     {"cancel"}}});
    } else {
        write();
    }
}

void save_as(Desk& desk, const Deed& then) {
    const Words& words = desk.screen.data().words;
    desk.screen.go(to::TextPrompt{
        words("editor_order.save_as"), words("editor.save_help"), desk.level().name,
        [&desk, then](const std::string& name) {
            const fs::path path = editor::level_path_for(desk.screen.library().user_folder, name);
            const Deed write = [&desk, name, write_file = writing(desk, path, then)] {
                if (find(desk.draft().file, "name") == nullptr && !trimmed(name).empty()) {
                    desk.bench.edit(
                        [&](Draft& draft) { set(draft.file, "name", editor::text_node(trimmed(name))); });
                }
                write_file();
            };
            if (std::error_code error; fs::exists(path, error)) {
                desk.screen.go(to::Question{
                    "taken",
                    file_name_of(path),
                    {{"rename", [&desk, then] { save_as(desk, then); }}, {"overwrite", write}, {"cancel"}}});
            } else {
                write();
            }
        }});
}

void offer_rescue(Desk& desk, const fs::path& path) {
    const std::optional<editor::Rescue> rescue = editor::find_rescue(desk.screen.library().user_folder, path);
    Diagnostics harmless;
    const std::optional<editor::Document> document =
        rescue ? editor::Document::open(rescue->bytes,
                                        name_for_reading(desk.screen.data(), rescue->file).string(),
                                        desk.screen.data().rules, harmless)
               : std::nullopt;
    if (!document) {
        return;
    }
    const Deed discard = [copy = rescue->copy] {
        std::error_code gone;
        fs::remove(copy, gone);
    };
    desk.screen.go(to::Question{"rescue",
                                document->level()->name,
                                {{"recover", [&desk, rescue, document] { resume(desk, *rescue, *document); }},
                                 {"discard", discard},
                                 {"later"}}});
}

bool follow_the_disk(Desk& desk) {
    const bool busy = desk.bench.pressed() || desk.bench.pasting();
    const bool due = !busy && desk.file.touched() && !desk.unsaved() && desk.file.changed_on_disk();
    if (due) {
        reload(desk);
    }
    return due;
}

} // namespace ib::screens::editing
