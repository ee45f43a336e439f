package stepwell.runner;

import java.util.ArrayList;
import java.util.List;

/** A type in the problem's signature. The app sends it as its kind, and then its parts. */
record Shape(String kind, List<Shape> parts) {
    static final Shape INT = new Shape("int", List.of());

    static Shape of(Object sent) {
        List<?> items = (List<?>) sent;
        return new Shape((String) items.get(0), all(items.subList(1, items.size())));
    }

    static List<Shape> all(List<?> sent) {
        List<Shape> shapes = new ArrayList<>();
        for (Object each : sent) {
            shapes.add(of(each));
        }
        return shapes;
    }

    /** Of a list, a tuple or a nested list. */
    Shape item(int index) {
        return parts.isEmpty() ? this : parts.get(Math.min(index, parts.size() - 1));
    }
}
