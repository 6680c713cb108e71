// LiveSplit's own library is the judge of what the game imports and exports.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import livesplit from "livesplit-core";
import { native } from "./player.js";

const scratch = mkdtempSync(join(tmpdir(), "ironbearing-"));
after(() => rmSync(scratch, { recursive: true }));

/** @param {import("livesplit-core").TimeRef} time */
function secondsOf(time) {
  return { game: time.gameTime()?.totalSeconds(), real: time.realTime()?.totalSeconds() };
}

/** @param {string} text */
function runIn(text) {
  const parsed = livesplit.Run.parseString(text, "", false);
  assert.ok(parsed.parsedSuccessfully());
  return parsed.unwrap();
}

/** @param {string} text */
function valuesIn(text) {
  const run = runIn(text);
  const attempts = Array.from({ length: run.attemptHistoryLen() }, (_, index) => {
    const attempt = run.attemptHistoryIndex(index);
    const [started, ended] = [attempt.started()?.toRfc3339(), attempt.ended()?.toRfc3339()];
    return { id: attempt.index(), started, ended, ...secondsOf(attempt.time()) };
  });
  const segments = Array.from({ length: run.len() }, (_, index) => {
    const segment = run.segment(index);
    const history = [];
    const times = segment.segmentHistory().iter();
    for (let one = times.next(); one; one = times.next()) {
      history.push({ id: one.index(), ...secondsOf(one.time()) });
    }
    const [split, best] = [secondsOf(segment.personalBestSplitTime()), secondsOf(segment.bestSegmentTime())];
    return { name: segment.name(), split, best, history };
  });
  return { tries: run.attemptCount(), attempts, segments };
}

/** The first world's splits, as the game has them. */
function exported() {
  const file = join(scratch, "out.lss");
  native("splits", "export", file, "--world", "1", "--user-dir", scratch);
  return readFileSync(file, "utf8");
}

/** @param {number} seconds Under an hour. */
function clock(seconds) {
  return `00:${String(Math.floor(seconds / 60)).padStart(2, "0")}:${(seconds % 60).toFixed(2).padStart(5, "0")}`;
}

/** @param {number} game @param {number} real */
function both(game, real) {
  return `<RealTime>${clock(real)}</RealTime><GameTime>${clock(game)}</GameTime>`;
}

test("livesplit-core reads back both clocks and the history that the game was given", () => {
  const names = valuesIn(exported()).segments.map((segment) => segment.name);
  const segments = names.map(
    (name, index) => `<Segment><Name>${name}</Name><Icon/>
      <SplitTimes><SplitTime name="Personal Best">${both(10.25 * (index + 1), 12.5 * (index + 1))}</SplitTime></SplitTimes>
      <BestSegmentTime>${index === 0 ? both(9, 12.5) : both(10.25, 12.5)}</BestSegmentTime>
      <SegmentHistory><Time id="1">${both(10.25, 12.5)}</Time>
        ${[`<Time id="4">${both(9, 20)}</Time>`, '<Time id="4"/>'][index] ?? ""}</SegmentHistory></Segment>`,
  );
  const given = `<Run version="1.7.0"><GameIcon/><GameName>Iron Bearing</GameName><CategoryName/><Offset>00:00:00</Offset>
    <AttemptCount>5</AttemptCount><AttemptHistory>
      <Attempt id="1" started="12/31/2026 23:59:00" ended="01/01/2027 00:01:30">${both(10.25 * names.length, 12.5 * names.length)}</Attempt>
      <Attempt id="4" started="01/02/2027 08:00:00" ended="01/02/2027 08:00:45"/>
      <Attempt id="5" started="01/02/2027 08:01:00" ended="01/02/2027 08:01:02"/>
    </AttemptHistory><Segments>${segments.join("")}</Segments></Run>`;
  const file = join(scratch, "in.lss");
  writeFileSync(file, given);
  native("splits", "import", file, "--user-dir", scratch);

  const back = valuesIn(exported());
  assert.deepEqual(back, valuesIn(given));
  assert.equal(back.attempts[1].ended, "2027-01-02T08:00:45+00:00");
  assert.deepEqual(back.segments[0].history[1], { id: 4, game: 9, real: 20 });
});
