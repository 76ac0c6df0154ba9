/** @import {Texts} from "sudoku-validator" */
/** @import {Session} from "./session.js" */
import { isOutage } from "../client.js";
import { summaryOf } from "./findings.js";

/** How a session stands, in words, a paragraph to a line. @type {(session: Session, texts: Texts) => string[]} */
export function statusOf({ puzzle, call, hint, findings, isSolved }, texts) {
  const { state, problem } = call;
  if (problem && !isOutage(problem)) return [texts.refused(problem)];
  if (problem) return [puzzle.isDraft ? texts.notLoaded : texts.unreachable];
  if (state === "slow") return [texts.slow];
  if (puzzle.isDraft) return [texts.loading];
  if (state === "waiting") return [texts.checking];
  if (isSolved) return [texts.solved];
  return hint ? [texts[hint]] : summaryOf(findings, puzzle, texts);
}
