/** Counts milliseconds while it runs. Setting the computer's clock does not move it. */
export class Stopwatch {
  #counted = 0;
  /** @type {number | undefined} */
  #runsSince;

  get isRunning() {
    return this.#runsSince !== undefined;
  }

  set isRunning(runs) {
    if (runs === this.isRunning) return;
    this.#counted = this.millis;
    this.#runsSince = runs ? performance.now() : undefined;
  }

  get millis() {
    return this.#counted + (this.#runsSince === undefined ? 0 : Math.round(performance.now() - this.#runsSince));
  }

  /** Goes forward to a time that was counted elsewhere. It never goes back. @param {number} millis */
  catchUp(millis) {
    this.#counted += Math.max(0, millis - this.millis);
  }
}
