// The parts of Node that a solution uses: console, process and require.

let printed = "";
let debugging = "";
/** Why the run was ended early, if it was. */
let ending;

/** No `catch` or `finally` sees this: `halt` traps, and the worker then asks for the report. */
function end(kind, message = "") {
  ending = { kind, message, stack: new Error().stack };
  halt();
}

function debug(text) {
  if (!job.keepOutput) return;
  debugging += text;
  if (debugging.length > job.outputLimit) end("output");
}

function print(text) {
  if (job.entry) return debug(text);
  printed += text;
  if (printed.length > job.answerLimit) end("answer");
}

function logDebug(...values) {
  if (job.keepOutput) debug(format(...values) + "\n");
}

function log(first) {
  if (job.entry && !job.keepOutput) return;
  const isSimple = typeof first === "string" || (typeof first === "number" && first !== 0);
  print((isSimple && arguments.length === 1 ? first : format(...arguments)) + "\n");
}

class Stream extends Emitter {
  #send;

  constructor(send) {
    super();
    this.#send = send;
  }

  write(text, ...rest) {
    this.#send(text instanceof Uint8Array ? new Buffer(text).toString() : String(text));
    if (typeof rest.at(-1) === "function") later(rest.at(-1));
    return true;
  }

  end(text) {
    if (typeof text === "function") later(text);
    else if (text !== undefined) this.write(text);
  }
}

const nothing = () => {};

const console = {
  log,
  info: log,
  debug: log,
  table: log,
  dir: (value) => log(inspect(value)),
  error: logDebug,
  warn: logDebug,
  trace: logDebug,
  assert: (holds, ...values) => holds || logDebug("Assertion failed", ...values),
};
for (const name of ["time", "timeEnd", "timeLog", "group", "groupEnd", "count", "clear"]) {
  console[name] = nothing;
}

const process = Object.assign(new Emitter(), {
  stdin: new Stdin(),
  stdout: new Stream(print),
  stderr: new Stream(debug),
  argv: ["node", "solution.js"],
  env: {},
  platform: "linux",
  exitCode: 0,
  nextTick: (action, ...values) => queueMicrotask(() => action(...values)),
  hrtime: Object.assign(() => [0, Math.round(performance.now() * 1e6)], {
    bigint: () => BigInt(Math.round(performance.now() * 1e6)),
  }),
  exit(status = process.exitCode) {
    process.exitCode = status;
    leave();
    end("exit", String(Number(status) || 0));
  },
});

let leaving = false;

function leave() {
  if (!leaving) {
    leaving = true;
    process.emit("exit", process.exitCode);
    if (Number(process.exitCode)) end("exit", String(process.exitCode));
  }
  return false;
}

/** An ordinary error, so that a template can try a file and fall back on standard input. */
function refuse(what) {
  throw Object.assign(new Error(what), { name: "NotAvailable", code: "ENOENT" });
}

function checkIsInput(file) {
  if (file !== 0 && file !== "/dev/stdin") refuse(`the file ${String(file)}`);
}

function streamFor(file) {
  // HackerRank's template writes to process.env.OUTPUT_PATH, which is not set.
  if (file === 1 || file === "/dev/stdout" || file === undefined) return process.stdout;
  if (file === 2 || file === "/dev/stderr") return process.stderr;
  return refuse(`the file ${String(file)}`);
}

const fs = {
  readFileSync(file, options) {
    checkIsInput(file);
    return takeInput(typeof options === "object" ? options?.encoding : options);
  },
  readFile(file, ...rest) {
    const done = rest.pop();
    later(done, 0, [null, fs.readFileSync(file, rest[0])]);
  },
  readSync(file, buffer, offset = 0, length = buffer.length - offset) {
    checkIsInput(file);
    const bytes = inputBytes.subarray(bytesTaken, bytesTaken + length);
    buffer.set(bytes, offset);
    bytesTaken += bytes.length;
    return bytes.length;
  },
  createReadStream: (file) => (checkIsInput(file), process.stdin),
  createWriteStream: streamFor,
  writeFileSync: (file, text) => void streamFor(file).write(text),
  writeSync: (file, text) => (streamFor(file).write(text), text.length),
  existsSync: (file) => file === "/dev/stdin",
};

const readline = { createInterface: () => new LineReader() };
readline.promises = readline;

function assert(holds, message = "an assertion failed") {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

const equal = (got, wanted, message) => assert(got == wanted, message);
const strictEqual = (got, wanted, message) => assert(Object.is(got, wanted), message);
const deepEqual = (got, wanted, message) => assert(stringify(got) === stringify(wanted), message);

const modules = {
  __proto__: null,
  fs,
  readline,
  "readline/promises": readline,
  process,
  buffer: { Buffer },
  os: { EOL: "\n" },
  util: { format, inspect: (value) => inspect(value) },
  assert: Object.assign(assert, {
    ok: assert,
    equal,
    strictEqual,
    deepEqual,
    deepStrictEqual: deepEqual,
  }),
  events: Object.assign(Emitter, {
    EventEmitter: Emitter,
    once: (source, event) => new Promise((resolve) => source.once(event, (...all) => resolve(all))),
  }),
};

function require(name) {
  return modules[String(name).replace(/^node:/, "")] ?? refuse(`the module ${String(name)}`);
}

const module = { exports: {} };

provide(globalThis, { console, process, require, module, exports: module.exports });
