#include "records/replay/script_writer.hpp"

#include "records/replay/input_script.hpp"

#include <fmt/core.h>

namespace ib::replay {
namespace {

/// As keys where keys would give the very same, and otherwise as a stick.
std::string drive_words(const Command& command) {
    const auto sign = [](int value) { return static_cast<float>(std::clamp(value, -1, 1)); };
    const Vec2 keys{sign(command.drive_x), sign(command.drive_y)};
    Command by_keys;
    by_keys.set_drive(keys);
    if (by_keys.drive_x != command.drive_x || by_keys.drive_y != command.drive_y) {
        return fmt::format(" stick={},{}", command.drive_x, command.drive_y);
    }
    const auto key = [](float way, const char* less, const char* more) {
        return way == 0 ? "" : (way < 0 ? less : more);
    };
    return std::string(key(keys.y, " up", " down")) + key(keys.x, " left", " right");
}

std::string action_words(const Command& command) {
    std::string words = drive_words(command);
    if (const auto aim = command.aim_point()) {
        // As doubles, which print every digit of a 256th.
        words += fmt::format(" aim={},{}", double{aim->x}, double{aim->y});
    }
    for (const auto& [held, word] : {std::pair{command.boost, " boost"},
                                     {command.fire, " fire"},
                                     {command.preview, " preview"},
                                     {command.unlock, " unlock"},
                                     {command.lock, " lock"},
                                     {command.missile, " missile"},
                                     {command.mine, " mine"},
                                     {command.flare, " flare"}}) {
        words += held ? word : "";
    }
    return command.choice == 0 ? words : words + fmt::format(" choose={}", command.choice);
}

} // namespace

std::string script_of(const std::vector<Command>& commands) {
    std::string script = "format = 1\n";
    for (auto first = commands.begin(); first != commands.end();) {
        const auto end = std::find_if(first + 1, commands.end(),
                                      [&](const Command& next) { return next != held_part(*first); });
        script += fmt::format("{}{}\n", end - first, action_words(*first));
        first = end;
    }
    return script;
}

std::string script_of(const Replay& replay, const Battle& battle) {
    const auto one_line = [](std::string text) {
        std::erase_if(text, [](char letter) { return letter == '\n' || letter == '\r'; });
        return text;
    };
    const bool needs_replay = replay.scope == Scope::survival || replay.assists != Assists{} ||
                              replay.difficulty == custom_difficulty;
    const std::string setting =
        needs_replay ? fmt::format("THE_REPLAY --battle {}", &battle - replay.battles.data() + 1)
                     : fmt::format("{} --difficulty {} --seed {}", one_line(battle.level.name),
                                   one_line(replay.difficulty), battle.seed);
    return fmt::format("# {}\n# ironbearing sim {} --ticks {} --input THIS_FILE\n{}",
                       one_line(battle.scene.name), setting, battle.ticks(), script_of(battle.commands));
}

} // namespace ib::replay
