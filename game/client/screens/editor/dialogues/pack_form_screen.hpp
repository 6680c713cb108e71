#pragma once

#include "client/screens/editor/small_widgets.hpp"
#include "content/library/pack_label.hpp"

namespace ib::client {

/// Fills in a pack's label, which is kept beside its files for next time, and hands out the pack.
class PackFormScreen final : public Screen {
public:
    PackFormScreen(Context context, to::PackForm form);

    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    struct Source {
        std::filesystem::path path;
        std::string_view phrase;
    };

    const std::filesystem::path& source() const { return sources_[chosen_].path; }
    void read_label();
    bool keep_label();
    /// `objection` is why the text would not do, the last time.
    void ask_for(const LabelKey& key, const std::string& text, const std::string& objection = "");
    void make();
    void report(const Diagnostics& problems);
    void show_sources(ui::Gui& gui, ui::Rect row);

    to::PackForm form_;
    std::vector<Source> sources_; ///< that the file could be packed as a part of
    int chosen_ = 0;
    PackLabel label_;
    /// As its file has it. Nothing if that has a mistake, which is left for its maker to mend.
    std::optional<PackLabel> kept_;
    std::vector<editing::ProblemLine> problems_;
    std::size_t first_problem_ = 0;
    editing::Note verdict_;
};

} // namespace ib::client
