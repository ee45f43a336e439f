// What Node's built-ins have, or do cheaply, and QuickJS's do not.

/** How many items `shift` has moved. The worker reads it, and does not count that as work. */
const shifted = new Float64Array(1);

const { shift: nativeShift, splice: nativeSplice, copyWithin, slice } = Array.prototype;

function provide(target, members) {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

provide(Array.prototype, {
  shift() {
    const first = nativeShift.call(this);
    shifted[0] += this.length;
    return first;
  },

  // QuickJS's own is many times slower than `copyWithin` at closing a gap.
  splice(start, count, ...added) {
    const length = this.length;
    const ordinary = isArray(this) && isSafeInteger(start) && isSafeInteger(count);
    if (!ordinary || count <= added.length) return nativeSplice.apply(this, arguments);
    const from = start < 0 ? Math.max(length + start, 0) : Math.min(start, length);
    const end = Math.min(from + count, length);
    if (end - from <= added.length) return nativeSplice.apply(this, arguments);
    const removed = slice.call(this, from, end);
    const newLength = length - (end - from) + added.length;
    if (end === 1 && newLength === length - 1) {
      this.shift();
      return removed;
    }
    copyWithin.call(this, from + added.length, end);
    for (let at = 0; at < added.length; at++) this[from + at] = added[at];
    this.length = newLength;
    return removed;
  },
});

function cloned(value, copies) {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value)) return value.slice();
  if (value instanceof Date) return new Date(value);
  const Kind = [Array, Map, Set].find((kind) => value instanceof kind) ?? Object;
  const copy = new Kind();
  copies.set(value, copy);
  const inner = (item) => cloned(item, copies);
  if (Kind === Map) value.forEach((item, key) => copy.set(inner(key), inner(item)));
  else if (Kind === Set) value.forEach((item) => copy.add(inner(item)));
  else for (const key of Object.keys(value)) copy[key] = inner(value[key]);
  if (Kind === Array) copy.length = value.length;
  return copy;
}

/** The whole input as bytes, and as the text that would be slow to decode from them. */
let inputBytes = null;
let inputText = "";

class Buffer extends Uint8Array {
  static alloc(size) {
    return new Buffer(size);
  }

  static from(source) {
    if (typeof source !== "string") return new Buffer(source);
    return super.from(unescape(encodeURIComponent(source)), (byte) => byte.charCodeAt(0));
  }

  static concat(parts) {
    if (parts.length === 1) return parts[0];
    const whole = new Buffer(parts.reduce((size, part) => size + part.length, 0));
    parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    return whole;
  }

  toString(_encoding, start = 0, end = this.length) {
    if (this === inputBytes && start === 0 && end === this.length) return inputText;
    let bytes = "";
    for (let at = start; at < end; at += 8192) {
      bytes += String.fromCharCode.apply(null, this.subarray(at, Math.min(at + 8192, end)));
    }
    return /[\x80-\xff]/.test(bytes) ? decodeURIComponent(escape(bytes)) : bytes;
  }
}
Buffer.allocUnsafe = Buffer.alloc;

provide(globalThis, {
  Buffer,
  global: globalThis,
  structuredClone: (value) => cloned(value, new Map()),
});
