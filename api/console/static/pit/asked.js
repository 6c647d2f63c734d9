// Something that the screen needs from the server: it is asked for once for each view of the table, until it is given.
import { outbox, redraw } from "./link.js";

const ASK_AGAIN_MS = 2000;

/** @template Answer */
export class Asked {
  /** @type {{about: string, answer?: Answer}} */
  #latest = { about: "" };
  #answered;

  /** @param {(answer: Answer) => void} [answered] What to do before the screen is drawn again. */
  constructor(answered) {
    this.#answered = answered;
  }

  /**
   * It is undefined until the server has answered, and the screen is then drawn again.
   * @param {string} path
   */
  answerTo(path) {
    const about = `${path} ${outbox.view.etag}`;
    if (about !== this.#latest.about) {
      this.#latest = { about };
      this.#ask(path, this.#latest);
    }
    return this.#latest.answer;
  }

  /** @type {(path: string, asking: {about: string, answer?: Answer}) => Promise<void>} */
  async #ask(path, asking) {
    asking.answer = (await outbox.fetch(path))?.body;
    if (asking.answer && asking === this.#latest) this.#answered?.(asking.answer);
    if (!asking.answer) {
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
      asking.about = "";
    }
    redraw();
  }
}
