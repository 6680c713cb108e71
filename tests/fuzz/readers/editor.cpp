#include "base/core/encoding.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "support/doodler.hpp"
#include "tools/editor/document.hpp"

namespace ib::fuzz {
namespace {

using editor::Document;
using editor::Draft;

constexpr int edits = 4;

std::optional<Document> open_level(std::string_view bytes) {
    Diagnostics diagnostics;
    std::optional<Document> document = Document::open(bytes, "level.toml", own_rules(), diagnostics);
    verdict(document.has_value(), diagnostics);
    return document;
}

/// Whether `whole` is `part` with more put in.
bool keeps_all_of(std::string_view whole, std::string_view part) {
    for (const char byte : whole) {
        part.remove_prefix(part.starts_with(byte) ? 1 : 0);
    }
    return part.empty();
}

void try_adding_a_hint(Document& document) {
    const std::string before = document.bytes();
    const std::size_t hints = document.level()->hints.size();
    const bool made = document.edit(
        [](Draft& draft) { set(draft.hints.emplace_back(), "text", editor::text_node("New")); });
    insist(made, "a hint can be added: " + document.take_refusal());
    insist(document.level()->hints.size() == hints + 1, "the hint is there");
    // A lone table is typed afresh as the first of a list.
    insist(hints == 1 || keeps_all_of(document.bytes(), before), "adding to a level takes nothing from it");
}

bool try_editing(std::string_view bytes) {
    std::optional<Document> document = open_level(bytes);
    if (!document) {
        return false;
    }
    insist(editor::describes(document->draft(), *document->level()), "the editor sees what the game does");
    try_adding_a_hint(*document);

    editor::Doodler doodler{Random(bytes.size())};
    for (int edit = 0; edit < edits; ++edit) {
        Draft meant;
        // One that passes a limit is refused.
        const bool made = document->edit([&](Draft& draft) {
            doodler.change(draft);
            meant = draft;
        });
        insist(!made || editor::describes(meant, *document->level()), "an edit reads back as it was meant");
    }
    const std::optional<Document> again = open_level(document->bytes());
    insist(again && editor::describes(document->draft(), *again->level()), "what is saved opens as it was");
    insist(encoding_of(document->bytes()) == encoding_of(bytes), "the file keeps its encoding");

    for (int edit = 0; edit <= edits; ++edit) {
        document->undo();
    }
    insist(document->bytes() == bytes, "undoing every edit gives the same bytes");
    return true;
}

std::vector<std::string> editor_seeds() {
    std::vector<std::string> seeds{
        std::string(editor::level_in_every_style), editor::blank_level(),
        recoded(editor::level_in_every_style, Encoding::utf8, Encoding::utf16_little)};
    for (SourceFile& file : project_files("levels/campaign", ".toml")) {
        seeds.push_back(std::move(file.bytes));
    }
    return seeds;
}

} // namespace

Reader editor_reader() {
    return {"editor", try_editing, editor_seeds};
}

} // namespace ib::fuzz
