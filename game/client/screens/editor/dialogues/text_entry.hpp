#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ib::client {

/// Text that is being typed, with its caret and its selection. Places in it are in bytes.
class TextEntry {
public:
    /// With no `longest_passage` it is one line, which begins selected so that typing replaces it.
    TextEntry(std::string text, int longest_passage);

    /// In place of the selection, and as much as there is room for.
    void insert(std::string_view text);
    /// Any that needs no knowledge of where lines break, such as "Ctrl+Shift+Left".
    void obey(std::string_view chord);
    void move_to(std::size_t place, bool selecting);

    const std::string& text() const { return now_.text; }
    std::size_t caret() const { return now_.caret; }
    std::size_t selection_begin() const { return std::min(now_.anchor, now_.caret); }
    std::size_t selection_end() const { return std::max(now_.anchor, now_.caret); }
    bool has_selection() const { return now_.anchor != now_.caret; }
    bool is_passage() const { return longest_passage_ > 0; }
    /// The last that was put in did not all fit.
    bool overflowed() const { return overflowed_; }

private:
    struct State {
        std::string text;
        std::size_t caret = 0;
        std::size_t anchor = 0; ///< the other end of the selection
    };

    /// Where the caret would go: `way` is -1 or 1.
    std::size_t step(int way, bool by_word) const;
    void obey_command(std::string_view chord);
    void turn_back(std::vector<State>& from, std::vector<State>& to);

    int longest_passage_;
    State now_;
    std::vector<State> past_;
    std::vector<State> future_;
    bool mid_word_ = false; ///< the next letter is undone along with the last
    bool overflowed_ = false;
};

} // namespace ib::client
