package stepwell.runner;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Charges for work inside the library, which is not rewritten. A method with four parameters gets a
 * call's first two objects, its receiver among them, and its first two ints: null or -1 if absent.
 */
public final class Costs {
    private static final int COPY = 1;
    private static final int VISIT = 8;

    private Costs() {}

    public static void allocated(Object array) {
        Meter.charge(size(array) * 2 * COPY);
        if (array instanceof Object[] rows && rows.length > 0 && rows[0] != null) {
            for (Object row : rows) {
                allocated(row);
            }
        }
    }

    public static void made(Object result) {
        Meter.charge(costOfAll(result));
    }

    public static void multiplied(Object result) {
        long words = size(result);
        Meter.charge(VISIT * words * (long) Math.sqrt(words));
    }

    public static void whole(Object subject, Object other, int from, int to) {
        Meter.charge(to < 0 ? costOfAll(subject) : span(subject, from, to) * COPY);
    }

    public static void other(Object subject, Object other, int first, int second) {
        made(other);
    }

    public static void compare(Object subject, Object other, int from, int to) {
        if (subject != other && size(subject) == size(other)) {
            whole(subject, other, from, to);
        }
    }

    public static void sort(Object subject, Object other, int from, int to) {
        long count = to < 0 ? size(subject) : span(subject, from, to);
        Meter.charge(VISIT * (long) (count * StrictMath.log(count + 1) / StrictMath.log(2)));
    }

    public static void find(Object subject, Object other, int first, int second) {
        int from = Math.max(other == null ? second : first, 0);
        int found = -1;
        if (subject instanceof String text) {
            found = other instanceof String part ? text.indexOf(part, from)
                    : other == null ? text.indexOf(first, from) : -1;
        } else if (subject instanceof StringBuilder text && other instanceof String part) {
            found = text.indexOf(part, from);
        }
        Meter.charge(span(subject, from, found < 0 ? Integer.MAX_VALUE : found) * COPY);
    }

    public static void search(Object subject, Object wanted, int first, int second) {
        if (!(subject instanceof Collection<?> items) || subject instanceof Set || isOwn(subject)) {
            return;
        }
        long visited = 0;
        // Looking for anything else would run the student's equals twice.
        if (wanted instanceof Number && !isOwn(wanted)
                || wanted instanceof String
                || wanted instanceof Character) {
            for (var each = items.iterator(); each.hasNext() && !wanted.equals(each.next()); ) {
                visited++;
            }
        } else {
            visited = items.size() / 2;
        }
        Meter.charge(visited * VISIT);
    }

    public static void searchAll(Object subject, Object other, int first, int second) {
        long each = subject instanceof List && other instanceof List ? size(other) : 1;
        Meter.charge((size(subject) * each + size(other)) * VISIT);
    }

    public static void take(Object subject, Object wanted, int first, int second) {
        search(subject, wanted, first, second);
        shift(subject, wanted, 0, second);
    }

    /** Adding or removing at an index moves all that follows it, unless the list is linked. */
    public static void shift(Object subject, Object other, int index, int second) {
        if (subject instanceof LinkedList) {
            walk(subject, other, index, second);
        } else if (subject instanceof List || subject instanceof CharSequence) {
            Meter.charge(span(subject, index, Integer.MAX_VALUE) * COPY);
        }
    }

    public static void walk(Object subject, Object other, int index, int second) {
        if (subject instanceof LinkedList) {
            Meter.charge(Math.max(Math.min(index, size(subject) - index), 0) * VISIT);
        }
    }

    public static Stream<?> metered(Stream<?> items) {
        return items.peek(item -> Meter.charge(2 * VISIT));
    }

    public static IntStream metered(IntStream items) {
        return items.peek(item -> Meter.charge(VISIT));
    }

    public static LongStream metered(LongStream items) {
        return items.peek(item -> Meter.charge(VISIT));
    }

    public static DoubleStream metered(DoubleStream items) {
        return items.peek(item -> Meter.charge(VISIT));
    }

    private static long costOfAll(Object value) {
        return size(value) * (value instanceof Set || value instanceof Map ? VISIT : COPY);
    }

    private static long span(Object subject, int from, int to) {
        return Math.max(Math.min(to, size(subject)) - Math.max(from, 0), 0);
    }

    private static boolean isOwn(Object value) {
        return value.getClass().getClassLoader() != null;
    }

    private static long size(Object value) {
        if (value instanceof String text) {
            return text.length();
        } else if (value == null) {
            return 0;
        } else if (value.getClass().isArray()) {
            return Array.getLength(value);
        } else if (isOwn(value)) {
            return 0;
        } else if (value instanceof CharSequence text) {
            return text.length();
        } else if (value instanceof Collection<?> items) {
            return items.size();
        } else if (value instanceof Map<?, ?> items) {
            return items.size();
        } else if (value instanceof BigInteger number) {
            return number.bitLength() / 32;
        }
        return value instanceof BigDecimal number ? size(number.unscaledValue()) : 0;
    }
}
