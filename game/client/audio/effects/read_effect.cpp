#include "client/audio/effects/read_effect.hpp"

#include "content/formats/data_table.hpp"

namespace ib::audio {
namespace {

template <class Enum>
void read_optional(DataTable& table, std::string_view key, std::optional<Enum>& value) {
    Enum chosen{};
    table.choice(key, chosen);
    if (table.has(key)) {
        value = chosen;
    }
}

Line read_jingle(DataTable& table) {
    std::string text;
    table.text("notes", text);
    Line line = read_line(text, Spelling::notes, 0);
    for (const Symbol& symbol : line.symbols) {
        if (!key_named(symbol.text)) {
            table.error("notes", "'" + symbol.text + "' is not a note; write one such as F#4");
        }
    }
    if (line.bars > 8) {
        table.error("notes", "an effect may have at most 8 bars; write anything longer as music");
    }
    return line;
}

} // namespace

Effect read_effect(Effect effect, DataTable& table) {
    read_optional(table, "on", effect.trigger.kind);
    read_optional(table, "team", effect.trigger.team);
    table.texts("names", effect.trigger.words);
    table.number("min_size", effect.trigger.min_size, {0, 1'000'000});

    table.list("layers", effect.layers);
    if (Line notes = read_jingle(table); table.has("notes") || effect.notes.symbols.empty()) {
        effect.notes = std::move(notes);
    }
    table.number("bar", effect.bar, {0.01F, 4});
    table.number("reverb", effect.reverb, {0, 2});
    table.number("hall", effect.hall, {0.1F, 5});
    table.number("loop", effect.loop, {0, 5});
    table.number("level", effect.level, {-60, 0});

    table.integer("takes", effect.takes, {1, 8});
    table.number("variety", effect.variety, {0, 6});
    table.number("lasts", effect.lasts, {0, 5});
    table.number("gap", effect.gap, {0, 60});
    table.choice("priority", effect.priority);
    table.flag("placed", effect.placed);
    return effect;
}

} // namespace ib::audio
