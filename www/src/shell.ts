/**
 * What every page shares: navigation, the loading state, the error banner, downloads and credits.
 * A page has a <main>, and calls `mountShell` once.
 */
import "./style.css";
import { samples, type SampleName } from "./samples.js";

const pages = {
  index: "Your data",
  rules: "Rules and norms",
  spectra: "Spectra",
  unmixing: "Unmixing",
  teach: "Teach it",
  gestures: "Gestures",
};

/** The series colours as CSS values, for SVG and styles. They follow the light or dark scheme. */
export const palette = Array.from({ length: 10 }, (_, i) => `var(--series-${i})`);

/** Makes an element. Strings among the children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(text: string, onclick: () => void, ariaLabel: string | null = null): HTMLButtonElement {
  return element("button", { type: "button", onclick, ariaLabel }, text);
}

/** Finds an element of the page: `byId("train", HTMLButtonElement)`. */
export function byId<T extends Element>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return found;
}

/** Saves a file on the visitor's device. */
export function download(name: string, contents: Blob | string | Uint8Array): void {
  const href = URL.createObjectURL(new File([contents as BlobPart], name, { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  // The browser needs the address until the download has begun.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

const loading = element("p", { id: "loading", role: "status", hidden: true }, "Loading…");
const pending = new Set<Promise<unknown>>();

function showLoading(): void {
  loading.hidden = pending.size === 0;
  document.querySelector("main")?.setAttribute("aria-busy", String(pending.size > 0));
}

/** Shows that the page is loading until `work` settles: `const hebb = await whileLoading(init())`. */
export async function whileLoading<T>(work: Promise<T>): Promise<T> {
  pending.add(work);
  showLoading();
  try {
    return await work;
  } finally {
    pending.delete(work);
    showLoading();
  }
}

const banner = element("p", { className: "error", role: "alert", hidden: true });
const credits = element("p", { id: "credits" });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Shows what failed, then the cause as the error gives it. */
export function showError(error: unknown, what = "Something went wrong"): void {
  banner.replaceChildren(element("strong", {}, `${what}: `), messageOf(error));
  banner.hidden = false;
}

export function clearError(): void {
  banner.hidden = true;
}

/** Credits the samples on show, in the footer. */
export function showCredits(...names: SampleName[]): void {
  credits.textContent = names.map((name) => samples[name].credit).join(" ");
}

/** On a narrow screen, the links fold away behind a button. */
function masthead(current: keyof typeof pages): HTMLElement {
  const links = Object.entries(pages).map(([page, title]) =>
    element("a", { href: `./${page}.html`, ariaCurrent: page === current ? "page" : null }, title),
  );
  const menu = element("button", { id: "menu", type: "button", ariaExpanded: "false" }, "Pages");
  menu.onclick = () => {
    menu.ariaExpanded = String(menu.ariaExpanded === "false");
  };
  const brand = element("span", { className: "brand" }, "Hebb");
  const navigation = element("nav", { ariaLabel: "Playground" }, ...links);
  return element("header", { className: "masthead" }, brand, menu, navigation);
}

/** Adds the navigation and the footer, and sends errors that nothing caught to the banner. */
export function mountShell(current: keyof typeof pages): void {
  document.body.prepend(masthead(current), banner, loading);
  const promise = element("p", {}, "Everything runs in this browser. Your data is sent nowhere.");
  document.body.append(element("footer", {}, credits, promise));
  document.head.append(element("link", { rel: "icon", href: new URL("./icon.svg", import.meta.url).href }));
  addEventListener("error", (event) => {
    showError(event.error ?? event.message);
  });
  addEventListener("unhandledrejection", (event) => {
    showError(event.reason);
  });
}
