#pragma once

#include "client/screens/editor/small_widgets.hpp"
#include "tools/editor/level_file.hpp"

namespace ib::client::editing {

using Callback = std::function<void()>;

/// What a copy of a level is called, in the player's language.
std::string name_of_copy(const Words& words, const std::string& original);

/// The level or the campaign that an editor has open, and all that is done so that none of it is lost.
class OpenWork {
public:
    OpenWork(const Screen& owner, const std::filesystem::path& path, std::string saved_bytes,
             editor::Work kind)
        : screen(owner), file(owner.library().user_folder, path, std::move(saved_bytes), kind), kind_(kind) {}
    virtual ~OpenWork() = default;
    OpenWork(const OpenWork&) = delete;
    OpenWork& operator=(const OpenWork&) = delete;

    virtual std::string title() const = 0;
    bool unsaved() const { return file.differs_from(bytes()); }

    /// Does `then` at once if nothing is unsaved, and otherwise once the player has saved that or given it
    /// up.
    void after_asking(const Callback& then);
    /// Does `then` only if it does get saved. It asks before it overwrites what another program has written.
    void save(const Callback& then = {});
    /// The same with no question, and that is its file from now on.
    void write_to(const std::filesystem::path& path, const Callback& then);
    /// As `Screen::objects_to_quitting`.
    bool objects_to_quitting();
    /// Reads the file again, if another program has changed it and nothing here is unsaved. True if it tried.
    bool follow_the_disk();
    /// Keeps a copy of unsaved work against a crash. False, with a `note`, if it could not.
    bool keep_a_copy();
    /// `subject` is the title of the work that was rescued.
    void offer_rescue(std::string subject, const editor::UnsavedCopy& rescue, Callback recover) const;

    /// Widgets read the work as they are drawn, so what they do to it waits until all have been.
    void later(Callback callback) { pending_.push_back(std::move(callback)); }

    const Screen& screen;
    const Words& words = screen.data().words;
    editor::LevelFile file;
    Note note;
    /// Asks for another file, saves to it, and does what it is given. Empty for work that has only one.
    std::function<void(const Callback&)> save_elsewhere;

protected:
    /// Does all that was put off until `later`. True if there was any.
    bool do_pending();
    void drop_pending() { pending_.clear(); }

private:
    virtual std::string_view bytes() const = 0;
    /// As one step of undo. False if they will not do.
    virtual bool replace(const std::string& new_bytes, Diagnostics& diagnostics) = 0;
    /// Ends whatever the player is in the middle of.
    virtual void interrupt() {}
    /// It has just been saved, or read again.
    virtual void look_again() {}

    void reload();
    /// That of a question, for this kind of work.
    std::string topic(std::string_view name) const;

    editor::Work kind_;
    std::vector<Callback> pending_;
};

} // namespace ib::client::editing
