// How the editor draws a line of YAML: wrapped under its own indentation, and marked if it is the one to fill.
import * as cm from "../../vendor/codemirror.min.js";

/** An exercise leaves this comment where the answer goes. */
export const BLANK = /# \.\.\.(?= *$)/m;
const INDENTATION = /^ *(- +)*/;
const unbroken = cm.Decoration.mark({ class: "cm-indentation" });

function decorate({ state, viewport }) {
  const ranges = [];
  for (let position = viewport.from; position <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(position);
    const depth = text.match(INDENTATION)[0].length;
    const attributes = { style: `--depth: ${depth}` };
    if (!state.readOnly && BLANK.test(text)) attributes.class = "cm-blank";
    ranges.push(cm.Decoration.line({ attributes }).range(from));
    if (depth) ranges.push(unbroken.range(from, from + depth));
    position = to + 1;
  }
  return cm.Decoration.set(ranges, true);
}

export const yamlLines = cm.EditorView.decorations.of(decorate);
