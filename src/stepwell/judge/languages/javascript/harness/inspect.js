// Values as text, much as Node's console.log writes them.

const SHOWN_ITEMS = 100;
const SHOWN_DEPTH = 2;
const LINE_WIDTH = 72;

function quoted(text) {
  const escaped = JSON.stringify(text);
  return text.includes("'") ? escaped : `'${escaped.slice(1, -1).replaceAll('\\"', '"')}'`;
}

function inspect(value, parents = []) {
  switch (typeof value) {
    case "string":
      return quoted(value);
    case "bigint":
      return `${value}n`;
    case "function":
      return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
    case "object":
      return value === null ? "null" : inspectObject(value, parents);
    default:
      return Object.is(value, -0) ? "-0" : String(value);
  }
}

function inspectObject(value, parents) {
  if (parents.includes(value)) return "[Circular]";
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  const name = value.constructor?.name || "Object";
  if (parents.length > SHOWN_DEPTH) return `[${name}]`;
  const inner = (item) => inspect(item, [...parents, value]);
  const some = (items, size, show) => {
    const parts = [];
    for (const item of items) {
      if (parts.length === SHOWN_ITEMS) return [...parts, `... ${size - SHOWN_ITEMS} more items`];
      parts.push(show(item));
    }
    return parts;
  };
  if (isList(value)) {
    const parts = some(value.keys(), value.length, (at) =>
      at in value ? inner(value[at]) : "<empty>",
    );
    return bracketed(name === "Array" ? "[" : `${name}(${value.length}) [`, parts, "]");
  }
  if (value instanceof Map || value instanceof Set) {
    const show = value instanceof Map ? (pair) => pair.map(inner).join(" => ") : inner;
    return bracketed(`${name}(${value.size}) {`, some(value, value.size, show), "}");
  }
  const keys = Object.keys(value);
  const label = (key) => (/^[A-Za-z_$][\w$]*$/.test(key) ? key : quoted(key));
  const field = (key) => `${label(key)}: ${inner(value[key])}`;
  return bracketed(name === "Object" ? "{" : `${name} {`, some(keys, keys.length, field), "}");
}

function bracketed(open, parts, close) {
  if (parts.length === 0) return open + close;
  const line = parts.join(", ");
  const fits = line.length <= LINE_WIDTH || !/[[{]/.test(line);
  if (fits && !line.includes("\n")) return `${open} ${line} ${close}`;
  return `${open}\n  ${parts.join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
}

function plain(value) {
  return typeof value === "string" ? value : inspect(value);
}

function format(...values) {
  if (values.length === 1) return plain(values[0]);
  if (typeof values[0] === "string" && values[0].includes("%")) {
    const rest = values.slice(1);
    const filled = values[0].replace(/%[sdifoOj%]/g, (mark) => {
      if (mark === "%%") return "%";
      return rest.length ? placeholder(mark, rest.shift()) : mark;
    });
    return [filled, ...rest].map(plain).join(" ");
  }
  return values.map(plain).join(" ");
}

function placeholder(mark, value) {
  if (mark === "%s" || typeof value === "bigint") return plain(value);
  if (mark === "%d") return inspect(Number(value));
  if (mark === "%i") return inspect(parseInt(value));
  if (mark === "%f") return inspect(parseFloat(value));
  return mark === "%j" ? JSON.stringify(value) : inspect(value);
}
