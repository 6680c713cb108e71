#pragma once

#include "tools/editor/story_map.hpp"

// Changes to a draft's triggers. Tags and names are given as they come to be needed.

namespace ib::editor {

/// Makes the trigger and the action first, if they are new. A new tag or name is followed by all that used
/// the old.
void put(Draft& draft, const Address& address, Node value);
/// A key, or a whole trigger, action or thing; and whatever means nothing without it.
void take_out(Draft& draft, const Address& address);
/// Swaps a trigger or an action with its neighbour, which must exist. Returns where it now is.
Part reorder(Draft& draft, Part part, int step);

/// Why pointing at the map gave no answer.
enum class Snag : std::uint8_t { nothing_there, mixed_tags };
constexpr auto names_of(Snag /*tag*/) {
    return name_list("nothing_there", "mixed_tags");
}

/// Fills an address with the tiles that were pointed at, the things on them, or a new thing of that `ink`.
/// A tank that is to be woken is put to sleep, and a switch to be pressed is made if there is none.
/// After a snag, the draft is fit only to be thrown away.
std::optional<Snag> answer(Draft& draft, const Address& address, Area pointed, const Ink& ink);
/// Whether a key such as "wake" can name it.
bool suits(const Bearer& bearer, std::string_view key);
/// Of the things on those tiles, the ones that suit it best: enemies, then allies, then props.
std::vector<Bearer> bearers_for(const Draft& draft, std::string_view key, Area pointed);

/// `table` is a thing's, within the draft. An empty tag takes it off.
void retag(Draft& draft, Node& table, std::string_view tag);
/// The name of a trigger, wave or gate within the draft. One that has none is given one.
std::string cue_for(Draft& draft, Node& table);
/// The table must exist, or be the next new one.
Node& reach(Draft& draft, Part part);

/// Replaces each tile or area that the triggers and the objective's marker name.
void move_story(Node& file, const std::function<Area(Area)>& moved);

} // namespace ib::editor
