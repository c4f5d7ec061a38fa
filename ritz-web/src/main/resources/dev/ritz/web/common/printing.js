// Paper has no pager and nothing to unfold, so all is laid open while a page is printed.

export function prepareForPrinting() {
  const tell = (/** @type {string} */ name) => document.querySelectorAll(".prints-whole").forEach((part) => part.dispatchEvent(new Event(name)));
  addEventListener("beforeprint", () => {
    const closed = [...document.querySelectorAll("details")].filter((fold) => !fold.open);
    closed.forEach((fold) => (fold.open = true));
    tell("print");
    addEventListener("afterprint", () => {
      closed.forEach((fold) => (fold.open = false));
      tell("printed");
    }, { once: true });
  });
}
