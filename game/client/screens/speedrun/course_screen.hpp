#pragma once

#include "client/screens/speedrun/splits_table.hpp"

namespace ib::client {

/// Speedrun mode's front page: the choice of category, and the times to beat in it.
class CourseScreen final : public Screen {
public:
    /// A campaign, and all the ways to run it.
    struct Circuit {
        std::shared_ptr<GameData> data;
        std::vector<speedrun::Course> courses;
    };

    /// There is at least one circuit.
    CourseScreen(Context context, std::vector<Circuit> circuits,
                 std::shared_ptr<career::Store<speedrun::SplitBook>> book);

    void show(ui::Gui& gui) override;
    void came_to_top() override;

private:
    const speedrun::Course& course() const;
    void take_circuit();
    void show_circuits(ui::Gui& gui, ui::Rect header);
    void show_course_choice(ui::Gui& gui, ui::Rect& area);
    /// Returns help for the option that has the focus, if one has.
    std::string show_options(ui::Gui& gui, ui::Rect& area);
    void export_splits();

    std::vector<Circuit> circuits_;
    int circuit_ = 0;
    /// By `Extent`: all of its courses, and which is chosen.
    std::array<std::vector<speedrun::Course>, 3> courses_;
    std::array<int, 3> chosen_{};
    int extent_ = 0;
    std::shared_ptr<career::Store<speedrun::SplitBook>> book_;
    SplitsTable table_;
};

} // namespace ib::client
