#pragma once

#include "records/replay/bytes.hpp"
#include "records/replay/testimony.hpp"

#include <functional>

namespace ib::replay {

/// Writes or reads values as bytes, so that one list of a thing's fields serves both ways. In reading, it
/// throws `Damaged` at a value that is past its `most`.
class Coder {
public:
    /// For writing.
    Coder() = default;
    /// For reading.
    explicit Coder(std::string_view bytes) : reading_(true), unread_(bytes) {}

    bool reading() const { return reading_; }
    std::string& written() { return written_; }
    std::string_view& unread() { return unread_; }

    /// A number or an enum.
    template <class Whole>
    void whole(Whole& value, Whole most) {
        if (reading_) {
            value = static_cast<Whole>(take_number(unread_, static_cast<std::uint64_t>(most)));
        } else {
            put_number(written_, static_cast<std::uint64_t>(value));
        }
    }
    void flag(bool& value) { whole(value, true); }
    /// From 0 to a million.
    void exact(float& value);
    void real_time(RealTime& time);
    void text(std::string& value, std::size_t most_bytes);

    /// `code` is called with this coder and each item.
    template <class Item, class Code>
    void list(std::vector<Item>& items, std::size_t most, Code code) {
        std::size_t count = items.size();
        whole(count, most);
        items.resize(count);
        for (Item& item : items) {
            std::invoke(code, *this, item);
        }
    }

    /// Likewise, with the value if there is one.
    template <class Value, class Code>
    void maybe(std::optional<Value>& value, Code code) {
        bool present = value.has_value();
        flag(present);
        if (present) {
            std::invoke(code, *this, value ? *value : value.emplace());
        }
    }

private:
    bool reading_ = false;
    std::string written_;
    std::string_view unread_;
};

} // namespace ib::replay
