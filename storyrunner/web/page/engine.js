// The page's end of the worker. Requests are those of storyrunner/web/session.py, and are answered in order.

/** The game understood the request and would not do it. The message is for the player. */
export class Refusal extends Error {}

export class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = [];
  #broken;

  constructor({ runtime, game, sizes }, onProgress) {
    this.#worker.onerror = (event) => this.#break(event.message ?? "a part of it did not arrive");
    this.#worker.onmessage = ({ data }) => {
      if (data.stage) onProgress(data);
      else if ("broken" in data) this.#break(data.broken);
      else this.#waiting.shift()?.resolve(data.reply);
    };
    const address = (file) => new URL(file, location.href).href;
    const bySize = Object.entries(sizes).map(([file, size]) => [address(file), size]);
    this.ready = this.#send({ runtime: address(runtime), game: address(game), sizes: Object.fromEntries(bySize) });
  }

  async ask(request, fields = {}) {
    await this.ready;
    const reply = await this.#send({ request, ...fields });
    if (reply.error) throw new Refusal(reply.error);
    return reply;
  }

  #send(message) {
    return new Promise((resolve, reject) => {
      if (this.#broken) return reject(this.#broken);
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(message);
    });
  }

  #break(cause) {
    this.#broken = new Error(cause);
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(this.#broken);
  }
}
