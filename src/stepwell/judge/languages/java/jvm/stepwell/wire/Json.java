package stepwell.wire;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** JSON as null, Boolean, Long, Double, String, List and Map. It reads only what the app wrote. */
public final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    public static Object parse(String text) {
        return new Json(text).value();
    }

    public static StringBuilder write(StringBuilder out, Object value) {
        if (value instanceof String string) {
            return quote(out, string);
        }
        String comma = "";
        if (value instanceof List<?> items) {
            out.append('[');
            for (Object item : items) {
                write(out.append(comma), item);
                comma = ",";
            }
            return out.append(']');
        }
        if (value instanceof Map<?, ?> fields) {
            out.append('{');
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                write(out.append(comma), field.getKey());
                write(out.append(':'), field.getValue());
                comma = ",";
            }
            return out.append('}');
        }
        return out.append(value);
    }

    /** The result is ASCII. */
    public static StringBuilder quote(StringBuilder out, String string) {
        out.append('"');
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (c == '\n') {
                out.append("\\n");
            } else if (c < ' ' || c > '~') {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        return out.append('"');
    }

    private Object value() {
        if (takes('"')) {
            return string();
        }
        if (takes('[')) {
            List<Object> items = new ArrayList<>();
            while (!takes(']')) {
                items.add(value());
                takes(',');
            }
            return items;
        }
        if (takes('{')) {
            Map<Object, Object> fields = new HashMap<>();
            while (!takes('}')) {
                Object key = value();
                takes(':');
                fields.put(key, value());
                takes(',');
            }
            return fields;
        }
        return word();
    }

    private Object word() {
        int start = at;
        boolean whole = true;
        for (char c; at < text.length() && (c = text.charAt(at)) > ',' && c != ']' && c != '}'; ) {
            whole &= c == '-' || c >= '0' && c <= '9';
            // An exponent's plus sign sorts below the comma.
            at += c == 'e' && text.startsWith("+", at + 1) ? 2 : 1;
        }
        if (whole) {
            return Long.parseLong(text, start, at, 10);
        }
        String word = text.substring(start, at);
        return switch (word) {
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(word);
            default -> Double.valueOf(word);
        };
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        for (char c; (c = text.charAt(at++)) != '"'; ) {
            if (c != '\\') {
                out.append(c);
            } else if ((c = text.charAt(at++)) == 'u') {
                out.append((char) Integer.parseInt(text, at, at += 4, 16));
            } else {
                int known = "bfnrt".indexOf(c);
                out.append(known < 0 ? c : "\b\f\n\r\t".charAt(known));
            }
        }
        return out.toString();
    }

    private boolean takes(char wanted) {
        while (text.charAt(at) <= ' ') {
            at++;
        }
        boolean found = text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }
}
