package lab.week2;

import java.util.Scanner;

public class ClassAverage {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int papers = in.nextInt();
        double total = 0;
        for (int i = 0; i < papers; i++) total += in.nextInt();
        System.out.printf("%.6f%n", total / papers);
        in.close();
    }
}
