// Timers and standard input. Nothing waits: whatever is due next simply runs.

/** Latest first, so that the next is at the end. */
const timers = [];
let timersMade = 0;
let now = 0;

function schedule(timer) {
  timer.due = now + timer.delay;
  let at = timers.length;
  for (; at > 0 && timers[at - 1].due <= timer.due; at--) timers[at] = timers[at - 1];
  timers[at] = timer;
  return timer.id;
}

function later(action, delay = 0, values = [], repeats = false) {
  return schedule({ id: ++timersMade, action, delay, values, repeats });
}

function cancel(id) {
  const at = timers.findIndex((timer) => timer.id === id);
  if (at >= 0) timers.splice(at, 1);
}

/** False once nothing is left to do. The worker runs the promises' jobs between calls. */
function tick() {
  const timer = timers.pop();
  if (!timer) return leave();
  now = timer.due;
  if (timer.repeats) schedule(timer);
  timer.action(...timer.values);
  return true;
}

class Emitter {
  #listeners = { __proto__: null };

  on(event, listener) {
    this.#listeners[event] = [...this.listeners(event), listener];
    return this;
  }

  addListener(event, listener) {
    return this.on(event, listener);
  }

  once(event, listener) {
    const first = (...values) => {
      this.off(event, first);
      listener.apply(this, values);
    };
    return this.on(event, first);
  }

  off(event, listener) {
    this.#listeners[event] = this.listeners(event).filter((each) => each !== listener);
    return this;
  }

  removeListener(event, listener) {
    return this.off(event, listener);
  }

  removeAllListeners(event) {
    if (event === undefined) this.#listeners = { __proto__: null };
    else delete this.#listeners[event];
    return this;
  }

  listeners(event) {
    return this.#listeners[event] ?? [];
  }

  emit(event, ...values) {
    const listeners = this.listeners(event);
    for (let at = 0; at < listeners.length; at++) listeners[at].apply(this, values);
    return listeners.length > 0;
  }
}

let bytesTaken = 0;
let inputWasRead = false;

function takeInput(encoding) {
  inputWasRead = true;
  const rest = bytesTaken ? inputBytes.subarray(bytesTaken) : inputBytes;
  bytesTaken = inputBytes.length;
  return encoding ? rest.toString() : rest;
}

class Stdin extends Emitter {
  fd = 0;
  #encoding;
  #flowing = false;

  setEncoding(encoding) {
    this.#encoding = encoding;
    return this;
  }

  on(event, listener) {
    if (!this.#flowing && (event === "data" || event === "readable")) {
      this.#flowing = true;
      later(() => this.emit("readable") || this.read());
      later(() => (this.emit("end"), this.emit("close")));
    }
    return super.on(event, listener);
  }

  read() {
    const chunk = takeInput(this.#encoding);
    if (chunk.length === 0) return null;
    this.emit("data", chunk);
    return chunk;
  }

  resume() {
    return this;
  }

  pause() {
    return this;
  }

  destroy() {
    return this.removeAllListeners();
  }

  async *[Symbol.asyncIterator]() {
    const chunk = this.read();
    if (chunk) yield chunk;
  }
}

/** Unlike Node's, it keeps a line until something asks for it. Prompts are not printed. */
class LineReader extends Emitter {
  #lines = null;
  #at = 0;
  #waiting = [];
  #closed = false;
  #due = false;

  on(event, listener) {
    this.#wake();
    return super.on(event, listener);
  }

  question(_prompt, answer) {
    if (!answer) return new Promise((resolve) => this.question("", resolve));
    this.#waiting.push(answer);
    this.#wake();
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }

  prompt() {}
  setPrompt() {}
  pause() {}
  resume() {}

  [Symbol.asyncIterator]() {
    const next = async () => {
      if (this.#hasLine()) return { value: this.#lines[this.#at++], done: false };
      this.close();
      return { value: undefined, done: true };
    };
    return { next, [Symbol.asyncIterator]: () => ({ next }) };
  }

  #hasLine() {
    if (!this.#lines) {
      this.#lines = takeInput("utf8").replaceAll("\r\n", "\n").split("\n");
      if (this.#lines.at(-1) === "") this.#lines.pop();
    }
    return !this.#closed && this.#at < this.#lines.length;
  }

  #wake() {
    if (!this.#due) later(() => this.#deliver());
    this.#due = true;
  }

  #deliver() {
    const from = this.#at;
    const lines = this.#hasLine() ? this.#lines : [];
    const waiting = this.#waiting;
    // This runs for every line, so it does without `emit`.
    while (this.#at < lines.length && !this.#closed) {
      const listeners = waiting.length ? [waiting.shift()] : this.listeners("line");
      if (listeners.length === 0) break;
      const line = lines[this.#at++];
      for (let at = 0; at < listeners.length; at++) listeners[at].call(this, line);
    }
    this.#due = false;
    // Code that awaits a line gets its turn to ask for another before the reader closes.
    if (this.#at > from) return this.#wake();
    if (this.#waiting.length && !this.#closed) oddity ??= { kind: "no_more_input" };
    this.close();
  }
}

provide(globalThis, {
  setTimeout: (action, delay, ...values) => later(action, Math.max(delay || 1, 1), values),
  setInterval: (action, delay, ...values) => later(action, Math.max(delay || 1, 1), values, true),
  setImmediate: (action, ...values) => later(action, 0, values),
  clearTimeout: cancel,
  clearInterval: cancel,
  clearImmediate: cancel,
});
