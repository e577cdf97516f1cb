// The code view. It is a bundle of its own, which loads when the code is first opened.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { html } from "@codemirror/lang-html";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { shader } from "@codemirror/legacy-modes/mode/clike";
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

function languageOf(name: string, code: string): Extension {
  if (name === "glsl") return StreamLanguage.define(shader);
  if (name === "text") return [];
  return /^\s*</.test(code)
    ? html()
    : javascript({ jsx: name === "tsx", typescript: name === "tsx" });
}

const faulty = Decoration.line({ class: "liminal-faulty" });

export class Editor {
  private marks = new Compartment();
  private view: EditorView;

  constructor(
    parent: Element,
    code: string,
    language: string,
    onrun: () => void,
    onchange: () => void,
  ) {
    const run = () => {
      onrun();
      return true;
    };
    const keys = ["Mod-Enter", "Shift-Enter"].map((key) => ({ key, run }));
    this.view = new EditorView({
      parent,
      doc: code,
      extensions: [
        keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
        lineNumbers(),
        EditorView.lineWrapping,
        history(),
        bracketMatching(),
        languageOf(language, code),
        syntaxHighlighting(classHighlighter),
        this.marks.of([]),
        EditorView.contentAttributes.of({ "aria-label": "Code" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onchange()),
      ],
    });
  }

  get code() {
    return this.view.state.doc.toString();
  }

  set code(insert: string) {
    if (insert === this.code) return;
    const { doc, selection } = this.view.state;
    const anchor = Math.min(selection.main.head, insert.length);
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert }, selection: { anchor } });
  }

  mark(lines: number[]) {
    const marks = EditorView.decorations.compute(["doc"], ({ doc }) => {
      const real = [...new Set(lines)].filter((line) => line >= 1 && line <= doc.lines);
      return Decoration.set(
        real.map((line) => faulty.range(doc.line(line).from)),
        true,
      );
    });
    this.view.dispatch({ effects: this.marks.reconfigure(marks) });
    const first = this.view.state.doc.line(
      Math.min(Math.max(lines[0] ?? 1, 1), this.view.state.doc.lines),
    );
    const { top } = this.view.lineBlockAt(first.from);
    const scroller = this.view.scrollDOM;
    const inSight = top >= scroller.scrollTop && top < scroller.scrollTop + scroller.clientHeight;
    if (lines.length > 0 && !inSight) scroller.scrollTop = top - 60;
  }

  destroy() {
    this.view.destroy();
  }
}
