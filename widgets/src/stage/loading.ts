// Gives a piece the user's files, and knows when it is waiting on the browser.
//
// Time stands still during such a wait, so a picture or a sample always arrives in the same frame.
import { wrap, wrapSetter } from "./wrap";

export class Loading {
  readonly pending = new Set<Promise<unknown>>();
  /** Unset until the piece starts. */
  files: Record<string, string> | undefined;

  constructor() {
    const promising: [object | undefined, ...string[]][] = [
      [window, "createImageBitmap"],
      [Response.prototype, "arrayBuffer", "blob", "json", "text"],
      [Blob.prototype, "arrayBuffer", "text"],
      [HTMLImageElement.prototype, "decode"],
      [FontFace.prototype, "load"],
      [BaseAudioContext.prototype, "decodeAudioData"],
      [OfflineAudioContext.prototype, "startRendering"],
      [window.Worklet?.prototype, "addModule"],
    ];
    for (const [owner, ...names] of promising) {
      for (const name of names)
        wrap(owner, name, (original, args) => this.track(original(...args)));
    }
    wrap(window, "fetch", (original, [resource, options]) => {
      // What a library fetches as it loads, such as p5's translations, is not the piece's doing.
      if (!this.files) return new Promise(() => {});
      const file = this.find(resource instanceof Request ? resource.url : String(resource));
      return this.track(file ? original(file) : original(resource, options));
    });
    wrap(XMLHttpRequest.prototype, "open", (original, [method, address, ...rest]) =>
      original(method, this.find(address) ?? address, ...rest),
    );
    wrap(XMLHttpRequest.prototype, "send", (original, args, request) => {
      this.trackEvents(request, "loadend");
      original(...args);
    });
    wrapSetter(HTMLImageElement.prototype, "src", (set, address, image) => {
      image.loading = "eager";
      this.trackEvents(image, "load", "error");
      set(this.find(address) ?? address);
    });
    wrapSetter(HTMLMediaElement.prototype, "src", (set, address) =>
      set(this.find(address) ?? address),
    );
    window.FontFace = new Proxy(FontFace, {
      construct: (Face, [family, source, descriptors]) =>
        new Face(family, typeof source === "string" ? this.inCss(source) : source, descriptors),
    });
  }

  /** The data URL for a relative address. `assets/a.png` also finds `a.png`, and the reverse. */
  find(address: string): string | undefined {
    const url = URL.parse(address, document.baseURI);
    if (!url || url.origin !== new URL(document.baseURI).origin) return undefined;
    const wanted = decodeURIComponent(url.pathname);
    const paths = Object.keys(this.files ?? {});
    const path =
      paths.find((each) => `/${each}` === wanted) ??
      paths.find((each) => wanted.endsWith(`/${each}`) || `/${each}`.endsWith(wanted));
    return path && this.files?.[path];
  }

  inCss(css: string) {
    return css.replace(/url\(\s*["']?([^"')]+)["']?\s*\)/g, (whole, address) => {
      const file = this.find(address);
      return file ? `url(${file})` : whole;
    });
  }

  /** Points markup that is not yet on the page at the user's files. */
  inMarkup(root: ParentNode) {
    for (const element of root.querySelectorAll("*")) {
      if (element.localName === "style") element.textContent = this.inCss(element.textContent);
      if (element.matches("link[rel=stylesheet]")) this.inlineSheet(element);
      for (const attribute of element.attributes) {
        if (attribute.name === "style") attribute.value = this.inCss(attribute.value);
        if (["src", "href", "poster"].includes(attribute.localName)) {
          attribute.value = this.find(attribute.value) ?? attribute.value;
        }
      }
      element.removeAttribute("loading"); // A lazy image would wait to be scrolled to.
      if (element.matches("img[src], image[*|href]")) this.trackEvents(element, "load", "error");
    }
  }

  text(address: string) {
    const base64 = this.find(address)?.split(",")[1];
    if (base64 === undefined) return undefined;
    return new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  }

  track<Result>(work: Promise<Result>) {
    this.pending.add(work);
    return work.finally(() => this.pending.delete(work));
  }

  private inlineSheet(link: Element) {
    const css = this.text(link.getAttribute("href") ?? "");
    if (css === undefined) return;
    link.replaceWith(
      Object.assign(document.createElement("style"), { textContent: this.inCss(css) }),
    );
  }

  private trackEvents(target: EventTarget, ...names: string[]) {
    this.track(
      new Promise((resolve) => {
        for (const name of names) target.addEventListener(name, resolve, { once: true });
      }),
    );
  }
}
