// Arguments from JSON, and results to JSON. A type is [kind, ...the types that it holds].

const { isArray } = Array;
const { isSafeInteger } = Number;
const { parse, stringify } = JSON;

function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

/** Something that the harness has found wrong, which the app puts into words. */
class Complaint {
  constructor(kind, words = {}) {
    this.report = { kind, ...words };
  }
}

/** The first thing in the result that would explain a wrong answer. */
let oddity;

function isList(value) {
  return isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/** Null where JSON.parse already gives the value, as it does for most types. */
function decoderOf([kind, ...held]) {
  if (kind === "linked_list") return listFrom;
  if (kind === "tree") return treeFrom;
  const parts = held.map(decoderOf);
  if (!parts.some(Boolean)) return null;
  if (kind === "optional") return (value) => value && parts[0](value);
  if (kind === "list") return (items) => items.map(parts[0]);
  return (items) => items.map((item, at) => (parts[at] ? parts[at](item) : item));
}

function listFrom(values) {
  let head = null;
  for (let at = values.length - 1; at >= 0; at--) head = new ListNode(values[at], head);
  return head;
}

function treeFrom(values) {
  const nodes = values.map((value) => (value === null ? null : new TreeNode(value)));
  let child = 1;
  for (const node of nodes) {
    if (node === null) continue;
    node.left = nodes[child++] ?? null;
    node.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

function describe(value) {
  if (value === null) return "null";
  if (typeof value === "function") return "a function";
  if (typeof value !== "object") return `the ${typeof value} ${inspect(value).slice(0, 40)}`;
  if (isList(value)) return `an array of length ${value.length}`;
  if (typeof value.next === "function") return "an iterator";
  const name = String(value.constructor?.name ?? "Object").slice(0, 40);
  return name === "Object" ? "an object" : `a ${name}`;
}

function encodeResult(value, type, name) {
  const kind = type[0];
  if (kind === "none") return "null";
  if (value === undefined) {
    if (kind !== "optional" && kind !== "linked_list" && kind !== "tree") {
      throw new Complaint("no_result", { name });
    }
    oddity ??= { kind: "no_result", name };
    value = null;
  }
  return encode(value, type, name, false);
}

function encode(value, type, name, inside) {
  if (value === undefined) {
    if (type[0] !== "optional") oddity ??= { kind: "undefined", name };
    return "null";
  }
  switch (type[0]) {
    case "int":
    case "long":
    case "float":
      if (typeof value === "number" && !isSafeInteger(value)) noteNumber(value, type[0], name);
      if (typeof value === "number" || typeof value === "bigint") return "" + value;
      break;
    case "bool":
      if (typeof value === "boolean") return "" + value;
      break;
    case "str":
      if (typeof value === "string") return stringify(value);
      break;
    case "optional":
      return value === null ? "null" : encode(value, type[1], name, inside);
    case "list":
      if (isList(value)) return encodeList(value, type[1], name);
      break;
    case "tuple":
      if (!isList(value) || value.length !== type.length - 1) break;
      return `[${type.slice(1).map((part, at) => encode(value[at], part, name, true))}]`;
    case "nested":
      return isList(value) ? encodeNested(value, type, name) : encode(value, INT, name, inside);
    case "linked_list":
      if (isNode(value)) return encodeLinked(value, name);
      break;
    case "tree":
      if (isNode(value)) return encodeTree(value, name);
  }
  throw new Complaint("wrong_type", { name, message: describe(value), inside });
}

const INT = ["int"];

function noteNumber(value, kind, name) {
  if (Number.isNaN(value)) oddity ??= { kind: "nan", name };
  else if (!Number.isFinite(value)) oddity ??= { kind: "infinite", name };
  else if (kind !== "float") oddity ??= { kind: value % 1 ? "fraction" : "inexact", name };
}

function encodeList(items, type, name) {
  const whole = type[0] === "int" || type[0] === "long";
  // `every` skips holes.
  if (whole && items.every(isSafeInteger) && !items.includes(undefined)) return `[${items.join()}]`;
  const parts = [];
  for (let at = 0; at < items.length; at++) parts[at] = encode(items[at], type, name, true);
  return `[${parts.join()}]`;
}

const beingEncoded = new Set();

function encodeNested(items, type, name) {
  if (beingEncoded.has(items)) throw new Complaint("cycle", { name, message: "nested" });
  beingEncoded.add(items);
  const text = encodeList(items, type, name);
  beingEncoded.delete(items);
  return text;
}

function isNode(value) {
  return value === null || (typeof value === "object" && "val" in value);
}

function checkNode(node, seen, message, name) {
  if (!isNode(node)) {
    throw new Complaint("wrong_type", { name, message: describe(node), inside: true });
  }
  if (seen.has(node)) throw new Complaint("cycle", { name, message });
  seen.add(node);
}

function encodeLinked(head, name) {
  const values = [];
  const seen = new Set();
  for (let node = head; node != null; node = node.next) {
    checkNode(node, seen, "linked_list", name);
    values[values.length] = node.val;
  }
  return encodeList(values, INT, name);
}

function encodeTree(root, name) {
  const nodes = [root];
  const seen = new Set();
  for (const node of nodes) {
    if (node == null) continue;
    checkNode(node, seen, "tree", name);
    nodes.push(node.left, node.right);
  }
  while (nodes.length && nodes[nodes.length - 1] == null) nodes.pop();
  return `[${nodes.map((node) => (node == null ? "null" : encode(node.val, INT, name, true)))}]`;
}
