/** @import {Texts} from "sudoku-validator" */
/** @import {Session} from "./session.js" */
import { isOutage } from "../client.js";
import { summaryOf } from "./findings.js";

/** How a session stands, in words, a paragraph to a line. @type {(session: Session, texts: Texts) => string[]} */
export function statusOf(session, texts) {
  return [...progressOf(session, texts), ...(session.isUnsaved ? [texts.unsaved] : [])];
}

/** @type {(session: Session, texts: Texts) => string[]} */
function progressOf({ puzzle, problem, awaitedCall, isAwaitingGame, hint, findings, isSolved }, texts) {
  if (problem && !isOutage(problem)) return [texts.refused(problem)];
  if (problem && puzzle.isDraft) return [texts.notLoaded];
  if (problem) return isSolved ? [texts.solved, texts.unreachable] : [texts.unreachable];
  if (awaitedCall?.state === "slow") return [texts.slow];
  if (puzzle.isDraft) return [texts.loading];
  if (isAwaitingGame) return [texts.pending];
  if (awaitedCall?.state === "waiting") return [texts.checking];
  if (isSolved) return [texts.solved];
  return hint ? [texts[hint]] : summaryOf(findings, puzzle, texts);
}
