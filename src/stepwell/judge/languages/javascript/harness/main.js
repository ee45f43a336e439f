// What the worker calls: `load` once, and then `prepare`, `call` and `report` for each input.

/** What `_program.py` says of the problem. One that reads standard input has no `entry`. */
let job = {};
let program;
/** The student's function, or their class. */
let entry;
/** The `Solution` whose method `entry` is. */
let owner;
let methods;
let values;
let result;

Error.stackTraceLimit = 30;

function load(compiled, description) {
  job = parse(description);
  program = compiled;
  if (!job.entry) {
    require.main = module;
    return;
  }
  provide(globalThis, { ListNode, TreeNode });
  inputBytes = new Buffer(0);
  for (const each of [job.entry, ...job.methods]) each.decode = decoderOf(each.takes);
  methods = Object.fromEntries(job.methods.map((method) => [method.name, method]));
  const declared = program.call(module.exports);
  entry = findEntry(declared);
  if (!entry) throw new Complaint("missing");
  const source = Function.prototype.toString.call(entry);
  const isPlain = /^[\w\s$]*\([\w\s$,]*\)/.test(source) && !source.includes("arguments");
  if (isPlain && entry.length < job.entry.takes.length - 1) {
    throw new Complaint("parameters", { message: String(entry.length) });
  }
}

function functionIn(holder, names) {
  return names.map((name) => holder?.[name]).find((found) => typeof found === "function");
}

function findEntry(declared) {
  const { names } = job.entry;
  const found = functionIn(declared, names) ?? functionIn(module.exports, names);
  if (found) return found;
  const Solution = declared?.Solution ?? module.exports?.Solution;
  if (Solution && job.methods.length === 0) {
    owner = Solution.prototype && !functionIn(Solution, names) ? new Solution() : Solution;
    return functionIn(owner, names);
  }
  // An export that has no name of its own can only be the solution.
  const only = module.exports;
  return typeof only === "function" && ["", "exports"].includes(only.name) ? only : undefined;
}

function prepare(text, bytes) {
  if (!job.entry) {
    inputText = text;
    inputBytes = new Buffer(bytes);
    return;
  }
  values = parse(text);
  const { decode } = job.entry;
  if (job.methods.length === 0) {
    if (decode) values = decode(values);
    return;
  }
  const calls = values[1].map((call) => {
    const method = methods[call[0]];
    return { method, given: method.decode ? method.decode(call.slice(1)) : call.slice(1) };
  });
  values = [decode ? decode(values[0]) : values[0], calls];
}

function call() {
  if (!job.entry) program.call(module.exports);
  else if (job.methods.length === 0) result = entry.apply(owner, values);
  else callMethods(...values);
}

function callMethods(first, calls) {
  const made = entry.prototype ? new entry(...first) : entry(...first);
  result = calls;
  for (let at = 0; at < calls.length; at++) {
    const each = calls[at];
    const { method } = each;
    const value = (method.found ??= findMethod(made, method)).apply(made, each.given);
    // A later call may change an array that this one returned.
    if (typeof value === "object") each.text = encodeResult(value, method.gives, method.names[0]);
    else each.value = value;
  }
}

function findMethod(made, { names }) {
  const found = functionIn(made, names);
  if (found) return found;
  const isHidden = functionIn(entry.prototype, names);
  throw new Complaint(isHidden ? "hidden_method" : "missing_method", { name: names[0] });
}

function answer() {
  if (!job.entry) return printed;
  if (job.methods.length === 0) return encodeResult(result, job.entry.gives, job.entry.names[0]);
  const encodeCall = ({ text, value, method }) =>
    text ?? encodeResult(value, method.gives, method.names[0]);
  return `[${result.map(encodeCall).join()}]`;
}

/** A line of JSON, which is empty if there is nothing to add, and then the answer. */
function reply(fault, text = "") {
  if (!fault && !oddity && debugging === "") return "\n" + text;
  return stringify({ fault, oddity, output: debugging.slice(0, job.keptOutput) }) + "\n" + text;
}

function report() {
  return reply(undefined, answer());
}

function reportOutput() {
  return reply();
}

function reportThrown(thrown) {
  if (thrown instanceof Complaint) return reply(thrown.report);
  const isError = thrown instanceof Error;
  const isFull = thrown === null || (thrown instanceof InternalError && /memory/.test(thrown));
  return reply({
    kind: isFull ? "memory" : "thrown",
    name: isError ? String(thrown.name).slice(0, 60) : "",
    message: (isError ? String(thrown.message) : inspect(thrown)).slice(0, 200),
    stack: isError ? String(thrown.stack).slice(0, 4000) : "",
    read_input: inputWasRead && Boolean(job.entry),
  });
}

/** After a trap the interpreter's frames are still there, so a new error says where it was. */
function reportStopped() {
  if (ending?.kind === "exit" && ending.message === "0" && !job.entry) return report();
  const fault = ending ?? { kind: "stopped", stack: new Error().stack };
  return reply({ ...fault, stack: String(fault.stack).slice(0, 4000) });
}

return {
  load,
  prepare,
  call,
  tick,
  report,
  reportOutput,
  reportThrown,
  reportStopped,
  shifted: shifted.buffer,
};
