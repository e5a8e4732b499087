// Runs in each page before its own scripts, so that every time comes from the browser's clock.
window.probe = (() => {
  const calc = () => document.querySelector("[data-calc]");

  /** The time, from the start of navigation, at which `test` first holds. */
  const when = (test) =>
    new Promise((resolve, reject) => {
      const check = () => {
        if (calc()?.dataset.state === "failed") reject(new Error(calc().innerText));
        else if (test()) resolve(performance.now());
        else return;
        observer.disconnect();
      };
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });
  const ready = () => when(() => calc()?.dataset.state === "ready");
  const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));

  /** From an act to its answer, drawn into the page and laid out. */
  async function timed(act) {
    await frame();
    const start = performance.now();
    act();
    if (calc().dataset.state !== "loading") throw new Error("The calculator ignored the act.");
    await ready();
    calc().getBoundingClientRect();
    return performance.now() - start;
  }

  function enter(name, text) {
    const controls = [...calc().querySelectorAll(`[name="${name}"]`)];
    const control = controls.find((each) => each.type !== "radio" || each.value === text);
    if (control.type === "radio") control.checked = true;
    else if (control.type === "checkbox") control.checked = text === "true";
    else control.value = text;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Change an input in the first frame that shows it, and wait for an answer with these values. */
  async function hurry(name, text, values) {
    await when(() => document.querySelector(`[name="${name}"]`));
    await frame();
    enter(name, text);
    const shown = (key) => document.querySelector(`[data-value="${key}"]`)?.textContent;
    const right = () => Object.entries(values).every(([key, value]) => shown(key) === value);
    const isLive = () => calc().dataset.state !== "static" && !("stale" in calc().dataset);
    const never = new Promise((_, reject) => {
      setTimeout(reject, 120_000, new Error(`${location} never showed ${JSON.stringify(values)}`));
    });
    return Promise.race([when(() => right() && isLive()), never]);
  }

  function open(query) {
    history.pushState(null, "", `?${query}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }

  const shifts = [];
  new PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({
    type: "layout-shift",
  });

  return { firstReady: ready(), ready, frame, timed, enter, hurry, open, shifts };
})();
