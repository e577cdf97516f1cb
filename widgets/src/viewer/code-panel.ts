import { action, actions, h } from "./dom";
import type { Editor } from "./editor";
import type { Piece, Send } from "./state";

export class CodePanel {
  private holder = h("div", { className: "liminal-code" });
  private run = action("Run this edit", () => this.submit());
  readonly element: HTMLElement;
  private editor: Editor | undefined;
  private opening: Promise<void> | undefined;
  private piece: Piece | undefined;
  private sent: string | undefined;
  private lines: number[] = [];

  constructor(
    private send: Send,
    private load: () => Promise<{ Editor: typeof Editor }>,
    toCell: (source: string) => void,
  ) {
    const code = () => this.editor?.code ?? this.piece?.code ?? "";
    const copy = navigator.clipboard && action("Copy", () => navigator.clipboard.writeText(code()));
    const cell = action("Put it in a cell", () =>
      toCell(`${this.piece?.magic}\n${code().trimEnd()}`),
    );
    this.run.title = "Shift+Enter";
    this.run.disabled = true;
    this.element = h("div", {}, this.holder, actions(copy, cell, this.run));
  }

  open() {
    this.opening ??= this.load().then(({ Editor }) => {
      const { code = "", language = "" } = this.piece ?? {};
      this.editor = new Editor(
        this.holder,
        code,
        language,
        () => this.submit(),
        () => this.offer(),
      );
      this.editor.mark(this.lines);
    });
  }

  /** What has been typed and not yet run is kept, whatever else changes the piece. */
  show(piece: Piece) {
    const { editor } = this;
    const typed = editor && editor.code !== this.piece?.code && editor.code !== this.sent;
    this.piece = piece;
    if (editor && !typed) editor.code = piece.code;
    this.offer();
  }

  mark(lines: number[]) {
    this.lines = lines;
    this.editor?.mark(lines);
  }

  dispose() {
    this.editor?.destroy();
  }

  private offer() {
    this.run.disabled = !this.editor || this.editor.code === this.piece?.code;
  }

  private submit() {
    this.sent = this.editor?.code;
    if (!this.run.disabled) this.send("code", this.sent);
  }
}
