#pragma once

#include "cli/common.hpp"

// Each `declare_` function says what a command accepts and what it does.

namespace ib::cli {

/// Also what happens with no command: the title screen.
void declare_play(Syntax program, const CommonOptions& common);
void declare_survival(Syntax program, const CommonOptions& common);
void declare_check(Syntax program, const CommonOptions& common);
void declare_pack(Syntax program, const CommonOptions& common);
void declare_install(Syntax program, const CommonOptions& common);
void declare_convert(Syntax program, const CommonOptions& common);
void declare_link(Syntax program, const CommonOptions& common);
void declare_edit(Syntax program, const CommonOptions& common);
void declare_sim(Syntax program, const CommonOptions& common);
void declare_watch(Syntax program, const CommonOptions& common);
void declare_export(Syntax program, const CommonOptions& common);
void declare_verify(Syntax program, const CommonOptions& common);
void declare_board(Syntax program, const CommonOptions& common);
void declare_inputs(Syntax program);
void declare_splits(Syntax program, const CommonOptions& common);
void declare_balance(Syntax program, const CommonOptions& common);

void declare_bench(Syntax program, const CommonOptions& common);
void declare_bench_render(Syntax parent, const CommonOptions& common);
void declare_bench_board(Syntax parent);
void declare_bench_practice(Syntax parent, const CommonOptions& common);
void declare_bench_game(Syntax parent, const CommonOptions& common);

} // namespace ib::cli
