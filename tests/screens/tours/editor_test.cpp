#include "client/screens/editor/editor_screen.hpp"
#include "props.hpp"
#include "support/every_trigger.hpp"

namespace ib::client {
namespace {

using EditorTour = test::Tour;

TEST_F(EditorTour, Editor) {
    app.go(to::Editor{sitting.folder.write("crowded.toml", test::crowded_hud)});
    editing::EditorState& state = sitting.on<EditorScreen>()->state();
    state.editor.edit([](editor::Draft& draft) {
        set_goal(draft, Goal::defend);
        draft.things.back().route = {{3, 3}, {9, 3}};
        draft.gates.assign(3, {{{5, 5}, {5, 6}}});
    });
    state.editor.show_wave(2);
    state.editor.select({9, 6});
    sitting.frame();
    for (const std::string_view tab : names_of(editing::Tab{})) {
        state.tab = *from_name<editing::Tab>(tab);
        sitting.tap({"Left Alt"});
        look_at("editor_" + std::string(tab), 0.2F);
    }
    sitting.folder.write("crowded.toml", "map = 'Pg'");
    for (const std::string_view order : {"leave", "open", "save", "save_as"}) {
        app.user.device = platform::Device::pad;
        test::open_and_look_at(sitting, "editor_" + std::string(order),
                               [&] { editing::action_named(order).run(state); });
    }
    state.editor.document.replace(test::one_drone);
    sitting.tap({"F6"});
    while (app.screens.top()->moving()) {
        sitting.frame();
    }
    look_at("editor_bot", 0.3F);
    app.go(to::Editor{});
    look_at("editor_rescue", 0.3F);
}

TEST_F(EditorTour, EditorsTriggersAndPalette) {
    app.go(to::Editor{sitting.folder.write("story.toml", test::level_of_every_trigger)});
    editing::EditorState& state = sitting.on<EditorScreen>()->state();
    const auto glance = [&](const std::string& name) {
        sitting.wait(0.2F); // for the panel to scroll
        test::add_to_gallery(sitting, "editor_" + name);
        expect_it_fits(name);
    };
    state.turn_to(editing::Tab::triggers);
    for (const std::string_view shelf : names_of(editing::Shelf{})) {
        state.shelf = *from_name<editing::Shelf>(shelf);
        glance("shelf_" + std::string(shelf));
    }
    for (int trigger = 0; const editor::Node& table : tables_in(state.draft().file, "trigger")) {
        std::vector<editor::Address> clauses;
        for (const editor::Node& condition : conditions_of(table)) {
            clauses.push_back({{trigger}, "when." + condition.key});
        }
        for (int action = 0; action < std::ssize(listed(table, "do")); ++action) {
            const bool brings = editor::ink_sort_for(verb_of(listed(table, "do")[action]).name).has_value();
            clauses.push_back({{trigger, action, brings ? 0 : -1}});
        }
        for (const editor::Address& clause : clauses) {
            state.editor.open(clause);
            glance("trigger_" + std::to_string(trigger) + "_" + std::to_string(clause.part.action));
        }
        ++trigger;
    }
    state.editor.open({});
    sitting.click(state.words("editor.add_trigger"));
    look_at("editor_conditions", 0.1F);
    for (bool first = true; const editor::Verb& verb : editor::condition_verbs()) {
        if (editor::key_at(state.draft().file, {{4}, "when." + std::string(verb.name)}).limits.high > 0) {
            sitting.click(state.words("editor_verb." + std::string(verb.name)));
            glance(std::string(verb.name));
            if (!std::exchange(first, false)) {
                state.editor.undo(); // or so many would scroll the button out of sight
            }
            sitting.click(state.words("editor.add_condition"));
        }
    }
    sitting.tap({"Escape"});
    sitting.click(state.words("editor.add_action"));
    look_at("editor_actions", 0.1F);
}

} // namespace
} // namespace ib::client
