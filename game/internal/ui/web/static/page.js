// @ts-check
// The page plays without this. With it, a move needs no reload, and a line is previewed as it is typed.

/** Milliseconds of stillness before a line is previewed. */
const pause = 200;
/** Milliseconds for which a new page takes no signature, so that a double click cannot sign the next call. */
const glance = 700;

let busy = false;
let drawnAt = -glance;
let previewTimer = 0;

/** @param {string} id */
const byId = (id) => document.getElementById(id);

/** @param {string} html */
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 */
function posting(form, button) {
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form, button)) body.append(name, String(value));
  return { method: "POST", body };
}

/**
 * Puts the server's next page in the place of this one, and reports whether it could.
 * @param {string} address
 * @param {RequestInit} [request]
 */
async function turnPage(address, request) {
  busy = true;
  clearTimeout(previewTimer);
  byId("page")?.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(address, request);
    const next = parse(await response.text());
    const page = next.getElementById("page");
    if (!response.ok || !page) return complain(next.querySelector(".rejected")?.textContent);
    byId("page")?.replaceWith(page);
    history.replaceState(null, "", new URL(response.url).pathname);
    drawnAt = performance.now();
    return true;
  } catch {
    return complain();
  } finally {
    busy = false;
    byId("page")?.removeAttribute("aria-busy");
  }
}

/** @param {string | null} [words] */
function complain(words) {
  byId("complaint")?.remove();
  const p = Object.assign(document.createElement("p"), { id: "complaint", className: "rejected", role: "alert" });
  p.textContent = words ?? document.body.dataset.offline ?? "";
  (document.activeElement?.closest("form") ?? document.querySelector("main"))?.append(p);
  p.scrollIntoView({ block: "nearest" });
  return false;
}

/**
 * Brings what is new into sight. One who was typing keeps the field, and hears the new lines, unless a call now waits.
 * @param {boolean} typing
 */
function readOn(typing) {
  const fresh = byId("new");
  const keepsField = typing && !byId("held");
  (keepsField ? byId("line") : fresh)?.focus({ preventScroll: true });
  byId("spoken")?.replaceChildren(keepsField ? (fresh?.innerText ?? "") : "");
  // As much of the way to the next move as leaves the first new line on the screen.
  (byId("moves") ?? byId("turn"))?.scrollIntoView({ block: "nearest" });
  const top = fresh?.getBoundingClientRect().top ?? 0;
  const clear = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  if (top < clear || top > innerHeight * 0.6) fresh?.scrollIntoView({ block: "start" });
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.getAttribute("action") !== "/") return;
  event.preventDefault();
  const tooSoon = event.submitter?.hasAttribute("data-signs") && performance.now() - drawnAt < glance;
  if (busy || tooSoon) return;
  const typing = document.activeElement?.id === "line";
  if (await turnPage("/", posting(form, event.submitter))) readOn(typing);
});

document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("#moves .menus a");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const field = byId("line");
  if (busy || !(await turnPage(link.href))) return;
  if (field) byId("line")?.replaceWith(field); // with whatever has been typed in it
  byId("choices")?.focus({ preventScroll: true });
  byId("moves")?.scrollIntoView({ block: "nearest" });
});

document.addEventListener("input", ({ target: field }) => {
  if (!(field instanceof HTMLInputElement) || field.id !== "line" || !field.form) return;
  const { form, value } = field;
  form.querySelector('[name="previewed"]')?.remove();
  clearTimeout(previewTimer);
  previewTimer = setTimeout(async () => {
    // With no preview the line is read back instead, so a failure here loses nothing.
    const response = await fetch("/preview", posting(form)).catch(() => null);
    const html = response?.ok ? await response.text() : "";
    if (field.isConnected && field.value === value) byId("preview")?.replaceChildren(...parse(html).body.childNodes);
  }, pause);
});
