#pragma once

#include "base/core/names.hpp"
#include "content/formats/data_value.hpp"

#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ib {

class DataTable;
class Fields;

/// In characters, for one `text`. Any might be shown, and so laid out on every frame.
inline constexpr int longest_text = 10'000;

/// Both ends are allowed.
template <class Number>
struct Limits {
    Number low;
    Number high;
};

/// The value of a key that names one of a list of things, or is "none", or is a table of changes to the
/// thing: a tank's gun, for one.
struct Slot {
    std::string_view name;                 ///< of the thing in it
    std::function<void(Fields&)> describe; ///< that thing's keys; empty if there is none
    std::function<void(DataTable&)> read;  ///< fills it, from the table that has its key
};

/// What a saved table holds that this release does not know. It is carried from reading to writing.
struct UnknownKeys {
    /// Those of a known inner table stand in a table of its name.
    std::vector<DataValue> items;

    /// They take no part in comparing the struct that carries them.
    friend bool operator==(const UnknownKeys& /*one*/, const UnknownKeys& /*other*/) { return true; }
};

/// Each struct that data fills names its keys once, in `describe(Fields&, Struct&)`, and whatever
/// reads or writes data walks that list. A key that a file leaves out keeps the value that it had,
/// so a member whose starting value is outside its limits is a required key.
class Fields {
public:
    virtual ~Fields() = default;

    virtual void number(std::string_view key, float& value, Limits<float> limits) = 0;
    virtual void integer(std::string_view key, int& value, Limits<int> limits) = 0;
    virtual void flag(std::string_view key, bool& value) = 0;
    virtual void text(std::string_view key, std::string& value) = 0;
    /// One printable ASCII character.
    virtual void letter(std::string_view key, char& value) = 0;
    /// Unless overridden, it walks the thing in the slot as a table.
    virtual void slot(std::string_view key, const Slot& value) {
        if (value.describe) {
            nested(key, value.describe);
        }
    }

    // These three matter only to saves, which are read past their mistakes.

    /// Where this table's unknown keys are kept. An entry of a list says so before naming any key.
    virtual void keep_unknown(UnknownKeys& /*keys*/) {}
    /// If one of these is damaged, this entry of a list would mislead, and is left out.
    virtual void essential(std::initializer_list<std::string_view> /*keys*/) {}
    /// A text that was read is not one that its key can have.
    virtual void reject(std::string_view /*key*/, std::string_view /*rule*/) {}

    template <class Enum>
    void choice(std::string_view key, Enum& value) {
        auto index = static_cast<std::size_t>(value);
        one_of(key, index, names_of(Enum{}));
        value = static_cast<Enum>(index);
    }

    template <class Struct>
    void table(std::string_view key, Struct& value) {
        nested(key, [&](Fields& inner) { describe(inner, value); });
    }

    /// A list of tables. One that is given replaces the whole of `values`.
    template <class Struct>
    void list(std::string_view key, std::vector<Struct>& values) {
        repeated(
            key, values.size(), [&](std::size_t count) { values.resize(count); },
            [&](Fields& inner, std::size_t index) { describe(inner, values[index]); });
    }

protected:
    virtual void one_of(std::string_view key, std::size_t& index,
                        std::span<const std::string_view> names) = 0;
    virtual void nested(std::string_view key, const std::function<void(Fields&)>& describe_inner) = 0;
    virtual void repeated(std::string_view key, std::size_t count,
                          const std::function<void(std::size_t)>& resize,
                          const std::function<void(Fields&, std::size_t)>& describe_item) = 0;
};

} // namespace ib
