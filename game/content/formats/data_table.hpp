#pragma once

#include "base/core/source.hpp"
#include "content/formats/data_value.hpp"
#include "content/formats/fields.hpp"

#include <any>

namespace ib {

template <class Kind>
std::vector<std::string_view> names_in(const std::vector<Kind>& kinds) {
    std::vector<std::string_view> names;
    names.reserve(kinds.size());
    for (const Kind& kind : kinds) {
        names.emplace_back(kind.name);
    }
    return names;
}

/// Reads one table of a data file. A bad value is reported and leaves its variable alone, so
/// reading always goes on to the end. Afterwards, any key that was never asked for is an error.
/// Keys are asked for in lower case, and match in any.
class DataTable final : public Fields {
public:
    using Reader = std::function<void(DataTable&)>;

    DataTable(const DataValue& table, Source& source, int version = 1);

    /// The version of its format that the file was written in. The table has been upgraded since.
    int version() const { return version_; }

    void number(std::string_view key, float& value, Limits<float> limits) override;
    void integer(std::string_view key, int& value, Limits<int> limits) override;
    void flag(std::string_view key, bool& value) override;
    void text(std::string_view key, std::string& value) override;
    void letter(std::string_view key, char& value) override;
    void slot(std::string_view /*key*/, const Slot& value) override { value.read(*this); }
    void one_of(std::string_view key, std::size_t& index, std::span<const std::string_view> names) override;
    void numbers(std::string_view key, std::vector<float>& values, Limits<float> limits);
    void texts(std::string_view key, std::vector<std::string>& values);

    /// The one of `kinds` that the key names. Null if the key is left out, or is wrong.
    template <class Kind>
    const Kind* named(std::string_view key, const std::vector<Kind>& kinds) {
        std::size_t index = kinds.size();
        one_of(key, index, names_in(kinds));
        return index < kinds.size() ? &kinds[index] : nullptr;
    }

    /// Reads `[key]`, if it is there.
    void with_table(std::string_view key, const Reader& read);
    /// Reads each `[[key]]`.
    void each_in_list(std::string_view key, const Reader& read);
    /// Reads each `[name]` that has not been asked for yet, in the file's order.
    void each_table(const std::function<void(const std::string& name, DataTable&)>& read);
    /// Those not asked for yet, in the file's order.
    std::vector<std::string> unread_keys() const;

    /// Looks without asking for it. Null if it is left out.
    const DataValue* find(std::string_view key) const { return table_.find(key); }
    bool has(std::string_view key) const { return find(key) != nullptr; }
    /// Like `has`, but reports a key that is left out.
    bool require(std::string_view key);
    /// For a value of a shape of its own. Null if it is left out.
    const DataValue* take(std::string_view key);

    /// Of the key's value, or of this table if the key is left out.
    Place place_of(std::string_view key) const;
    Place place() const { return table_.place; }
    void error(std::string_view key, std::string message) {
        source_.error(place_of(key), std::move(message));
    }
    Source& source() { return source_; }
    const DataValue& value() const { return table_; }

    /// What a `Slot` may name, here and in inner tables. The list must outlive the reading.
    template <class Kind>
    void offer(const std::vector<Kind>& kinds) {
        offered_ = &kinds;
    }
    /// Empty if none of that type were.
    template <class Kind>
    const std::vector<Kind>& offered() const {
        static const std::vector<Kind> none;
        const auto* kinds = std::any_cast<const std::vector<Kind>*>(&offered_);
        return kinds != nullptr ? **kinds : none;
    }
    /// For a table whose other keys cannot be judged, after a mistake in one that they depend on.
    void skip_the_rest() { taken_.assign(taken_.size(), true); }
    void report_unknown_keys();

private:
    void nested(std::string_view key, const std::function<void(Fields&)>& describe_inner) override;
    void repeated(std::string_view key, std::size_t count, const std::function<void(std::size_t)>& resize,
                  const std::function<void(Fields&, std::size_t)>& describe_item) override;

    bool expect(const DataValue& value, DataValue::Type type, std::string_view key);
    std::optional<double> number_within(const DataValue& value, std::string_view key, Limits<double> limits);
    std::span<const DataValue> take_list(std::string_view key);
    void read_inner(const DataValue& value, std::string_view key, const Reader& read);

    const DataValue& table_;
    Source& source_;
    int version_;
    const DataTable* parent_ = nullptr;
    std::any offered_;
    std::vector<bool> taken_;
    std::vector<std::string> asked_;
};

} // namespace ib
