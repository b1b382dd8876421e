// One tab's CodeMirror: problems on their lines, completion from the server, and lines lit by the why panel.
import * as cm from "../../vendor/codemirror.min.js";
import { complete } from "./completion.js";
import { BLANK, yamlLines } from "./yaml-lines.js";

const SEVERITIES = { error: "error", warning: "warning", note: "info" };
const WORD = /[\w./-]*/;
const COMPLETION_REACH = 20000;

const light = cm.StateEffect.define();
const litLine = cm.Decoration.line({ class: "cm-lit" });
const litLines = cm.StateField.define({
  create: () => cm.Decoration.none,
  update: (lit, { changes, effects }) => effects.find((effect) => effect.is(light))?.value ?? lit.map(changes),
  provide: (field) => cm.EditorView.decorations.from(field),
});

/** Keeps the indentation, and goes one deeper after `key:`. In a list item it lines up with the item's keys. */
function newLine(view) {
  const { state } = view;
  if (state.readOnly) return false;
  const { from } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  const [, spaces, dash] = before.match(/^( *)(- +(?=[\w./-]+:( |$)))?/);
  const depth = spaces.length + (dash?.length ?? 0) + (/:\s*$/.test(before) ? 2 : 0);
  view.dispatch(state.replaceSelection(`\n${" ".repeat(depth)}`), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** Left to itself, Chromium carries the selection's colours over as inline styles, which our security policy refuses. */
function typeOverSelection({ inputType, data }, view) {
  const { state } = view;
  if (inputType !== "insertText" || !data || state.selection.main.empty || state.readOnly) return false;
  view.dispatch(state.replaceSelection(data), { scrollIntoView: true, userEvent: "input.type" });
  return true;
}

/** A cursor that is out of sight goes just below the middle, and no line is cut by the editor's top edge. */
function scrollTopForCursor(view) {
  const line = view.lineBlockAt(view.state.selection.main.head);
  const [height, padding] = [view.scrollDOM.clientHeight, view.documentPadding.top];
  if (padding + line.bottom + view.defaultLineHeight <= height) return 0;
  return padding + view.lineBlockAtHeight(line.top - height * 0.55).top;
}

function completions(tab) {
  return async (context) => {
    const word = context.matchBefore(WORD);
    const before = context.state.sliceDoc(Math.max(0, word.from - COMPLETION_REACH), word.from);
    if (!word.text && !context.explicit && !before.endsWith(": ")) return null;
    const options = await complete({ tab, before });
    const apply = (view, { text }, from, to) => {
      view.dispatch({ changes: { from, to, insert: text }, selection: { anchor: from + text.length }, userEvent: "input.complete" });
      if (text.endsWith(": ")) cm.startCompletion(view);
    };
    return { from: word.from, options: options.map((option) => ({ ...option, apply })), validFor: /^[\w./-]*$/ };
  };
}

export class Editor {
  #replacing = null;
  #firstError;

  /** `changed` is given the new text, and whether it came from `replace` and not from typing. */
  constructor(parent, { name, readOnly, placeholder, suggests = true }, text, changed) {
    const { label, completionsLabel, nonce } = parent.dataset;
    const extensions = [
      cm.lineNumbers(),
      cm.highlightActiveLine(),
      // Spaces that look ordinary and break YAML: no-break and full-width.
      cm.highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
      cm.history(),
      cm.yamlLanguage,
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.indentUnit.of("  "),
      cm.autocompletion({ override: suggests ? [completions(name)] : [], icons: false, defaultKeymap: false }),
      cm.placeholder(placeholder),
      cm.keymap.of([
        { key: "Tab", run: cm.acceptCompletion },
        // Enter always starts a new line: a word typed in full must not turn into a longer one.
        ...cm.completionKeymap.filter(({ key }) => key !== "Enter"),
        { key: "Enter", run: newLine },
        { key: "Mod-/", run: cm.toggleComment },
        cm.indentWithTab,
        ...cm.historyKeymap,
        ...cm.standardKeymap,
      ]),
      cm.EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      litLines,
      yamlLines,
      cm.EditorState.readOnly.of(readOnly),
      cm.EditorState.phrases.of({ Completions: completionsLabel }),
      // Room under the cursor for the list of problems, which comes and goes.
      cm.EditorView.scrollMargins.of((view) => ({ bottom: Math.min(110, view.scrollDOM.clientHeight / 3) })),
      cm.EditorView.cspNonce.of(nonce),
      cm.EditorView.contentAttributes.of({ "aria-label": `${label} ${name}`, "aria-describedby": "wb-keys", tabindex: 0 }),
      cm.EditorView.editorAttributes.of({ "data-editor": name, class: readOnly ? "is-read-only" : "" }),
      cm.EditorView.updateListener.of((update) => {
        if (update.docChanged && !this.#replacing?.quietly) changed(this.text, Boolean(this.#replacing));
      }),
    ];
    this.view = new cm.EditorView({ parent, doc: text, extensions });
    this.frame = document.createElement("div");
    this.frame.append(this.view.dom);
    parent.append(this.frame);
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** One undoable edit that touches only what differs, so the cursor and the scroll stay. `quietly` posts nothing. */
  replace(text, quietly = false) {
    const [old, next] = [this.text, text.replace(/\r\n?/g, "\n")];
    if (old === next) return;
    let [start, end] = [0, 0];
    while (start < old.length && old[start] === next[start]) start++;
    while (end < Math.min(old.length, next.length) - start && old.at(-1 - end) === next.at(-1 - end)) end++;
    const changes = { from: start, to: old.length - end, insert: next.slice(start, next.length - end) };
    this.#replacing = { quietly };
    this.view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
    this.#replacing = null;
  }

  mark(problems) {
    this.#firstError = problems.find(({ severity }) => severity === "error")?.line;
    const diagnostics = problems.map(({ line: number, severity, message }) => {
      const line = this.#line(number);
      return { from: line.from + Math.max(0, line.text.search(/\S/)), to: line.to, severity: SEVERITIES[severity], message };
    });
    this.view.dispatch(cm.setDiagnostics(this.view.state, diagnostics));
  }

  /** `ranges` are pairs of first and last line. */
  light(ranges) {
    const starts = new Set();
    for (const [first, last] of ranges) for (let number = first; number <= last; number++) starts.add(this.#line(number).from);
    this.view.dispatch({ effects: light.of(cm.Decoration.set([...starts].map((from) => litLine.range(from)), true)) });
  }

  reveal(number) {
    const { from, to } = this.#line(number);
    this.view.dispatch({ selection: { anchor: to }, effects: cm.EditorView.scrollIntoView(from, { y: "center" }) });
  }

  /** Whether an exercise's blank is still to be filled. An empty file is all blank, and an error counts as one. */
  get hasBlank() {
    return !this.view.state.readOnly && (BLANK.test(this.text) || !this.text.trim() || Boolean(this.#firstError));
  }

  /** Selects the blank, so that typing replaces it. Only the editor scrolls: the page stays on the task. */
  selectBlank() {
    const { view } = this;
    const endOfError = this.#firstError ? this.#line(this.#firstError).to : 0;
    const { 0: blank = "", index = endOfError } = this.text.match(BLANK) ?? {};
    view.dispatch({ selection: { anchor: index, head: index + blank.length } });
    // CodeMirror knows the heights of its lines only once it is on screen.
    const observer = new IntersectionObserver((entries) => {
      if (!entries.at(-1).isIntersecting) return;
      observer.disconnect();
      view.requestMeasure({ read: scrollTopForCursor, write: (top) => (view.scrollDOM.scrollTop = top) });
    });
    observer.observe(view.dom);
  }

  destroy() {
    this.view.destroy();
    this.frame.remove();
  }

  #line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
