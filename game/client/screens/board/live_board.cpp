#include "client/screens/board/live_board.hpp"

namespace ib::client {
namespace {

/// Leaves enough of a sixtieth of a second to draw the page.
constexpr std::chrono::milliseconds board_work_to_a_frame{10};
/// While results pour in, so that rows can be read.
constexpr std::chrono::milliseconds reranking_interval{500};

} // namespace

LiveBoard::LiveBoard(const Library& library, const replay::ReplayStore& own_replays)
    : shipped_(library), cache_(library.user_folder), own_({own_replays.folder()}, cache_) {
    open({});
}

void LiveBoard::open(std::vector<std::filesystem::path> places) {
    shared_.emplace(std::move(places), cache_);
    first_look_ = true;
    standings_ = {};
    ranked_from_.reset();
}

void LiveBoard::look_again(bool everywhere) {
    expected_.clear();
    own_.look_again();
    if (everywhere) {
        shared_->look_again();
    }
}

void LiveBoard::expect(const std::filesystem::path& file, board::Summary run) {
    expected_.push_back({file, std::make_shared<const board::Verdict>(std::move(run))});
    std::vector<board::Finding> all = shared_->findings();
    all.insert(all.end(), expected_.begin(), expected_.end());
    standings_ = board::rank(all, shipped_);
    ranked_from_.reset();
}

bool LiveBoard::work(const std::string& player) {
    for (const auto end = Clock::now() + board_work_to_a_frame; busy() && Clock::now() < end;) {
        (shared_->busy() ? *shared_ : own_).step();
    }
    first_look_ = first_look_ && busy();
    const std::tuple state(shared_->revision(), own_.revision(), player);
    if (state == ranked_from_ || (checking() && Clock::now() < ranked_at_ + reranking_interval)) {
        return false;
    }
    standings_ = board::rank(shared_->findings(), shipped_, {player, own_.findings()});
    ranked_from_ = state;
    ranked_at_ = Clock::now();
    return true;
}

bool LiveBoard::checking() const {
    return first_look_ || shared_->verifying() || own_.verifying();
}

/// The player's own are counted only once the board's are done, so that the total is the folder's.
std::size_t LiveBoard::done() const {
    return (shared_->busy() ? *shared_ : own_).done();
}

std::size_t LiveBoard::waiting() const {
    return (shared_->busy() ? *shared_ : own_).waiting();
}

} // namespace ib::client
