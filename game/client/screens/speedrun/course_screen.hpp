#pragma once

#include "client/screens/speedrun/splits_table.hpp"

namespace ib::client {

/// Speedrun mode's front page: the choice of category, and the times to beat in it.
class CourseScreen final : public Screen {
public:
    CourseScreen(Context context, std::vector<speedrun::Course> courses,
                 std::shared_ptr<career::Store<speedrun::SplitBook>> book);

    void show(ui::Gui& gui) override;
    void came_to_top() override;

private:
    const speedrun::Course& course() const;
    void show_course_choice(ui::Gui& gui, ui::Rect& area);
    /// Returns help for the option that has the focus, if one has.
    std::string show_options(ui::Gui& gui, ui::Rect& area);
    void export_splits();

    /// By `Extent`: all the courses, and which is chosen.
    std::array<std::vector<speedrun::Course>, 3> courses_;
    std::array<int, 3> chosen_{};
    int extent_ = 0;
    std::shared_ptr<career::Store<speedrun::SplitBook>> book_;
    SplitsTable table_;
};

} // namespace ib::client
