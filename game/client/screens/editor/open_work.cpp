#include "client/screens/editor/open_work.hpp"

#include "base/core/encoding.hpp"
#include "client/panels/mistakes.hpp"
#include "client/shell/first_error.hpp"
#include "client/shell/screen_stack.hpp"
#include "content/library/named_path.hpp"
#include "content/library/zip_folder.hpp"

namespace ib::client::editing {

std::string name_of_copy(const Words& words, const std::string& original) {
    return words("editor.copy_of", {{"name", words.level_text(original)}});
}

std::string OpenWork::topic(std::string_view name) const {
    return std::string(name) + (kind_ == editor::Work::campaign ? "_campaign" : "");
}

void OpenWork::after_asking(const Callback& then) {
    interrupt();
    if (!unsaved()) {
        then();
        return;
    }
    const Callback discard = [this, then] {
        file.discard_copy();
        then();
    };
    screen.go(to::Question{topic("unsaved"),
                           title(),
                           {{"save", [this, then] { save(then); }}, {"discard", discard}, {"cancel"}}});
}

void OpenWork::save(const Callback& then) {
    const Callback write = [this, then, path = file.path()] { write_to(path, then); };
    if (file.path().empty()) {
        save_elsewhere(then);
    } else if (!file.changed_on_disk()) {
        write();
    } else {
        to::Question question{"changed",
                              as_utf8(file.path().filename().string()),
                              {{"reload", [this] { reload(); }}, {"overwrite", write}, {"cancel"}}};
        if (save_elsewhere) {
            question.answers.insert(question.answers.begin(),
                                    {"save_as", [this, then] { save_elsewhere(then); }});
        }
        screen.go(std::move(question));
    }
}

/// A zip is never changed. The work may need all else that is in it, so the whole is unpacked.
void OpenWork::write_to(const std::filesystem::path& path, const Callback& then) {
    Diagnostics problems;
    const std::filesystem::path zip = zip_holding(path);
    const std::optional<std::filesystem::path> place = out_of_its_zip(screen.library(), path, problems);
    if (!place || !file.save(*place, bytes(), problems)) {
        note = {first_error(problems), colours::danger};
        return;
    }
    const bool in_browser = screen.user().browser != nullptr;
    const std::string name = in_browser ? short_path(file.path(), screen.library()) : file.path().string();
    const char* const saved = in_browser ? "editor.saved_in_browser" : "editor.saved";
    note = {words(zip.empty() ? saved : "editor.unpacked",
                  {{"file", as_utf8(name)}, {"zip", as_utf8(zip.filename().string())}})};
    if (!zip.empty()) {
        screen.context().tell(std::exchange(note, {}).text); // it must be seen even if the editor is closing
    }
    look_again();
    if (then) {
        then();
    }
}

void OpenWork::reload() {
    Diagnostics problems;
    const std::optional<std::string> on_file = read_file(file.path(), problems);
    interrupt();
    if (on_file && replace(*on_file, problems)) {
        file.reloaded(*on_file);
        file.discard_copy();
        note = {words("editor.reloaded")};
        look_again();
    } else {
        note = {first_error(problems), colours::danger};
    }
}

bool OpenWork::objects_to_quitting() {
    if (!unsaved()) {
        return false;
    }
    screen.close_above();
    // An editor beneath this one may object in its turn.
    after_asking([this] {
        screen.close();
        screen.context().stack.ask_to_close_all();
    });
    return true;
}

bool OpenWork::follow_the_disk() {
    const bool due = file.touched() && !unsaved() && file.changed_on_disk();
    if (due) {
        reload();
    }
    return due;
}

bool OpenWork::keep_a_copy() {
    Diagnostics problems;
    file.safeguard(bytes(), problems);
    if (problems.has_errors()) {
        note = {words("editor.no_copy", {{"why", problems.gravest().message}}), colours::danger};
    }
    return !problems.has_errors();
}

void OpenWork::offer_rescue(std::string subject, const editor::UnsavedCopy& rescue, Callback recover) const {
    const Callback discard = [copy = rescue.copy] {
        std::error_code gone;
        std::filesystem::remove(copy, gone);
    };
    screen.go(to::Question{topic("rescue"),
                           std::move(subject),
                           {{"recover", std::move(recover)}, {"discard", discard}, {"later"}}});
}

bool OpenWork::do_pending() {
    const std::vector<Callback> due = std::exchange(pending_, {});
    for (const Callback& callback : due) {
        callback();
    }
    return !due.empty();
}

} // namespace ib::client::editing
