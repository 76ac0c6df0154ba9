/** The words around the grid. Whatever a link brings is only ever text. */
/** @import {Texts} from "sudoku-validator" */
/** @import {Feature} from "../draw/features.js" */
/** @import {Puzzle} from "../play/puzzle.js" */
import { html } from "../dom.js";
import { legendOf } from "../draw/features.js";
import { swatchOf } from "../draw/picture.js";

/** @type {(puzzle: Puzzle, texts: Texts) => Node[]} */
export function titleOf({ about: { title, author } = {} }, texts) {
  return [
    ...(title ? [html("b", { dir: "auto" }, title), new Text(" ")] : []),
    ...(author ? [html("span", { dir: "auto" }, texts.author(author))] : []),
  ];
}

/**
 * The warnings, the setter's own words, and a sentence for each rule.
 * @type {(puzzle: Puzzle, features: Feature[], texts: Texts) => Node[]}
 */
export function rulesOf({ rules, about, drawingsOmitted, warnings = [] }, features, texts) {
  const legend = legendOf(features).flatMap((feature) => {
    const sentence = texts[`${feature.rule}Rule`] ?? texts.unknownRule(feature.rule);
    const words = typeof sentence === "function" ? sentence(rules.size) : sentence;
    return words ? [html("li", {}, swatchOf(feature), html("p", {}, words))] : [];
  });
  const cautions = warnings.map((warning) => texts.warning(warning));
  if (drawingsOmitted) cautions.push(texts.drawingsOmitted(drawingsOmitted));
  return [
    ...cautions.map((caution) => html("p", { class: "warning", part: "warning" }, caution)),
    ...(about?.ruleset ? [html("p", { class: "ruleset", part: "ruleset" }, about.ruleset)] : []),
    ...(legend.length > 0 ? [html("ul", { part: "legend" }, ...legend)] : []),
  ];
}
