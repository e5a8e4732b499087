// "Linked from" lists a few pages. Its button adds the others.
import { addresses, pageAt } from "./addresses.js";
import { element, within } from "./dom.js";
import { lookUp } from "./shared.js";

export function watchBacklinks() {
  document.addEventListener("click", async (event) => {
    const button = within(event, ".dc-backlinks button");
    if (!button) return;
    /** @type {[id: string, title: string][] | undefined} */
    const pages = await lookUp("backlinks", pageAt(document.baseURI) ?? "").catch(() => undefined);
    if (!button.isConnected) return;
    if (!pages) return button.replaceChildren("They did not load. Try again");
    const addressOf = addresses();
    const links = pages.map(([id, title]) => element("a", { href: addressOf(id) }, title));
    button.previousElementSibling?.append(...links.map((link) => element("li", {}, link)));
    links[0].focus({ preventScroll: true });
    button.remove();
  });
}
