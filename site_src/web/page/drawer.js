// Material's drawer is a checkbox and labels, made for a pointer. This gives it to the keyboard.
import { within } from "./dom.js";

const DRAWER = ".md-sidebar--primary";
const OPEN_PANELS = `${DRAWER} .md-nav__toggle:checked ~ .md-nav`;

export function watchDrawer() {
  const toggle = document.getElementById("__drawer");
  const button = document.getElementById("dc-menu");
  if (!(toggle instanceof HTMLInputElement && button)) return;
  const isOpen = () => toggle.checked && button.offsetParent !== null;

  toggle.addEventListener("change", () => {
    button.setAttribute("aria-expanded", String(toggle.checked));
    if (!toggle.checked) return;
    const front = [...document.querySelectorAll(OPEN_PANELS)].pop();
    const drawer = front ?? document.querySelector(DRAWER);
    const links = [...(drawer?.querySelectorAll("a") ?? [])].filter((link) => link.offsetParent);
    (links.find((link) => link.matches("[aria-current]")) ?? links[0])?.focus({
      preventScroll: true,
    });
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    toggle.click();
    button.focus();
  });
  // Whatever would cover the focus slides away: a section's panel, or the whole drawer.
  document.addEventListener("focusin", (event) => {
    if (!isOpen() || event.target === button) return;
    if (!within(event, DRAWER)) return toggle.click();
    for (const panel of document.querySelectorAll(OPEN_PANELS)) {
      if (!panel.contains(document.activeElement)) {
        panel.parentElement?.querySelector("input")?.click();
      }
    }
  });
}
