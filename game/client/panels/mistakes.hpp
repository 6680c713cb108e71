#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// The first error: its file and line, the line itself with the place marked, and the cause.
class MistakeNote {
public:
    /// `mistakes` is not empty. If it holds no error, the note is of its first warning.
    MistakeNote(const Diagnostics& mistakes, const Library& library);

    /// "levels/duel.toml:4: unknown key 'sped'"
    std::string in_brief() const { return place_ + ": " + cause_; }
    float height(const ui::Pen& pen, float width) const;
    void draw(ui::Pen& pen, ui::Rect area, const ui::Words& words) const;

private:
    void draw_quotation(ui::Pen& pen, ui::Rect box) const;

    std::string place_;
    std::string cause_;
    std::string quoted_;
    std::size_t marked_ = 0; ///< bytes into `quoted_`
    int others_ = 0;
};

/// From the user's folder or the game's, if it lies in one of them. Otherwise its bare name.
std::string short_path(const std::filesystem::path& file, const Library& library);

/// Prints them all, and tells the player the first.
void tell_mistakes(const Context& context, const Diagnostics& mistakes);

} // namespace ib::client
