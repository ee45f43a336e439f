import java.util.Stack;

public class Solution {
    public boolean bracketsMatch(String line) {
        Stack<Character> expected = new Stack<>();
        for (char c : line.toCharArray()) {
            switch (c) {
                case '(' -> expected.push(')');
                case '[' -> expected.push(']');
                case '{' -> expected.push('}');
                case ')', ']', '}' -> {
                    if (expected.isEmpty() || expected.pop() != c) return false;
                }
                default -> { }
            }
        }
        return expected.isEmpty();
    }
}
