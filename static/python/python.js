/** Requests to Python. Each carries the whole state, so that a new worker can take over any of them. */

import { textsOf } from "../state/parts.js";
import { Connection } from "./connection.js";

/** @typedef {import("../state/parts.js").State} State */

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const touch = matchMedia("(pointer: coarse)");

export class Python extends Connection {
  /**
   * `clutch/page/door.py` lists the requests and their replies. The worker adds `fault` and `done`.
   * @type {(request: object, state: State, onReply: (reply: any) => void, bytes?: Uint8Array) => () => void}
   */
  request(request, state, listener, bytes) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const moment = { time: Date.now(), today: today(), seed, touch: touch.matches };
    return this.run({ request: JSON.stringify({ ...request, moment }), parts: textsOf(state), bytes, listener });
  }

  /**
   * Resolves with the last reply, or rejects with a sentence to show.
   * @param {object} request
   * @param {State} state
   * @param {{signal: AbortSignal, onReply?: (reply: any) => void, bytes?: Uint8Array}} options
   * @returns {Promise<any>}
   */
  ask(request, state, { signal, onReply, bytes }) {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      /** @type {any} */
      let last;
      /** @param {any} reply */
      const listener = (reply) => {
        if (reply.fault) reject(new Error(reply.fault));
        else if (reply.done) resolve(last);
        else onReply?.(reply);
        last = reply;
      };
      const cancel = this.request(request, state, listener, bytes);
      this.retry();
      signal.addEventListener("abort", () => {
        cancel();
        reject(signal.reason);
      });
    });
  }
}
