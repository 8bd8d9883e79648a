/** Lines that say what has happened. Unlike the page's banner, they never lie over the pad. */
import { messageOf } from "../shell.js";

export function showNews(line: HTMLElement, news: string): void {
  line.classList.remove("problem");
  line.textContent = news;
}

export function showProblem(line: HTMLElement, what: string, error: unknown): void {
  line.classList.add("problem");
  line.textContent = `${what}: ${messageOf(error)}`;
}
